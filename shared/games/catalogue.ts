import type { Finish, PlayerView, SeatIndex } from '../table.ts';
import type { QuoteMove, QuoteView } from './quote.ts';
import type { StoryMove, StoryView } from './story.ts';

export interface Games {
  quote: { move: QuoteMove; view: QuoteView };
  escape: { move: StoryMove; view: StoryView };
  dungeon: { move: StoryMove; view: StoryView };
}

export type GameName = keyof Games;
export type Move = Games[GameName]['move'];

export interface TableView<Name extends GameName = GameName> {
  id: string;
  version: number;
  game: Name;
  /** The viewer's seat (at one screen, the seat to move), or null for someone watching. */
  seat: SeatIndex | null;
  view: Games[Name]['view'];
  /** What is left of a timed turn. */
  timeLeftMs: number | null;
  /** Whose turn it was at the latest event. The seat may have changed hands since. */
  lastBy?: PlayerView;
  finish?: Finish;
}
