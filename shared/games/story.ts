export type StoryMove = { type: 'command'; text: string };
export type StoryKind = 'escape' | 'dungeon';

export const GENERAL_COMMANDS = [
  'help',
  'commands',
  'look',
  'inventory',
  'map',
  'hint',
  'undo',
  'again',
  'quit',
] as const;
export type GeneralCommand = (typeof GENERAL_COMMANDS)[number];

/** The files in client/art/scenes. */
export const PICTURES = [
  ...['bedroom', 'classroom', 'spaceship', 'jungle', 'bakery', 'workshop', 'cabin', 'observatory', 'cellar'],
  ...['well', 'kitchen', 'riddle', 'music', 'cave', 'lake', 'mirrors', 'dragon', 'treasury', 'door'],
] as const;

export type Passage =
  | { kind: 'title' | 'text' | 'hint' | 'invalid'; text: string }
  /** `at` is the room that the text marks with an x. */
  | { kind: 'map'; text: string; at: number };

export interface Exchange {
  /** 0 is the opening, and each exchange adds one. */
  number: number;
  typed: string | null;
  /** What a misspelt command was taken to mean. */
  understood: string | null;
  reply: Passage[];
}

/** Something to tap in place of typing. */
export interface Suggestion {
  label: string;
  command: string;
  tried: boolean;
}

export interface StoryView {
  name: string;
  author: string;
  rooms: string[];
  /** Who made each room. */
  authors: string[];
  at: number;
  picture: string | null;
  /** The latest exchanges, oldest first. */
  transcript: Exchange[];
  /** Friendly help with a command that was not understood. It is no part of the transcript. */
  coaching: string | null;
  things: Suggestion[];
  actions: Suggestion[];
  /** The whole dungeon's `onward` commands, in alphabetical order. */
  onward: string[];
  inventory: string[];
  commandsUsed: number;
  hintsUsed: number;
  result: { escaped: boolean } | null;
}

/** A built-in story, as the home page offers it. */
export interface StoryCard {
  id: string;
  game: StoryKind;
  name: string;
  blurb: string;
  picture: string | null;
  /** From 1, the easiest, to 4. */
  stars: number;
}

/** Rooms wind to and fro, so that each touches the next. A long dungeon has longer rows. */
export function mapPlace(room: number, rooms: number): { row: number; column: number } {
  const columns = Math.max(6, Math.ceil(Math.sqrt(2 * rooms)));
  const row = Math.floor(room / columns);
  return { row, column: row % 2 === 0 ? room % columns : columns - 1 - (room % columns) };
}
