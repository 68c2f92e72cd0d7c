import { builtInQuotations } from '../../../server/content/built-in/quotations.ts';
import { mask, occurrences } from '../../../server/games/quote/text.ts';
import { ALPHABET, HIDDEN, VOWEL_PRICE, VOWELS } from '../../../shared/games/quote.ts';

const COMMONEST_FIRST = [...'ETAOINSHRDLCUMWFGYPBVKJXQZ'];
const CHOICES = 4;
const SOLVES_WHEN_HIDDEN = 0.15;

const SAYINGS = builtInQuotations().map(({ text }) => ({ text, board: mask(text, ALPHABET) }));
const MOST_OF_A_VOWEL = Math.max(
  ...SAYINGS.flatMap(({ text }) => VOWELS.map((vowel) => occurrences(text, vowel))),
);

/** Plays common letters, buys a vowel only when sure to afford it, and recognises a nearly full board. */
export function chooseMove({ board, money, turn, revealed, missed }, random) {
  const hidden = board.split(HIDDEN).length - 1;
  const mayBuy = money[turn] >= Math.min(hidden, MOST_OF_A_VOWEL) * VOWEL_PRICE;
  const tried = [...revealed, ...missed];
  const letters = COMMONEST_FIRST.filter((one) => !tried.includes(one) && (mayBuy || !VOWELS.includes(one)));
  if (letters.length > 0 && hidden > board.length * SOLVES_WHEN_HIDDEN)
    return { type: 'letter', letter: random.pick(letters.slice(0, CHOICES)) };
  return { type: 'solve', text: random.pick(SAYINGS.filter((saying) => fits(saying.board, board))).text };
}

function fits(whole, board) {
  return (
    whole.length === board.length &&
    board.split('').every((tile, at) => tile === HIDDEN || tile === whole[at])
  );
}
