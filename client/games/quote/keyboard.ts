import { html, nothing, type TemplateResult } from 'lit-html';
import { quoteText } from '#text/quote.ts';
import { solvePrize, VOWEL_PRICE } from '../../../shared/games/quote.ts';
import { money } from '../../../shared/money.ts';
import { icon } from '../../art/icons.ts';
import { isForInputMethod, keepFocus } from '../../ui/page.ts';
import type { Content } from '../../ui/parts.ts';
import { scriptOf } from './script.ts';
import type { Typist } from './typist.ts';

export function pressKey(play: Typist, event: KeyboardEvent): void {
  // An input method keeps the character to itself, so the key's place has to say which it was.
  const isHeld = isForInputMethod(event);
  const key = isHeld ? event.code.replace('Key', '').replace('Slash', '/') : event.key;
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
  // Any key that types nothing has a name, such as Tab or F5. One Tamil key may type several characters.
  const action = !/^\w\w|^$/.test(key) ? () => event.repeat || play.press(key) : play.answer && editing[key];
  if (play.playback.settled.result) return;
  if (!action && isHeld && !/^(Shift|Control|Alt|Caps|Tab)/.test(key)) play.say(quoteText.tapInstead);
  if (!action) return;
  event.preventDefault();
  action();
}

/** In a show: how many have voted for each key, and this device's choice. */
export interface Votes {
  tally: Record<string, number>;
  mine?: string;
}

/** Someone with no seat has nothing to press, and sees only which letters have gone. */
export function keyboard(play: Typist, seated: boolean, votes?: Votes): TemplateResult {
  const actions = play.answer ? solvingKeys(play) : seated ? solveKey(play, votes) : nothing;
  return html`<div class="keyboard ${play.playback.view.script} ${seated ? '' : 'tally'} ${play.isMyTurn || play.answer ? '' : 'resting'} ${play.answer ? 'solving' : ''}" role="group"
    aria-label=${quoteText.letters} @mousedown=${keepFocus}>
    ${letterKeys(play, { canPress: seated, showsPrice: seated, votes: play.answer ? undefined : votes }, actions)}
  </div>`;
}

interface KeyOptions {
  canPress: boolean;
  showsPrice: boolean;
  votes?: Votes;
}

export function letterKeys(play: Typist, options: KeyOptions, actions: Content = nothing): Content {
  const { view } = play.playback;
  return (
    scriptOf(view)?.keys({
      view,
      answer: play.answer,
      letterKey: (letter) => letterKey(play, letter, options),
      press: (typed) => play.press(typed),
      actions,
    }) ?? nothing
  );
}

function letterKey(
  play: Typist,
  letter: string,
  { canPress, showsPrice, votes }: KeyOptions,
): TemplateResult {
  const { revealed, missed, language } = play.playback.view;
  const { vowels = [], lang = language, face } = scriptOf(play.playback.view) ?? {};
  const states = { used: revealed, missed, vowel: play.answer || !showsPrice ? [] : vowels };
  const state = (['used', 'missed', 'vowel'] as const).find((name) => states[name].includes(letter));
  const count = votes?.tally[letter];
  const label = [letter, state && quoteText.keyStates()[state], count && quoteText.votes(count)];
  return html`<button translate="no" class="key ${state ?? ''}" lang=${lang ?? nothing} data-key=${letter} ?disabled=${!canPress} @click=${() => play.press(letter)}
    aria-pressed=${votes?.mine ? votes.mine === letter : nothing} aria-label=${label.filter(Boolean).join(', ')}>${badge(count)}
    ${face?.(letter) ?? letter}${state === 'vowel' ? html`<small>${money(VOWEL_PRICE)}</small>` : nothing}${state === 'used' ? icon('check') : nothing}
  </button>`;
}

function badge(count: number | undefined): Content {
  return count ? html`<b class="votes">${count}</b>` : nothing;
}

function solveKey(play: Typist, votes?: Votes): TemplateResult {
  const prize = play.playback.view.rules === 'turns' ? quoteText.makes : quoteText.doublesTo;
  const { doubled, rival } = solvePrize(play.playback.settled);
  const behind = doubled < rival ? quoteText.stillBehind : '';
  const warning = doubled === rival && rival > 0 ? quoteText.onlyTies : behind;
  return html`<button class="key solve" aria-pressed=${votes?.mine ? votes.mine === '/' : nothing} @click=${() => play.press('/')}>
    ${badge(votes?.tally['/'])}${quoteText.solve}
    ${play.isMyTurn ? html`<small>${prize(doubled)} ${warning ? html`<em>${warning}</em>` : nothing}</small>` : nothing}
  </button>`;
}

function solvingKeys(play: Typist): TemplateResult {
  return html`
    <button class="key erase" @click=${() => play.edit((answer) => answer.erase())}>${icon('backspace')}${quoteText.erase}</button>
    <button class="key check" @click=${() => play.submit()}>${icon('check')}${quoteText.check}</button>`;
}
