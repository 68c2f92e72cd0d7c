import type { GameName, Games } from '../../shared/games/catalogue.ts';
import type { Game } from './game.ts';
import { quoteGame } from './quote/index.ts';
import { storyGame } from './story/index.ts';

/** State is opaque outside its game: a table only hands it back. */
export const GAMES: { [Name in GameName]: Game<unknown, unknown, Games[Name]['view']> } = {
  quote: quoteGame,
  escape: storyGame('escape'),
  dungeon: storyGame('dungeon'),
};

export const GAME_NAMES = Object.keys(GAMES) as GameName[];
