import type { Logger } from 'pino';
import { DAY_MS } from '../../shared/days.ts';
import type { RoomKind } from '../../shared/room.ts';
import type { Clock } from '../clock.ts';
import { kindsWith } from '../rooms/kinds.ts';
import type { Store } from '../store/store.ts';

export interface KeepDays {
  games: number;
  classes: number;
}

const GRACE_DAYS = 3;

/**
 * Deletes rooms that have gone unused, now and then once a day. Resolves to a function that stops it.
 * The calendar alone is not believed: only the dates that the server has run on count, so a wrong clock adds one.
 */
export async function expireIdleRooms(
  store: Store,
  clock: Clock,
  keep: KeepDays,
  log: Logger,
): Promise<() => void> {
  let cancel = (): void => {};
  const remove = (kinds: RoomKind[], days: number): Promise<number> =>
    store.removeIdle(kinds, days + GRACE_DAYS, clock.now() - days * DAY_MS);
  async function sweep(): Promise<void> {
    cancel = clock.after(DAY_MS, sweep);
    try {
      await store.countDay(Math.floor(clock.now() / DAY_MS));
      const games = await remove(kindsWith('games', 'makers'), keep.games);
      const classes = await remove(kindsWith('classes'), keep.classes);
      if (games + classes > 0) log.info({ games, classes }, 'Deleted rooms that had gone unused');
    } catch (error) {
      log.error({ err: error }, 'Unused rooms could not be deleted');
    }
  }
  await sweep();
  return () => cancel();
}
