import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { common } from '../../shared/text/common.ts';
import { joinText, roomText } from '../../shared/text/lobby.ts';
import { forgetIdentity, type Identity } from '../net/identities.ts';
import { isDialogOpen } from '../ui/dialog.ts';
import { showPage } from '../ui/page.ts';
import { soundTool, topBar } from '../ui/parts.ts';
import { showTrouble } from '../ui/trouble.ts';
import { banner } from './banner.ts';
import { openGame } from './catalogue.ts';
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
      game?.screen.close();
      game = undefined;
      forgetIdentity(identity);
      showTrouble(reason.message, joinText.joinAgain);
    },
  });

  addEventListener('keydown', (event) => {
    if (!isDialogOpen()) game?.screen.key(event);
  });

  showPage((): TemplateResult => {
    const { room } = session;
    // A player's table arrives just after the room, and the waiting room should not flash in between.
    const dealing = !game && room?.seats.every((seat) => seat.player || seat.computer);
    if (!room || dealing) {
      return html`${topBar()}<main class="centred"><h1 class="loading">${roomText.connecting}</h1></main>`;
    }
    if (!game)
      return html`${topBar()}<main class="centred">${banner(session, room)}${waitingRoom(session, room)}</main>`;

    const invite = room.kind === 'duel' && room.you.seats.length < 2 ? inviteTool(session) : nothing;
    return html`${topBar([invite, game.screen.tools(room), soundTool()])}
      <main class="playing">
        <h1 class="unseen">${common.title}</h1>
        ${banner(session, room)}${keyed(game.id, game.screen.draw(room))}
      </main>`;
  });
}
