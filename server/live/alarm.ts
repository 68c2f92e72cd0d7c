import type { Clock } from '../clock.ts';
import type { RoomState } from '../rooms/model.ts';
import { dueAt } from '../rooms/tables.ts';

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
    const now = this.#clock.now();
    let at = Number.POSITIVE_INFINITY;
    for (const table of state.tables.values()) at = Math.min(at, dueAt(state, table, now) ?? at);
    if (state.room.pausedAt !== null) at = Number.POSITIVE_INFINITY;
    // Ringing early does no harm, so a timer that is running is never put back.
    if (this.#closed || at === this.#at || (now < this.#at && this.#at < at)) return;

    this.#cancel?.();
    this.#at = at;
    if (!Number.isFinite(at)) return;
    this.#cancel = this.#clock.after(Math.max(0, at - now), async () => {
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
