import type { Refusal } from '../../../shared/refusal.ts';
import { refusals } from '../../../shared/refusals.ts';
import type { Clock } from '../../clock.ts';
import { hasCodes } from '../../games/story/deal.ts';
import type { Story } from '../../games/story/story.ts';
import type { Store } from '../../store/store.ts';

const WEIGH_EVERY_MS = 30_000;

/** Caps the bytes of all the rooms made outside a class. Between weighings it adds up what it has let in. */
export class Shelf {
  readonly #store: Store;
  readonly #clock: Clock;
  readonly #megabytes: number;
  #weighing?: { at: number; bytes: Promise<number>; since: number };

  constructor(store: Store, clock: Clock, megabytes: number) {
    this.#store = store;
    this.#clock = clock;
    this.#megabytes = megabytes;
  }

  /** Refuses if that many more bytes would not fit. */
  async take(bytes: number): Promise<Refusal | undefined> {
    if (bytes <= 0) return undefined;
    const now = this.#clock.now();
    if (!this.#weighing || now - this.#weighing.at >= WEIGH_EVERY_MS)
      this.#weighing = { at: now, bytes: this.#store.weigh('maker'), since: 0 };
    const weighing = this.#weighing;
    try {
      const stored = await weighing.bytes;
      if (stored + weighing.since + bytes > this.#megabytes * 1024 * 1024)
        return refusals.noSpaceForDrafts({ megabytes: this.#megabytes });
    } catch {
      this.#weighing = undefined;
      return refusals.unavailable;
    }
    weighing.since += bytes;
    return undefined;
  }
}

/** What one more game of a story adds: its opening words, and with codes a whole copy of its own. */
export function gameBytes(story: Story | undefined): number {
  if (!story) return 0;
  const opening = Buffer.byteLength(story.opening + story.scenes[0]?.description);
  return opening + (hasCodes(story) ? Buffer.byteLength(JSON.stringify(story)) : 0);
}
