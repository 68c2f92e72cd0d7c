import type { Face } from '../../shared/table.ts';
import { memoize } from '../games/memoize.ts';
import type { Classroom } from './class/model.ts';
import type { ClassState, Member, Player, Room, RoomBase, RoomState, Seat, Seating, Table } from './model.ts';

// Ways to read a room's state, and to make the next one. State is never changed in place.

/** How many games back a draw avoids the quotations of. */
export const MET_KEPT = 1000;

export const EMPTY_SEAT: Seat = { playerId: null, computer: null, wish: null };

/** The one way to ask, for the few rules that every kind of room shares and a class adds to. */
export function isClass(state: RoomState): state is ClassState {
  return state.room.kind === 'class';
}

export function isFilled(seat: Seat): boolean {
  return seat.playerId !== null || seat.computer !== null;
}

export function childrenIn({ playerId, mates = [] }: Player): string[] {
  return playerId === null ? [] : [playerId, ...mates];
}

/** The fields of a seat or a player that name these children. */
export function asPlayer([playerId, ...mates]: readonly string[]): Pick<Player, 'playerId' | 'mates'> {
  return { playerId: playerId ?? null, mates: mates.length > 0 ? mates : undefined };
}

const membersById = memoize((members: Member[]) => new Map(members.map((one) => [one.id, one])));

export function memberOf({ members }: Room, id: string | null | undefined): Member | undefined {
  return membersById(members).get(id ?? '');
}

export const faceOf = ({ name, avatar, wears }: Member): Face => ({ name, avatar, wears });

export function withMember<State extends RoomState>(
  state: State,
  id: string,
  changes: Partial<Member>,
): State {
  const members = state.room.members.map((member) => (member.id === id ? { ...member, ...changes } : member));
  return withRoom(state, { members });
}

export function enrolled(room: Room): Member[] {
  return room.members.filter(({ removed }) => !removed);
}

export function tableAt(state: RoomState, seating: Seating | undefined): Table | undefined {
  return state.tables.get(seating?.tableId ?? '');
}

export function seatingAt({ room }: RoomState, table: Table): Seating | undefined {
  return room.seatings.find(({ tableId }) => tableId === table.id);
}

export function seatsAt(state: RoomState, table: Table): Seat[] {
  return seatingAt(state, table)?.seats ?? [];
}

/** A child's own game is not this, but `ownSeating`. */
export function seatingOf(room: Room, playerId: string): Seating | undefined {
  return room.seatings.find(
    ({ seats, own }) =>
      !own && seats.some((seat) => seat.playerId === playerId || seat.mates?.includes(playerId)),
  );
}

const byOwner = memoize((seatings: Seating[]) => new Map(seatings.map((one) => [one.own?.owner, one])));

export function ownSeating({ seatings }: Room, memberId: string): Seating | undefined {
  return byOwner(seatings).get(memberId);
}

/** Those that are nobody's own. */
export function roundTables(state: RoomState): Table[] {
  return [...state.tables.values()].filter((table) => !seatingAt(state, table)?.own);
}

export function withRoom<State extends RoomState>(
  state: State,
  changes: Partial<RoomBase> | Partial<State['room']>,
): State {
  return { ...state, room: { ...state.room, ...changes } };
}

export function withSeats<State extends RoomState>(state: State, seating: Seating, seats: Seat[]): State {
  return withRoom(state, {
    seatings: state.room.seatings.map((other) => (other === seating ? { ...seating, seats } : other)),
  });
}

export function withClass(state: ClassState, changes: Partial<Classroom>): ClassState {
  return withRoom(state, { class: { ...state.room.class, ...changes } });
}

export function withTable<State extends RoomState>(state: State, table: Table): State {
  return { ...state, tables: new Map(state.tables).set(table.id, table) };
}

export function without<Value>(map: ReadonlyMap<string, Value>, ...keys: string[]): Map<string, Value> {
  return new Map([...map].filter(([key]) => !keys.includes(key)));
}

/** The keys that have been added, removed or given another value. */
export function changedKeys<Value>(
  before: ReadonlyMap<string, Value> | undefined,
  after: ReadonlyMap<string, Value>,
): string[] {
  const keys: string[] = [];
  if (before === after) return keys;
  let kept = 0;
  after.forEach((value, key) => {
    const was = before?.get(key);
    if (was !== undefined) kept += 1;
    if (was !== value) keys.push(key);
  });
  if (before && kept < before.size) for (const key of before.keys()) if (!after.has(key)) keys.push(key);
  return keys;
}
