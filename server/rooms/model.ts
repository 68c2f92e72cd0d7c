import type { Animal } from '../../shared/names.ts';
import type { GameName, Level, RoomKind, Wish } from '../../shared/room.ts';
import type { World } from '../games/game.ts';

export interface Member {
  id: string;
  name: string;
  avatar: Animal;
  /** Two children at one screen share a token. */
  tokenHash: string;
  /** Lets a retried join get the same token again, without the token being stored. */
  salt: string;
}

export interface Seat {
  playerId: string | null;
  computer: Level | null;
  wish: Wish | null;
}

/** Who sits together, and the table in front of them once play has started. */
export interface Seating {
  seats: Seat[];
  tableId: string | null;
}

export interface Room {
  code: string;
  kind: RoomKind;
  game: GameName;
  story?: string;
  oneScreen: boolean;
  hostTokenHash: string;
  /** A member without a seat is watching. */
  members: Member[];
  seatings: Seating[];
  gamesStarted: number;
  met: string[];
}

export interface Table {
  id: string;
  version: number;
  game: GameName;
  state: unknown;
  /** When the computer moves next. */
  wakeAt: number | null;
}

export interface RoomState {
  version: number;
  room: Room;
  tables: ReadonlyMap<string, Table>;
  /** The ids of each sender's latest accepted messages. */
  receipts: ReadonlyMap<string, readonly string[]>;
}

/** Everything impure that room logic needs, handed in. */
export interface Context extends World {
  now: number;
  newId(): string;
}

export const EMPTY_SEAT: Seat = { playerId: null, computer: null, wish: null };

/** A duel and a solo game have exactly one seating. */
export function soleSeating(room: Room): Seating {
  const [seating] = room.seatings;
  if (!seating) throw new Error(`Room ${room.code} has no seats`);
  return seating;
}

export function tableAt(state: RoomState, seating: Seating): Table | undefined {
  return seating.tableId === null ? undefined : state.tables.get(seating.tableId);
}

export function withRoom(state: RoomState, changes: Partial<Room>): RoomState {
  return { ...state, room: { ...state.room, ...changes } };
}

export function withTable(state: RoomState, table: Table): RoomState {
  return { ...state, tables: new Map(state.tables).set(table.id, table) };
}

export function without<Value>(map: ReadonlyMap<string, Value>, key: string | null): Map<string, Value> {
  return new Map([...map].filter(([candidate]) => candidate !== key));
}
