import type { SeatIndex } from '../../shared/games/quote.ts';
import type { Refusal } from '../../shared/refusal.ts';
import { refusals } from '../../shared/refusals.ts';
import type { Role } from '../../shared/room.ts';
import { memoize } from '../games/memoize.ts';
import type { Room, Seating } from './model.ts';

/** Who a token is, in one room. */
export interface Viewer {
  role: Role;
  /** Names the sender in receipts. For a child, it is the member's id. */
  id: string;
  /** The seats in front of this viewer. A child between rounds has none. */
  seating?: Seating;
  seats: SeatIndex[];
}

export function identify(room: Room, tokenHash: string): Viewer | undefined {
  return viewersOf(room).get(tokenHash);
}

/** Why a token that `identify` does not know has no place. `wasIn` says that it had one a moment ago. */
export function whyNoPlace(room: Room, tokenHash: string, wasIn = false): Refusal {
  if (room.members.some((member) => member.tokenHash === tokenHash)) return refusals.removed;
  if (!wasIn) return refusals.noPlace;
  return room.class ? refusals.seatMoved : refusals.seatFreed;
}

// A move leaves the room as it is, so this is worked out once for many moves.
const viewersOf = memoize((room: Room): Map<string, Viewer> => {
  const places = new Map<string | null, { seating: Seating; index: SeatIndex }>();
  for (const seating of room.seatings) {
    for (const [index, { playerId }] of seating.seats.entries())
      places.set(playerId, { seating, index: index as SeatIndex });
  }
  const onlyTable = room.kind === 'duel' || room.kind === 'solo' ? room.seatings[0] : undefined;
  // A host has a seat only while trying a draft.
  const trial = places.get('host');
  const viewers = new Map<string, Viewer>([
    [
      room.hostTokenHash,
      { role: 'host', id: 'host', seating: trial?.seating ?? onlyTable, seats: trial ? [0] : [] },
    ],
  ]);
  if (room.class)
    viewers.set(room.class.projectorTokenHash, { role: 'projector', id: 'projector', seats: [] });

  for (const { id, tokenHash } of room.members.filter(({ removed }) => !removed)) {
    const place = places.get(id);
    const role = place || room.class ? 'player' : 'watcher';
    const viewer = viewers.get(tokenHash) ?? { role, id, seating: place?.seating ?? onlyTable, seats: [] };
    if (place) viewer.seats.push(place.index);
    viewers.set(tokenHash, viewer);
  }
  return viewers;
});
