import {
  DIE_FACES,
  type Ending,
  otherSeat,
  type QuoteEvent,
  type QuoteMove,
  type QuoteSeat,
  VOWEL_PRICE,
  VOWELS,
} from '../../../shared/games/quote.ts';
import { baseLetter } from '../../../shared/letters.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { Refusal } from '../../../shared/refusal.ts';
import { refusals } from '../../../shared/refusals.ts';
import type { EarlyEnding, Skipper } from '../../../shared/table.ts';
import type { Quotation, Random } from '../game.ts';
import { lettersIn, occurrences, wordingKey } from './text.ts';

export interface QuoteGame {
  quotation: Quotation;
  revealed: string[];
  missed: string[];
  money: [number, number];
  turn: QuoteSeat;
  last: QuoteEvent;
  ending: Ending | null;
  /** Wrong solutions from each seat since a letter last showed. */
  wrongSolutions: [number, number];
  /** Turns lost by either player since a letter last showed. */
  fruitless: number;
  gentleDie: boolean;
  hints: number;
}

export function newGame(quotation: Quotation, firstSeat: QuoteSeat, gentleDie = false): QuoteGame {
  return {
    quotation,
    revealed: [],
    missed: [],
    money: [0, 0],
    turn: firstSeat,
    last: { type: 'started' },
    ending: null,
    wrongSolutions: [0, 0],
    fruitless: 0,
    gentleDie,
    hints: 0,
  };
}

export function play(game: QuoteGame, move: QuoteMove, random: Random): QuoteGame | Refusal {
  if (game.ending) return refusals.gameOver;
  if (move.type === 'solve') return solve(game, move.text);

  const letter = baseLetter(move.letter);
  if (letter === null) return refusals.notAMove;
  if (game.revealed.includes(letter)) return refusals.letterTaken({ letter });

  const count = occurrences(game.quotation.text, letter);
  if (count === 0) return miss(game, letter);
  return VOWELS.includes(letter) ? buyVowel(game, letter, count) : rollFor(game, letter, count, random);
}

export function endEarly(game: QuoteGame, ending: EarlyEnding): QuoteGame {
  return { ...game, ending, last: { type: 'ended' } };
}

export function skipTurn(game: QuoteGame, by: Skipper): QuoteGame {
  return passTurn({ ...game, last: { type: 'skipped', seat: game.turn, by } });
}

/** Shows one letter for nothing: the commonest vowel while there is one, so that no winnings are lost. */
export function giveLetter(game: QuoteGame): QuoteGame | Refusal {
  const { text } = game.quotation;
  const worth = (letter: string): number =>
    occurrences(text, letter) + (VOWELS.includes(letter) ? text.length : 0);
  const [letter, another] = lettersIn(text)
    .filter((one) => !game.revealed.includes(one))
    .sort((a, b) => worth(b) - worth(a));
  if (!letter || !another) return refusals.lastLetter;
  return {
    ...reveal(game, letter),
    hints: game.hints + 1,
    last: { type: 'hinted', letter, count: occurrences(text, letter) },
  };
}

export function winner({ money }: QuoteGame): QuoteSeat | null {
  if (money[0] === money[1]) return null;
  return money[0] > money[1] ? 0 : 1;
}

export function earned(before: number, { last, gentleDie }: QuoteGame): number {
  if (last.type === 'solved') return 2 * before;
  if (last.type === 'bought') return Math.max(0, before - last.cost);
  if (last.type !== 'rolled') return before;
  return last.roll === 'bankrupt' && !gentleDie ? 0 : before + last.change;
}

function miss(game: QuoteGame, letter: string): QuoteGame {
  const missed = game.missed.includes(letter) ? game.missed : [...game.missed, letter];
  return passTurn({ ...game, missed, last: { type: 'missed', seat: game.turn, letter } });
}

function buyVowel(game: QuoteGame, letter: string, count: number): QuoteGame | Refusal {
  const cost = count * VOWEL_PRICE;
  if (cost > game.money[game.turn]) return refusals.cannotAfford;
  return {
    ...reveal(pay(game, -cost), letter),
    last: { type: 'bought', seat: game.turn, letter, count, cost },
  };
}

function rollFor(game: QuoteGame, letter: string, count: number, random: Random): QuoteGame {
  const roll = random.pick(DIE_FACES);
  const kept = roll === 'bankrupt' && !game.gentleDie ? 0 : game.money[game.turn];
  const won = typeof roll === 'number' ? roll * count : 0;
  const change = kept + won - game.money[game.turn];

  const last: QuoteEvent = { type: 'rolled', seat: game.turn, letter, count, roll, change };
  const next = { ...reveal(pay(game, change), letter), last };
  return typeof roll === 'number' ? next : passTurn(next);
}

function solve(game: QuoteGame, text: string): QuoteGame | Refusal {
  const seat = game.turn;
  const attempt = wordingKey(text);
  if (attempt === wordingKey(game.quotation.text)) {
    return { ...pay(game, game.money[seat]), ending: 'solved', last: { type: 'solved', seat } };
  }
  if (attempt === '') return refusals.emptySolution;
  if ([...text].length > LIMITS.quotationLength) return refusals.longSolution;

  const wrongSolutions = added(game.wrongSolutions, seat, 1);
  return passTurn({ ...game, wrongSolutions, last: { type: 'wrong-solution', seat } });
}

function reveal(game: QuoteGame, letter: string): QuoteGame {
  const revealed = [...game.revealed, letter];
  const complete = revealed.length === lettersIn(game.quotation.text).length;
  return { ...game, revealed, wrongSolutions: [0, 0], fruitless: 0, ending: complete ? 'uncovered' : null };
}

function pay(game: QuoteGame, amount: number): QuoteGame {
  return { ...game, money: added(game.money, game.turn, amount) };
}

function passTurn(game: QuoteGame): QuoteGame {
  return { ...game, turn: otherSeat(game.turn), fruitless: game.fruitless + 1 };
}

function added([first, second]: [number, number], seat: QuoteSeat, amount: number): [number, number] {
  return seat === 0 ? [first + amount, second] : [first, second + amount];
}
