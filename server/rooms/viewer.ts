import type { SeatIndex } from '../../shared/quote.ts';
import type { Role } from '../../shared/room.ts';
import { type Room, type Seating, soleSeating } from './model.ts';

/** Who a token is, in one room. */
export interface Viewer {
  role: Role;
  /** Names the sender in receipts. */
  id: string;
  seating: Seating;
  seats: SeatIndex[];
}

export function identify(room: Room, tokenHash: string): Viewer | undefined {
  const seating = soleSeating(room);
  if (tokenHash === room.hostTokenHash) return { role: 'host', id: 'host', seating, seats: [] };

  const ids = room.members.filter((member) => member.tokenHash === tokenHash).map((member) => member.id);
  if (ids[0] === undefined) return undefined;
  const seats = seating.seats.flatMap(({ playerId }, index) =>
    playerId !== null && ids.includes(playerId) ? [index as SeatIndex] : [],
  );
  return { role: seats.length > 0 ? 'player' : 'watcher', id: ids[0], seating, seats };
}
