import type { ChildsEntry } from '../../shared/attempts.ts';
import type { GameName } from '../../shared/games/catalogue.ts';
import type { Rules } from '../../shared/games/quote.ts';
import type { QuoteLanguage } from '../../shared/languages.ts';
import type { Stage } from '../../shared/learning.ts';
import type { NamedList } from '../../shared/lists.ts';
import type { Animal } from '../../shared/names.ts';
import type { Plan } from '../../shared/plan.ts';
import type { JoinRequest } from '../../shared/protocol.ts';
import type { Card, Support } from '../../shared/register.ts';
import type { Role } from '../../shared/room.ts';
import type { Level, Presence, SeatIndex, Wish } from '../../shared/table.ts';
import type { Wearable } from '../../shared/wardrobe.ts';
import type { Quotation, World } from '../games/game.ts';
import type { Story } from '../games/story/story.ts';
import type { Classroom } from './class/model.ts';
import type { Show, Talk } from './class/stage/model.ts';
import type { Draft } from './drafts/model.ts';
import type { ChildRecord } from './learning/model.ts';

export interface Member {
  id: string;
  name: string;
  avatar: Animal;
  wears?: Wearable[];
  // The rest are for a class.
  /** For the teacher and her reports. */
  fullName?: string;
  /** A doubtful name, which only the teacher sees. */
  askedName?: string;
  /** From the teacher's list of names. */
  listed?: true;
  card?: Card;
  /** From the cards of rows that were merged into this one. */
  formerCodes?: string[];
  wrongPictures?: { count: number; at: number };
  support?: Support;
  seatCode?: string;
  joinedInRound?: number;
  removed?: boolean;
  /** In the latest show. */
  team?: SeatIndex;
  /** The teacher put them in that team, so nothing else moves them. */
  teamChosen?: true;
  /** The day that the teacher has marked them absent for. */
  absentOn?: number;
}

/** One browser, and the members who are signed in on it. */
export interface Device {
  tokenHash: string;
  /** Lets a retried join get the same token again, without the token being stored. */
  salt: string;
  memberIds: string[];
  /** Whoever joined on it. Unlike those who signed in, they may have no other way back, so they stay. */
  owner?: string;
  /** When it was last signed in on, or given a round. */
  at: number;
  /** Those who signed in are signed out after the lesson. */
  lessonOnly?: true;
  /** Whose go it is, if not the first member's. */
  go?: string;
  versus?: true;
}

/** A child, the computer, or nobody. */
export interface Player {
  playerId: string | null;
  /** The other children, where several play as one. */
  mates?: string[];
  computer: Level | null;
}

/** With both a child and the computer, the computer is standing in. */
export interface Seat extends Player {
  wish: Wish | null;
  /** The table's version when this seat's offer to give up was turned down. */
  declinedAt?: number;
  /** How long its child has for a move, if that is limited. */
  turnSeconds?: number;
  /** In a class, while the child is away. */
  absent?: true;
  /** The hints that had been given before each latecomer sat down. */
  hintsBefore?: Record<string, number>;
}

/** What one player's own moves have made in a seat. */
export interface Earnings extends Player {
  seat: SeatIndex;
  money: number;
}

/** Who sits together, and the table in front of them once play has started. */
export interface Seating {
  seats: Seat[];
  tableId: string | null;
  /** For a game that is no part of a class's round: the child whose own it is, and whether it has been put aside. */
  own?: { owner: string; story?: string; parked?: true };
  /** For a show's board. Its seats are teams, and name no children: those are in the roster. */
  isBoard?: true;
}

export interface RoomBase {
  code: string;
  /** What it plays, or does until a table says otherwise. */
  game: GameName;
  hostTokenHash: string;
  members: Member[];
  devices: Device[];
  seatings: Seating[];
  pausedAt: number | null;
}

/** It has one seating, and a member without a seat is watching. In a solo game the other seats are the computer's. */
export interface DuelRoom extends RoomBase {
  kind: 'duel' | 'solo';
  story?: string;
  quoteLevel?: Level;
  quoteLanguage?: QuoteLanguage;
  rules?: Rules;
  oneScreen: boolean;
  gamesStarted: number;
  met: string[];
}

export interface ClassRoom extends RoomBase {
  kind: 'class';
  class: Classroom;
}

export interface MakerRoom extends RoomBase {
  kind: 'maker';
}

export interface PracticeRoom extends RoomBase {
  kind: 'practice';
  sayings: { quotation: Quotation; stage: Stage }[];
}

export type Room = DuelRoom | ClassRoom | MakerRoom | PracticeRoom;

export interface Table {
  id: string;
  version: number;
  game: GameName;
  state: unknown;
  /** What the game drew at its start, so that other tables and later games can avoid it. */
  drawn: string[];
  /** When the computer moves next, or a timed turn ends. */
  wakeAt: number | null;
  movedAt: number;
  /** A draft being tried out, which counts for nothing. */
  trial?: true;
  earnings: Earnings[];
  /** Whose turn it was at the latest event. */
  lastBy?: Player;
  /** Who had each seat when the game ended. */
  finishers?: Player[];
  /** Children who played here, and have since left the room. */
  departed?: Pick<Member, 'id' | 'name' | 'avatar'>[];
}

export interface RoomState<Kind extends Room = Room> {
  version: number;
  room: Kind;
  tables: ReadonlyMap<string, Table>;
  /** A class's own quotations. */
  lists: ReadonlyMap<string, NamedList>;
  /** The users' own story that is being played: in this round of a class, or behind a maker's link. */
  story?: Story;
  /** What a whole class is looking at together. */
  stage?: Show | Talk;
  /** What a class is being taught. */
  plan?: Plan;
  drafts: ReadonlyMap<string, Draft>;
  records: ReadonlyMap<string, ChildRecord>;
  /** The ids of each sender's latest accepted messages. */
  receipts: ReadonlyMap<string, readonly string[]>;
  /** The names of its parts, while those are stored in an old format. The next change replaces them all. */
  oldParts?: string[];
  /** What the change in hand does to a class's attempts, which are stored apart. Null in `moved` deletes a child's. */
  logged?: { added: ChildsEntry[]; moved: ReadonlyMap<string, string | null> };
}

/** A join, with the token that its device already has if it is to be added there. */
export type Joining = JoinRequest & { onDevice?: string };

export type DuelState = RoomState<DuelRoom>;
export type ClassState = RoomState<ClassRoom>;

/** Who a token is, in one room. */
export interface Viewer {
  role: Role;
  /** For a device, the member whose go it is. */
  id: string;
  /** Everyone on the device. None for a host or a projector. */
  members: readonly string[];
  /** The seats in front of this viewer. A child between rounds has none. */
  seating?: Seating;
  seats: SeatIndex[];
  /** May see answers, lists and everyone's drafts. The host of a duel may be playing it, and is no teacher. */
  isTeacher?: boolean;
  /** A teacher who may run lessons, and not delete, export or make links. */
  isSubstitute?: boolean;
  /** Has a draft of their own. */
  isAuthor?: boolean;
}

export interface Moment {
  now: number;
  /** Whether rooms made outside a class may be played from a link. */
  sharing: boolean;
  presenceOf(tokenHash: string): Presence;
  /** Whether the token has had a connection since the room was opened. */
  hasConnected(tokenHash: string): boolean;
}

/** Everything impure that room logic needs, handed in. */
export interface Context extends World, Moment {
  newId(): string;
}
