import { html, nothing, type TemplateResult } from 'lit-html';
import { ALPHABET, otherSeat, type QuoteView, VOWEL_PRICE, VOWELS } from '../../../shared/games/quote.ts';
import { money, quoteText } from '../../../shared/text/en/quote.ts';
import { icon } from '../../art/icons.ts';
import { keepFocus } from '../../ui/page.ts';
import type { Play } from './play.ts';

/** What solving now would do for the player to move. */
export function solvePrize({ money, turn }: QuoteView): { doubled: number; rival: number } {
  return { doubled: money[turn] * 2, rival: money[otherSeat(turn)] };
}

export function pressKey(play: Play, event: KeyboardEvent): void {
  const { key } = event;
  const onControl = (event.target as Element).closest('button, a') !== null;
  // AltGr, which types accented letters, reports Ctrl and Alt together.
  if (event.metaKey || event.ctrlKey !== event.altKey || (onControl && (key === ' ' || key === 'Enter')))
    return;

  const editing: Record<string, () => unknown> = {
    Enter: () => play.submit(),
    Escape: () => play.stopSolving(),
    Backspace: () => play.edit((answer) => answer.erase()),
    ArrowLeft: () => play.edit((answer) => answer.step(-1)),
    ArrowRight: () => play.edit((answer) => answer.step(1)),
  };
  const action = [...key].length === 1 ? () => event.repeat || play.press(key) : play.answer && editing[key];
  if (!action || play.playback.settled.result) return;
  event.preventDefault();
  action();
}

/** Someone with no seat has nothing to press, and sees only which letters have gone. */
export function keyboard(play: Play, seated: boolean): TemplateResult {
  return html`<div class="keyboard ${seated ? '' : 'tally'} ${play.isMyTurn ? '' : 'resting'} ${play.answer ? 'solving' : ''}" role="group"
    aria-label=${quoteText.letters} @mousedown=${keepFocus}>
    ${ALPHABET.map((letter) => letterKey(play, letter, seated))}
    ${play.answer ? solvingKeys(play) : seated ? solveKey(play) : nothing}
  </div>`;
}

function letterKey(play: Play, letter: string, seated: boolean): TemplateResult {
  const { revealed, missed } = play.playback.view;
  const states = { used: revealed, missed, vowel: play.answer || !seated ? [] : VOWELS };
  const state = (['used', 'missed', 'vowel'] as const).find((name) => states[name].includes(letter));
  return html`<button class="key ${state ?? ''}" data-key=${letter} ?disabled=${!seated} @click=${() => play.press(letter)}
    aria-label=${state ? `${letter}, ${quoteText.keyStates()[state]}` : letter}>
    ${letter}${state === 'vowel' ? html`<small>${money(VOWEL_PRICE)}</small>` : nothing}${state === 'used' ? icon('check') : nothing}
  </button>`;
}

function solveKey(play: Play): TemplateResult {
  const { doubled, rival } = solvePrize(play.playback.settled);
  const behind = doubled < rival ? quoteText.stillBehind : '';
  const warning = doubled === rival && rival > 0 ? quoteText.onlyTies : behind;
  return html`<button class="key solve" @click=${() => play.press('/')}>
    ${quoteText.solve}
    ${play.isMyTurn ? html`<small>${quoteText.doublesTo(doubled)} ${warning ? html`<em>${warning}</em>` : nothing}</small>` : nothing}
  </button>`;
}

function solvingKeys(play: Play): TemplateResult {
  return html`
    <button class="key erase" @click=${() => play.edit((answer) => answer.erase())}>${icon('backspace')}${quoteText.erase}</button>
    <button class="key check" @click=${() => play.submit()}>${icon('check')}${quoteText.check}</button>`;
}
