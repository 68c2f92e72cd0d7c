import type { ClassView, Dashboard, Projection, Settings } from './class.ts';
import type { QuoteView, SeatIndex } from './games/quote.ts';
import type { StoryView } from './games/story.ts';
import type { LessonView } from './learning.ts';
import type { Making } from './maker.ts';
import type { Animal, Avatar } from './names.ts';

export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** A `maker` room holds one escape room built outside a class, and the games of the friends who play it. */
export type RoomKind = 'duel' | 'solo' | 'class' | 'maker';
export type Role = 'host' | 'player' | 'watcher' | 'projector';
/** Something that happens only when every player at the table asks for it. */
export type Wish = 'rematch' | 'give-up';
/** `offline` is a fresh drop, such as a reload; `away` has lasted. */
export type Presence = 'online' | 'offline' | 'away';

export interface GameViews {
  quote: QuoteView;
  escape: StoryView;
  dungeon: StoryView;
}
export type GameName = keyof GameViews;

export interface TableView<Name extends GameName = GameName> {
  id: string;
  version: number;
  game: Name;
  /** The viewer's seat (at one screen, the seat to move), or null for someone watching. */
  seat: SeatIndex | null;
  view: GameViews[Name];
  /** What is left of a timed turn. */
  timeLeftMs: number | null;
  /** Whose turn it was at the latest event. The seat may have changed hands since. */
  lastBy?: PlayerView;
  finish?: Finish;
}

/** A child, the computer, or nobody. */
export interface PlayerView {
  player: { id: string; name: string; avatar: Animal } | null;
  computer: Level | null;
}

/** Who a finished game belongs to. */
export interface Finish {
  /** Who had each seat at the end, and what their own moves made. */
  seats: (PlayerView & { earned: number })[];
  /** More than one when a win took the moves of several in one seat. Nobody in a tie. */
  winners: PlayerView[];
  /** The viewer had one of the seats. */
  yours: boolean;
}

export interface SeatView extends PlayerView {
  /** Null when no child holds the seat. */
  player: { id: string; name: string; avatar: Animal; presence: Presence } | null;
  /** Set while the computer plays the seat, alone or standing in for `player`. */
  computer: Level | null;
  wish: Wish | null;
  /** The table's version when this seat's offer to give up was turned down. */
  declinedAt?: number;
}

export interface RoomView {
  code: string;
  kind: RoomKind;
  game: GameName;
  paused: boolean;
  /** As on the table, for when a pause or a setting changes the timer and not the game. */
  timeLeftMs: number | null;
  /** `seats` holds both seats at one screen, and none for a host or a watcher. */
  you: { role: Role; seats: SeatIndex[] };
  seats: SeatView[];

  /** For a host or a watcher. Players get the `table` event instead. */
  table: TableView | null;
  lesson?: LessonView;
  making?: Making;
  /** The viewer's table is a draft being tried out. */
  trying?: true;
  class?: ClassView;
  dashboard?: Dashboard;
  projection?: Projection;
}

/** Who can open a join link. */
export type Reach = 'public' | 'network' | 'this-computer';

/** What anyone with the code may know before joining. */
export interface RoomPreview {
  code: string;
  kind: RoomKind;
  game: GameName;
  oneScreen: boolean;
  freeSeats: number;
  finished: boolean;
  avatars: Avatar[];
  class?: Pick<Settings, 'name' | 'names' | 'locked'>;
  story?: Pick<StoryView, 'name' | 'author' | 'picture'>;
  /** Who the request's token is, if it has a place in the room. */
  you?: { role: Role; name: string | null };
  joinUrl: string;
  reach: Reach;
}
