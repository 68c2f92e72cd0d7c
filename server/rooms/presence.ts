import { AWAY_AFTER_MS } from '../../shared/limits.ts';
import type { Presence } from '../../shared/room.ts';
import type { Clock } from '../clock.ts';

/** Which tokens are connected to one room. It is kept apart from the room's state, and is never stored. */
export class Attendance {
  readonly #clock: Clock;
  readonly #onChange: () => void;
  readonly #connections = new Map<string, number>();
  /** Cancels the timer after which an offline token counts as away. */
  readonly #offline = new Map<string, () => void>();
  readonly #away = new Set<string>();
  readonly #seen = new Set<string>();

  constructor(clock: Clock, onChange: () => void) {
    this.#clock = clock;
    this.#onChange = onChange;
  }

  readonly of = (tokenHash: string): Presence => {
    if (this.#connections.has(tokenHash)) return 'online';
    return this.#away.has(tokenHash) ? 'away' : 'offline';
  };

  hasConnected(tokenHash: string): boolean {
    return this.#seen.has(tokenHash);
  }

  /** Starts the wait for a token that is not connected, as after a restart or just after joining. */
  expect(tokenHash: string): void {
    if (this.of(tokenHash) !== 'offline' || this.#offline.has(tokenHash)) return;
    const cancel = this.#clock.after(AWAY_AFTER_MS, () => {
      this.#offline.delete(tokenHash);
      this.#away.add(tokenHash);
      this.#onChange();
    });
    this.#offline.set(tokenHash, cancel);
  }

  arrive(tokenHash: string): void {
    const count = this.#connections.get(tokenHash) ?? 0;
    this.#connections.set(tokenHash, count + 1);
    this.#offline.get(tokenHash)?.();
    this.#offline.delete(tokenHash);
    this.#away.delete(tokenHash);
    this.#seen.add(tokenHash);
    if (count === 0) this.#onChange();
  }

  leave(tokenHash: string): void {
    const count = this.#connections.get(tokenHash) ?? 0;
    if (count > 1) {
      this.#connections.set(tokenHash, count - 1);
      return;
    }
    this.#connections.delete(tokenHash);
    this.expect(tokenHash);
    this.#onChange();
  }

  close(): void {
    for (const cancel of this.#offline.values()) cancel();
  }
}
