import { html, type TemplateResult } from 'lit-html';
import { otherSeat, type QuoteView } from '../../../shared/quote.ts';
import type { RoomView } from '../../../shared/room.ts';
import { announce, quoteText } from '../../../shared/text/en/quote.ts';
import { icon } from '../../art/icons.ts';
import { nameOf } from '../../room/seats.ts';
import { die } from './die.ts';
import { solvePrize } from './keyboard.ts';
import type { Play } from './play.ts';

export function lastMove({ show, mover }: Play): string {
  return announce(show.view.last, mover, show.view.gentleDie);
}

/** The die, what just happened, and what to do next. */
export function announcer(play: Play, room: RoomView): TemplateResult {
  const { show } = play;
  const { last } = show.view;
  const roll = last.type === 'rolled' ? last.roll : undefined;
  const rolling = last.type === 'rolled' && show.progress('roll') < 1;
  const news = rolling ? quoteText.rolling(last.letter, last.count) : lastMove(play);
  const notice = play.session.wording(play.notice);

  return html`<section class="announcer">
    ${play.answer ? backButton(play) : die(roll, show.progress('roll'))}
    <div class="lines" role="status">
      <p class="news">${play.answer ? solveOutlook(show.view, room) : news}</p>
      <p class="prompt ${notice ? 'notice' : ''}">${notice || prompt(play, room)}</p>
    </div>
  </section>`;
}

function backButton(play: Play): TemplateResult {
  return html`<button class="button small back" @click=${() => play.stopSolving()}>${icon('undo')}${quoteText.back}</button>`;
}

function prompt(play: Play, room: RoomView): string {
  if (play.answer) return quoteText.solveHelp;
  if (play.show.act !== 'rest') return '';
  const name = nameOf(room.seats[play.show.view.turn]);
  return play.isMyTurn ? quoteText.pick(name) : quoteText.turnOf(name);
}

function solveOutlook(view: QuoteView, room: RoomView): string {
  const { doubled, rival } = solvePrize(view);
  if (doubled > rival) return quoteText.solveWins(doubled);
  if (doubled === rival) return quoteText.solveTies(doubled);
  return quoteText.solveLoses(doubled, nameOf(room.seats[otherSeat(view.turn)]), rival);
}
