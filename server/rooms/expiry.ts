import type { Logger } from 'pino';
import type { Clock } from '../clock.ts';
import type { Store } from '../store/store.ts';

export interface KeepDays {
  games: number;
  classes: number;
}

const DAY_MS = 24 * 60 * 60 * 1000;

/** Deletes rooms that have gone unused, now and then once a day. Resolves to a function that stops it. */
export async function expireIdleRooms(
  store: Store,
  clock: Clock,
  keep: KeepDays,
  log: Logger,
): Promise<() => void> {
  let cancel = (): void => {};
  async function sweep(): Promise<void> {
    cancel = clock.after(DAY_MS, sweep);
    try {
      const games = await store.removeIdle(['duel', 'solo', 'maker'], clock.now() - keep.games * DAY_MS);
      const classes = await store.removeIdle(['class'], clock.now() - keep.classes * DAY_MS);
      if (games + classes > 0) log.info({ games, classes }, 'Deleted rooms that had gone unused');
    } catch (error) {
      log.error({ err: error }, 'Unused rooms could not be deleted');
    }
  }
  await sweep();
  return () => cancel();
}
