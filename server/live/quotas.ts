import type { Refusal } from '../../shared/refusal.ts';
import { refusals } from '../../shared/refusals.ts';
import type { RoomKind } from '../../shared/room.ts';
import type { Clock } from '../clock.ts';
import { KINDS, kindsWith } from '../rooms/kinds.ts';
import type { Store } from '../store/store.ts';

export interface Megabytes {
  database: number;
  /** For all the rooms built outside a class. */
  makers: number;
}

const MEGABYTE = 1024 * 1024;
const MEASURE_EVERY_MS = 30_000;
/** Anyone can start a game, and a flood of them must leave space for classes. */
const SHARE_OUTSIDE_CLASSES = 0.8;

/** Caps the database. Between measurements it adds up what it has let in. Games under way are never refused. */
export class StorageQuota {
  readonly #store: Store;
  readonly #clock: Clock;
  readonly #megabytes: Megabytes;
  #usage?: { at: number; stored: Promise<[number, number]>; database: number; makers: number };

  constructor(store: Store, clock: Clock, megabytes: Megabytes) {
    this.#store = store;
    this.#clock = clock;
    this.#megabytes = megabytes;
  }

  /** Refuses if that many more bytes would not fit in a room of this kind. */
  async take(kind: RoomKind, bytes: number): Promise<Refusal | undefined> {
    if (bytes <= 0) return undefined;
    const now = this.#clock.now();
    if (!this.#usage || Math.abs(now - this.#usage.at) >= MEASURE_EVERY_MS) {
      const stored = Promise.all([this.#store.bytesUsed(), this.#store.bytesUsed(kindsWith('makers')[0])]);
      this.#usage = { at: now, stored, database: 0, makers: 0 };
    }
    const usage = this.#usage;
    const stored = await usage.stored.catch(() => undefined);
    if (!stored) {
      this.#usage = undefined;
      return refusals.unavailable;
    }

    const { database, makers } = this.#megabytes;
    const makerBytes = KINDS[kind].limits === 'makers' ? bytes : 0;
    const space = database * MEGABYTE * (KINDS[kind].limits === 'classes' ? 1 : SHARE_OUTSIDE_CLASSES);
    if (stored[0] + usage.database + bytes > space) return refusals.noSpace({ megabytes: database });
    if (makerBytes > 0 && stored[1] + usage.makers + makerBytes > makers * MEGABYTE)
      return refusals.noSpaceForDrafts({ megabytes: makers });
    usage.database += bytes;
    usage.makers += makerBytes;
    return undefined;
  }
}
