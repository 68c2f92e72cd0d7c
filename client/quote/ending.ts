import { html, nothing, type TemplateResult } from 'lit-html';
import type { QuoteView } from '../../shared/quote.ts';
import type { RoomView } from '../../shared/room.ts';
import { quoteText } from '../../shared/text/en/quote.ts';
import { bonusButton } from '../learn/lesson.ts';
import { wisdom } from '../learn/wisdom.ts';
import { afterGame } from '../room/controls.ts';
import { isMine, nameOf } from '../room/seats.ts';
import type { Session } from '../room/session.ts';
import { confetti } from '../ui/parts.ts';
import { lastMove } from './announcer.ts';

export function ending(session: Session, room: RoomView, view: QuoteView): TemplateResult {
  const winner = view.result?.winner ?? null;
  const alone = room.you.seats.length === 1;
  const mine = winner !== null && isMine(room, winner);
  const lost = alone && winner !== null && !mine;
  const wins = alone && mine ? quoteText.youWin : quoteText.wins(nameOf(room.seats[winner ?? 0]));

  return html`<div class="ending">
    <section class="card verdict" tabindex="-1" data-next-step aria-labelledby="verdict">
      <h2 id="verdict">${winner === null ? quoteText.tie : wins} ${lost ? html`<small>${quoteText.wellPlayed}</small>` : nothing}</h2>
      <p>${reason(view, room)}</p>
      ${afterGame(session, room, bonusButton(session, room))}
    </section>
    ${view.quotation ? wisdom(view.quotation) : nothing}
    ${lost ? nothing : confetti()}
  </div>`;
}

function reason(view: QuoteView, room: RoomView): string {
  const { money, turn } = view;
  const lastLetter = view.ending === 'uncovered' ? lastMove(view, room) : '';
  const how = view.ending ? quoteText.endings[view.ending](nameOf(room.seats[turn]), money[turn]) : '';
  const [more, less] = [Math.max(...money), Math.min(...money)];
  return `${lastLetter} ${how} ${more === less ? quoteText.sameMoney(more) : quoteText.moreMoney(more, less)}`;
}
