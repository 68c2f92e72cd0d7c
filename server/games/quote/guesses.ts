import { ALPHABET, HIDDEN, type QuoteView } from '../../../shared/games/quote.ts';
import { baseLetter, tilesOf } from '../../../shared/letters.ts';
import { memoize } from '../memoize.ts';

/** A word on the board that still has blanks, and the known words that fit it, likeliest first. */
export interface Gap {
  pattern: string;
  fits: string[];
}

/** What a child in the same seat would remember. */
export interface Memory {
  /** Vowels refused this turn for want of money. */
  tooDear: readonly string[];
  /** Its own wrong solutions to the board as it stands. */
  wrongSolutions: number;
}

const WORD = /[A-Z_]+/g;

function plainBoard(view: QuoteView): string {
  return tilesOf(view.board)
    .map((tile) => baseLetter(tile) ?? tile)
    .join('');
}

export function unplayed({ keys = ALPHABET, revealed, missed }: QuoteView): string[] {
  return keys.filter((letter) => !revealed.includes(letter) && !missed.includes(letter));
}

const listsFrom = memoize((_vocabulary: readonly string[]) => new Map<string, string>());

/** Those of this length among the first `known`, each after a space. One search of that beats a test of each word. */
function wordList(vocabulary: readonly string[], known: number, length: number): string {
  const [lists, key] = [listsFrom(vocabulary), `${known} ${length}`];
  const list =
    lists.get(key) ??
    ['', ...vocabulary.filter((word, rank) => rank < known && word.length === length)].join(' ');
  lists.set(key, list);
  return list;
}

/** It tries the first `known` words of the vocabulary. */
export function findGaps(view: QuoteView, vocabulary: readonly string[], known: number): Gap[] {
  const blank = `[${unplayed(view).join('')}]`;
  const patterns = new Set(plainBoard(view).match(WORD));
  return [...patterns]
    .filter((pattern) => pattern.includes(HIDDEN))
    .map((pattern) => {
      const shape = new RegExp(` ${pattern.replaceAll(HIDDEN, blank)}`, 'g');
      const found = wordList(vocabulary, known, pattern.length).match(shape) ?? [];
      return { pattern, fits: found.map((word) => word.slice(1)) };
    });
}

/** For each letter, roughly how many words on the board it would appear in. */
export function letterScores(gaps: readonly Gap[]): Map<string, number> {
  const scores = new Map<string, number>();
  for (const { fits } of gaps) {
    const likely = fits.slice(0, 30);
    const total = likely.reduce((sum, _, rank) => sum + 1 / (rank + 1), 0);
    likely.forEach((word, rank) => {
      for (const letter of new Set(word))
        scores.set(letter, (scores.get(letter) ?? 0) + 1 / (rank + 1) / total);
    });
  }
  return scores;
}

/**
 * Fills in the whole board. Attempt 0 takes the likeliest word for every gap;
 * each later attempt swaps one of them for a runner-up.
 */
export function fillBoard(view: QuoteView, gaps: readonly Gap[], attempt: number): string {
  const runnersUp = [1, 2, 3].flatMap((rank) =>
    gaps.filter((gap) => gap.fits.length > rank).map((gap) => ({ gap, rank })),
  );
  const swap = runnersUp[attempt - 1];
  const letters = unplayed(view);
  const filler = letters[attempt % letters.length] ?? 'A';

  return plainBoard(view).replace(WORD, (pattern) => {
    const gap = gaps.find((candidate) => candidate.pattern === pattern);
    return gap?.fits[swap?.gap === gap ? swap.rank : 0] ?? pattern.replaceAll(HIDDEN, filler);
  });
}
