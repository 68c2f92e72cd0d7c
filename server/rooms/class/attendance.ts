import { AWAY_AFTER_MS } from '../../../shared/limits.ts';
import { devicesOf, membersOn, presenceOfMember, presenceOn, whoseGo } from '../devices.ts';
import type { ClassState, Context, Device, Moment, Seat, Seating, Table } from '../model.ts';
import { childrenIn, enrolled, tableAt } from '../state.ts';
import { isOver, replaceSeats } from '../tables.ts';
import { isShared } from './shared-devices.ts';

/** Children who are dealt in as one: all those on a shared device, or one alone. */
export interface Party {
  children: string[];
  versus?: boolean;
}

/** The children who have not gone away. Just after a restart, that is everyone who has a device. */
export function notAway({ room }: ClassState, moment: Moment): Set<string> {
  const ids = enrolled(room).map(({ id }) => id);
  return new Set(ids.filter((id) => presenceOfMember(room, id, moment) !== 'away'));
}

function isPresent({ tokenHash, at }: Device, moment: Moment): boolean {
  const isExpected = moment.hasConnected(tokenHash) || Math.abs(moment.now - at) < AWAY_AFTER_MS;
  return isExpected && moment.presenceOf(tokenHash) !== 'away';
}

/** The children to give a seat to. A child who is off school is never one of them, even for a moment. */
export function presentChildren({ room }: ClassState, moment: Moment): string[] {
  return enrolled(room).flatMap(({ id }) =>
    devicesOf(room, id).some((device) => isPresent(device, moment)) ? [id] : [],
  );
}

export function partyOf({ room }: ClassState, memberId: string, moment: Moment): Party {
  const device = devicesOf(room, memberId).find((one) => isShared(one) && isPresent(one, moment));
  const children = device ? membersOn(room, device) : [memberId];
  return { children, versus: device?.versus && children.length === 2 };
}

/** A game of the round that is still being played. */
export function unfinished(state: ClassState, seating: Seating | undefined): Table | undefined {
  const table = tableAt(state, seating);
  return table && !table.trial && !seating?.own && !isOver(table) ? table : undefined;
}

/** The computer plays for a seat that nobody is at, so long as a partner is waiting. A removed child is soon away. */
export function standIn(state: ClassState, context: Context): ClassState {
  const here = notAway(state, context);
  return state.room.seatings.reduce((next, seating) => {
    const table = unfinished(state, seating);
    const partnerWaits = (seat: Seat): boolean =>
      seating.seats.some((other) => other !== seat && childrenIn(other).some((id) => here.has(id)));
    const seats = seating.seats.map((seat): Seat => {
      if (seat.playerId === null) return seat;
      if (isAttended(state, seating, seat, context))
        return seat.absent ? { ...seat, absent: undefined, computer: null } : seat;
      const computer = partnerWaits(seat) ? 'easy' : null;
      if (!table || (seat.absent && seat.computer === computer)) return seat;
      return { ...seat, computer, absent: true };
    });
    return seats.every((seat, at) => seat === seating.seats[at])
      ? next
      : replaceSeats(next, seating, seats, context);
  }, state);
}

/** A shared device counts only while it shows this table, and can move for this seat. */
function isAttended({ room }: ClassState, { seats }: Seating, seat: Seat, moment: Moment): boolean {
  const canPlay = (device: Device, id: string): boolean => {
    const go = isShared(device) && whoseGo(room, device);
    return !go || (membersOn(room, device).includes(id) && seats.flatMap(childrenIn).includes(go));
  };
  const devices = childrenIn(seat).flatMap((id) =>
    devicesOf(room, id).filter((device) => canPlay(device, id)),
  );
  return presenceOn(devices, moment) !== 'away';
}
