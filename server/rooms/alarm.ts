import type { Clock } from '../clock.ts';
import type { RoomState } from './model.ts';

/** Rings at a room's earliest stored wake time. It holds no game state, so losing it loses nothing. */
export class Alarm {
  readonly #clock: Clock;
  readonly #ring: () => Promise<RoomState | undefined>;
  #at = Number.POSITIVE_INFINITY;
  #cancel?: () => void;
  #closed = false;

  /** `ring` resolves to the room as it then stands, if it could be read. */
  constructor(clock: Clock, ring: () => Promise<RoomState | undefined>) {
    this.#clock = clock;
    this.#ring = ring;
  }

  set(state: RoomState): void {
    let at = Number.POSITIVE_INFINITY;
    for (const { wakeAt } of state.tables.values()) at = Math.min(at, wakeAt ?? at);
    if (state.room.pausedAt !== null) at = Number.POSITIVE_INFINITY;
    if (at === this.#at || this.#closed) return;

    this.#cancel?.();
    this.#at = at;
    if (!Number.isFinite(at)) return;
    this.#cancel = this.#clock.after(Math.max(0, at - this.#clock.now()), async () => {
      this.#at = Number.POSITIVE_INFINITY;
      // A timer can fire a moment early. Nothing is due then, and it has to be set again.
      const after = await this.#ring();
      if (after) this.set(after);
    });
  }

  close(): void {
    this.#closed = true;
    this.#cancel?.();
  }
}
