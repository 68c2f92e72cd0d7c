import type { QuotationCard, QuoteView } from '../../../shared/games/quote.ts';
import type { Quotation } from '../game.ts';
import { boardWith, keysOf, type QuoteGame, winner } from './rules.ts';
import { scriptOf, writingOf } from './scripts.ts';

/** Lists what may be seen: a new field of the state stays private until it is named here. */
export function quoteView(game: QuoteGame): QuoteView {
  const over = game.ending !== null;
  const script = scriptOf(game.quotation);
  const board = boardWith(game, over ? script.keys : game.revealed);
  return {
    board,
    theme: game.quotation.theme ?? null,
    gentleDie: game.gentleDie,
    money: game.money,
    turn: game.turn,
    revealed: game.revealed,
    missed: game.missed,
    last: game.last,
    result: over ? { winner: winner(game) } : null,
    ending: game.ending,
    quotation: over ? quotationCard(game.quotation) : null,
    ...writingOf(game.quotation),
    ...script.view?.(game.quotation, board, keysOf(game)),
    ...(game.rules === 'turns' && { rules: game.rules }),
  };
}

export function quotationCard(quotation: Quotation): QuotationCard {
  return {
    text: quotation.text,
    ...(quotation.language && { language: quotation.language }),
    ...(quotation.pinyin && { pinyin: quotation.pinyin }),
    author: quotation.author ?? null,
    about: quotation.about ?? null,
    meaning: quotation.meaning ?? null,
    source: quotation.source ?? null,
  };
}
