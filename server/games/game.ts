import type { TableRow } from '../../shared/class.ts';
import type { EarlyEnding, SeatIndex, Skipper } from '../../shared/games/quote.ts';
import type { StoryKind } from '../../shared/games/story.ts';
import type { Quotation } from '../../shared/lists.ts';
import type { Chooser } from '../../shared/names.ts';
import type { Move } from '../../shared/protocol.ts';
import type { Refusal } from '../../shared/refusal.ts';
import type { Level } from '../../shared/room.ts';
import type { Story } from './story/story.ts';

export interface Random {
  pick: Chooser;
}

export type { Quotation };

export interface OfferedStory {
  id: string;
  game: StoryKind;
  stars: number;
  story: Story;
}

export interface Content {
  stories: readonly OfferedStory[];
  quotations: readonly Quotation[];
  /** Whatever list is in use, these supply the wrong choices of situation. */
  builtIn: readonly Quotation[];
  /** Upper-case English words, commonest first: what the computer player knows. */
  vocabulary: readonly string[];
}

/** All that a game may draw on besides its own state. */
export interface World {
  random: Random;
  content: Content;
}

export interface Setup {
  firstSeat: SeatIndex;
  /** The id of the story that was asked for, if any. */
  story?: string;
  /** A story that users wrote, to play in place of a built-in one. */
  written?: Story;
  /** What earlier games drew for these players, oldest first. */
  met: readonly string[];
  /** What was drawn for the other tables of this round, the nearest last. */
  inPlay?: readonly string[];
  gentleDie?: boolean;
  /** The level of quotation to draw while any is left. */
  level?: Level;
  /** A class's own list. */
  list?: readonly Quotation[];
}

/** How a finished game went for one seat. */
export interface Outcome {
  won: boolean;
  money: number;
  quotation?: Quotation;
  escaped: boolean;
  hints: number;
}

export interface ComputerPlayer<State> {
  /** How long to wait before moving, so that a child can follow. */
  pauseMs(state: State): number;
  takeTurn(state: State, level: Level, world: World): State;
}

/**
 * A game is a few pure functions over plain JSON.
 * Whatever its state keeps under `pinned` or `quotation` must never change, and is stored only once.
 */
export interface Game<State, View> {
  seats: 1 | 2;
  start(setup: Setup, world: World): { state: State; drawn: string[] };
  play(state: State, move: Move, world: World): State | Refusal;
  end(state: State, ending: EarlyEnding): State;
  /** The seat to move, or null once the game is over. */
  turn(state: State): SeatIndex | null;
  view(state: State): View;
  outcome(state: State, seat: SeatIndex): Outcome;
  /** What the mover's own money becomes with the event that led to this state. Others may have played their seat. */
  earned?(before: number, state: State): number;
  computer?: ComputerPlayer<State>;

  // For a teacher.
  summary(state: State): Pick<TableRow, 'progress' | 'money' | 'struggling'>;
  answer(state: State): string;
  hint(state: State): State | Refusal;
  skip?(state: State, by: Skipper): State;
}
