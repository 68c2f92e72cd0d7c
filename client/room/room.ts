import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import type { Making } from '../../shared/maker.ts';
import { pageRefusals } from '../../shared/page-refusals.ts';
import type { RoomView } from '../../shared/room.ts';
import { common } from '../../shared/text/en/common.ts';
import { joinText } from '../../shared/text/en/lobby.ts';
import { bookTool } from '../learn/book.ts';
import { LessonScreen } from '../learn/lesson.ts';
import type { MakerScreen } from '../maker/screen.ts';
import { forgetIdentity, type Identity } from '../net/identities.ts';
import { isDialogOpen } from '../ui/dialog.ts';
import { redraw, showPage } from '../ui/page.ts';
import { loading, soundTool, topBar } from '../ui/parts.ts';
import { trouble } from '../ui/trouble.ts';
import { banner } from './banner.ts';
import { openGame } from './catalogue.ts';
import { classLobby, showPause } from './classroom.ts';
import { stopTrying } from './controls.ts';
import type { GameScreen } from './game-screen.ts';
import { inviteTool } from './invitation.ts';
import { Session } from './session.ts';
import { waitingRoom } from './waiting.ts';

export function showRoom(identity: Identity): void {
  let game: { id: string; screen: GameScreen } | undefined;

  const session: Session = new Session(identity, {
    table(table) {
      if (game?.id === table.id) return game.screen.receive(table);
      game?.screen.close();
      game = { id: table.id, screen: openGame(session, table) };
    },
    removed(reason) {
      if (!reason.mayReturn) forgetIdentity(identity);
    },
  });

  const lessons = new LessonScreen(session);

  addEventListener('keydown', (event) => {
    if (
      !isDialogOpen() &&
      !lessons.showing &&
      session.room?.seats.length &&
      !session.room?.paused &&
      !session.turnedAway
    )
      game?.screen.key(event);
  });

  let maker: MakerScreen | undefined;
  function makerPage(room: RoomView, making: Making): TemplateResult {
    if (maker) return maker(room, making);
    maker = () => loading();
    import('../maker/screen.ts')
      .then(async ({ openMaker }) => {
        maker = await openMaker(session);
      })
      .catch(() => {
        maker = () => trouble(pageRefusals.offline.message, common.tryAgain);
      })
      .finally(redraw);
    return loading();
  }

  function page(room: RoomView): TemplateResult {
    if (room.making && !room.trying) return makerPage(room, room.making);
    const lesson = lessons.draw(room);
    if (lesson)
      return html`${topBar([room.lesson?.entry ? bookTool(session) : nothing, soundTool()])}<main class="centred">${banner(session, room)}${lesson}</main>`;
    if (!game || room.seats.length === 0) {
      const waiting = room.class ? classLobby(room.class) : waitingRoom(session, room);
      return html`${topBar(room.class ? bookTool(session) : nothing)}<main class="centred">${banner(session, room)}${waiting}</main>`;
    }
    const invite = room.kind === 'duel' && room.you.seats.length < 2 ? inviteTool(session) : nothing;
    return html`${topBar([invite, room.trying ? stopTrying(session) : nothing, game.screen.tools(room), soundTool()])}
      <main class="playing">
        <h1 class="unseen">${common.title}</h1>
        ${banner(session, room)}${keyed(game.id, game.screen.draw(room))}
      </main>`;
  }

  showPage((): TemplateResult => {
    const { room, turnedAway } = session;
    showPause(room?.paused === true && room.you.role !== 'host' && !turnedAway);
    const canRejoin = !turnedAway?.mayReturn && location.pathname.includes('/r/');
    if (turnedAway) return trouble(turnedAway.message, canRejoin ? joinText.joinAgain : undefined);
    // A player's table arrives just after the room, and the waiting room should not flash in between.
    const dealing = !game && room?.seats.length && room.seats.every((seat) => seat.player || seat.computer);
    return !room || dealing ? loading(session.whyWaiting) : page(room);
  });
}
