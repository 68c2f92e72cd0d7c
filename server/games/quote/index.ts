import type { QuoteView } from '../../../shared/quote.ts';
import { isRefusal } from '../../../shared/refusal.ts';
import type { Level } from '../../../shared/room.ts';
import type { Game, World } from '../game.ts';
import { chooseMove } from './computer.ts';
import { drawQuotation } from './draw.ts';
import { endEarly, newGame, play, type QuoteGame } from './rules.ts';
import { quoteView } from './view.ts';

/** With nothing left that it can play, the computer calls the game after this many wrong solutions. */
const STUMPED_AFTER = 6;

function computerTurn(game: QuoteGame, level: Level, world: World, tooDear: string[] = []): QuoteGame {
  const wrongSolutions = game.wrongSolutions[game.turn];
  const move = chooseMove(quoteView(game), { tooDear, wrongSolutions }, level, world);
  if (move.type === 'solve' && wrongSolutions >= STUMPED_AFTER) return endEarly(game, 'stumped');

  const next = play(game, move, world.random);
  if (!isRefusal(next)) return next;
  if (move.type === 'solve') return endEarly(game, 'stumped');
  return computerTurn(game, level, world, [...tooDear, move.letter]);
}

export const quoteGame: Game<QuoteGame, QuoteView> = {
  seats: 2,
  start(setup, { content, random }) {
    const { quotation, met } = drawQuotation(content.quotations, setup.met, random);
    return { state: newGame(quotation, setup.firstSeat), met };
  },
  play: (game, move, world) => play(game, move, world.random),
  end: endEarly,
  turn: (game) => (game.ending ? null : game.turn),
  view: quoteView,
  computer: {
    // A roll takes the pages about two and a half seconds to show.
    pauseMs: (game) => (game.last.type === 'rolled' ? 4500 : 2500),
    takeTurn: computerTurn,
  },
};
