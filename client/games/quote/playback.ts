import type { QuoteView } from '../../../shared/games/quote.ts';
import { tilesOf } from '../../../shared/letters.ts';
import { prefersStillness, redraw } from '../../ui/page.ts';
import { playTune } from '../../ui/sound.ts';

/** A move is shown in acts: tiles flip, then the die rolls, then the money counts. */
const ACTS = ['flip', 'roll', 'count', 'rest'] as const;
export type Act = (typeof ACTS)[number];

const FLIP_MS = 450;
const ALL_FLIPS_MS = 700;
const ROLL_MS = 1200;
const COUNT_MS = 700;
const LAST_COUNT_MS = 1500;

/** Plays out the step from one snapshot to the next. The snapshot is the truth; this only delays the news. */
export class Playback {
  view: QuoteView;
  act: Act = 'rest';
  /** The tiles that the last move turned over, in order. */
  flipped: number[] = [];
  #before: QuoteView;
  #startedAt = 0;
  #lastsMs = 0;
  #timer?: ReturnType<typeof setTimeout>;
  readonly #onRest: (before: QuoteView) => void;

  constructor(view: QuoteView, onRest: (before: QuoteView) => void) {
    this.view = view;
    this.#before = view;
    this.#onRest = onRest;
  }

  /** `isNextMove` is false after a gap, when there is no one move to show. */
  receive(view: QuoteView, isNextMove: boolean): void {
    this.skip();
    this.#before = this.view;
    this.view = view;
    const old = tilesOf(this.#before.board);
    this.flipped = isNextMove
      ? tilesOf(view.board).flatMap((tile, index) => (tile === old[index] ? [] : [index]))
      : [];
    if (isNextMove && !document.hidden && !prefersStillness()) {
      this.#begin('flip');
      return;
    }
    if (isNextMove) this.#sound('count');
    this.#begin('rest');
  }

  skip(): void {
    if (this.act !== 'rest') this.#begin('rest');
  }

  /** How far the act has got, from 0 to 1. It is 0 before the act and 1 after it. */
  progress(act: Act): number {
    const ahead = ACTS.indexOf(this.act) - ACTS.indexOf(act);
    if (ahead !== 0) return ahead > 0 ? 1 : 0;
    return Math.min(1, (performance.now() - this.#startedAt) / this.#lastsMs);
  }

  get flipGapMs(): number {
    return Math.min(220, ALL_FLIPS_MS / this.flipped.length);
  }

  get money(): number[] {
    const counted = Math.min(
      1,
      (this.progress('count') * (this.view.result ? LAST_COUNT_MS : COUNT_MS)) / COUNT_MS,
    );
    return this.view.money.map((now, seat) => {
      const was = this.#before.money[seat] ?? now;
      return Math.round((was + (now - was) * counted) / 10) * 10;
    });
  }

  /** Whose turn it is, and the result, are held back until the die has landed. */
  get settled(): QuoteView {
    return this.act === 'rest' ? this.view : this.#before;
  }

  #begin(act: Act): void {
    clearTimeout(this.#timer);
    this.act = act;
    this.#startedAt = performance.now();
    this.#lastsMs = this.#length(act);
    const next = ACTS[ACTS.indexOf(act) + 1];
    if (!next) {
      this.#onRest(this.#before);
      redraw();
      return;
    }
    this.#sound(act);
    if (this.#lastsMs === 0) {
      this.#begin(next);
      return;
    }
    this.#timer = setTimeout(() => this.#begin(next), this.#lastsMs);
    this.#animate(act);
  }

  #animate(act: Act): void {
    redraw();
    if (act !== 'flip') requestAnimationFrame(() => this.act === act && this.#animate(act));
  }

  #length(act: Act): number {
    if (this.flipped.length === 0) return 0;
    if (act === 'flip') return FLIP_MS + this.flipGapMs * (this.flipped.length - 1);
    if (act === 'roll') return this.view.last.type === 'rolled' ? ROLL_MS : 0;
    return this.view.result ? LAST_COUNT_MS : COUNT_MS;
  }

  #sound(act: Act): void {
    const { last } = this.view;
    if (act === 'flip') {
      for (const order of this.flipped.slice(0, 6).keys()) playTune('ding', (order * this.flipGapMs) / 1000);
    }
    if (act === 'roll' && last.type === 'rolled') playTune('rattle');
    if (act !== 'count') return;
    if (last.type === 'missed' || last.type === 'wrong-solution') playTune('miss');
    else if (last.type === 'rolled' && typeof last.roll !== 'number') playTune('slide');
    else if (last.type !== 'ended' && last.type !== 'skipped') playTune('coins');
  }
}
