import type { Clock } from '../clock.ts';
import type { RoomState } from './model.ts';

const MOST_ROOMS = 16;
const FORGET_EVERY_MS = 5000;

/**
 * The last few rooms that fell out of use. They may be out of date, and only spare the next load
 * the parts that have not changed. Without them, each request for an empty class would parse its whole list.
 */
export class RecentRooms {
  readonly #clock: Clock;
  /** Oldest first. */
  readonly #states = new Map<string, RoomState>();
  #willForget = false;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  put(state: RoomState): void {
    this.#states.set(state.room.code, state);
    const [oldest] = this.#states.keys();
    if (oldest && this.#states.size > MOST_ROOMS) this.#states.delete(oldest);
    if (this.#willForget) return;
    this.#willForget = true;
    this.#clock.after(FORGET_EVERY_MS, () => {
      this.#willForget = false;
      this.#states.clear();
    });
  }

  take(code: string): RoomState | undefined {
    const state = this.#states.get(code);
    this.#states.delete(code);
    return state;
  }
}
