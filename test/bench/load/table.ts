import { seeded } from '../../support/chance.ts';
import { chooseMove } from './bot.ts';
import { tally } from './tally.ts';

let tablesMade = 0;

/** Two bots and their screens. A contender's driver supplies `send` and `onOver`, and calls `show`. */
export class Table {
  /** `busy` until both screens agree, then `ready` for a move or `over`. */
  phase = 'busy';
  send;
  onOver;
  onReady;
  #random = seeded(++tablesMade);
  #stamps = [];
  #view;
  #inFlight;
  #wake;

  /** `stamp` differs from one state of the table to the next. */
  show(seat, stamp, view) {
    if (stamp === this.#stamps[seat]) return;
    this.#stamps[seat] = stamp;
    if (seat === this.#inFlight?.opponent) {
      tally.delays.push(performance.now() - this.#inFlight.sentAt);
      this.#inFlight = undefined;
    }
    if (stamp === this.#stamps[1 - seat]) this.#settle(view);
  }

  move() {
    const seat = this.#view.turn;
    const move = chooseMove(this.#view, this.#random);
    this.phase = 'busy';
    this.#inFlight = { opponent: 1 - seat, sentAt: performance.now() };
    this.send(seat, move);
  }

  refused() {
    tally.refused += 1;
    this.#inFlight = undefined;
    this.#settle(this.#view);
  }

  /** Resolves once the table is not busy. */
  async settled() {
    if (this.phase !== 'busy') return;
    await new Promise((resolve) => {
      this.#wake = resolve;
    });
  }

  #settle(view) {
    this.#view = view;
    this.phase = view.ending ? 'over' : 'ready';
    if (view.ending) {
      tally.games += 1;
      this.onOver();
    } else this.onReady?.();
    if (this.phase !== 'busy') this.#wake?.();
  }
}
