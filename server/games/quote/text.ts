import { LRUCache } from 'lru-cache';
import { ALPHABET, HIDDEN } from '../../../shared/games/quote.ts';
import { baseLetter, tilesOf } from '../../../shared/letters.ts';

/** Every move and every view goes through its quotation tile by tile, so that is worked out once. */
const boards = new LRUCache<string, { faces: string[]; letters: (string | null)[]; distinct: string[] }>({
  max: 2000,
  memoMethod(text) {
    const letters = tilesOf(text).map(baseLetter);
    return {
      faces: tilesOf(text).map(shown),
      letters,
      distinct: ALPHABET.filter((one) => letters.includes(one)),
    };
  },
});

export function occurrences(text: string, letter: string): number {
  return boards.memo(text).letters.filter((one) => one === letter).length;
}

export function lettersIn(text: string): readonly string[] {
  return boards.memo(text).distinct;
}

export function mask(text: string, revealed: readonly string[]): string {
  const { faces, letters } = boards.memo(text);
  return letters.map((letter, at) => (letter && !revealed.includes(letter) ? HIDDEN : faces[at])).join('');
}

function shown(tile: string): string {
  // A real underscore would pass for a hidden letter, so it shows as its wide twin.
  if (tile === HIDDEN) return '＿';
  const upper = tile.toUpperCase();
  // ß would become SS: two tiles, and letters that nobody has played.
  return tilesOf(upper).length === 1 && baseLetter(upper) === baseLetter(tile) ? upper : tile;
}

/** Two wordings have the same key if they differ only in case, accents, spacing or the style of a mark. */
export function wordingKey(text: string): string {
  return text
    .replace(/[‘’‚‛ʼʻ´`′‹›]/g, "'")
    .replace(/[“”„‟″«»]/g, '"')
    .toLowerCase()
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .toUpperCase()
    .replace(/\s+/g, ' ')
    .replace(/ ?([\p{P}\p{S}]) ?/gu, '$1')
    .replace(/[\p{Pd}−]+/gu, '-')
    .trim();
}
