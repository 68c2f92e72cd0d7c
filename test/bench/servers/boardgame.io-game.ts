import { INVALID_MOVE } from 'boardgame.io/dist/cjs/core.js';
import { play } from '../../../server/games/quote/rules.ts';
import { quoteView } from '../../../server/games/quote/view.ts';
import { isRefusal } from '../../../shared/refusal.ts';
import { dealGame } from './common.ts';

const chooser = (random) => ({ pick: (items) => items[random.Die(items.length) - 1] });

/** A client lacks the quotation, so it cannot play a move ahead of the server. */
function onServer(decide) {
  return {
    client: false,
    move({ G, ctx, events, random }, ...args) {
      const next = decide(G, chooser(random), ...args);
      if (!next || isRefusal(next)) return INVALID_MOVE;
      if (String(next.turn) !== ctx.currentPlayer) events.endTurn();
      return next;
    },
  };
}

export const duel = {
  name: 'duel',
  disableUndo: true,
  setup: ({ random }) => dealGame(chooser(random)),
  playerView: ({ G }) => quoteView(G),
  moves: {
    play: onServer((game, random, move) => play(game, move, random)),
    // One move in the same match costs boardgame.io far less than its lobby's playAgain.
    rematch: onServer((game, random) => game.ending && dealGame(random)),
  },
};
