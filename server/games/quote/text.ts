import { ALPHABET, HIDDEN } from '../../../shared/games/quote.ts';
import { baseLetter, tilesOf } from '../../../shared/letters.ts';

export function occurrences(text: string, letter: string): number {
  return tilesOf(text).filter((tile) => baseLetter(tile) === letter).length;
}

export function lettersIn(text: string): string[] {
  const letters = new Set(tilesOf(text).map(baseLetter));
  return ALPHABET.filter((letter) => letters.has(letter));
}

export function mask(text: string, revealed: readonly string[]): string {
  return tilesOf(text)
    .map((tile) => {
      const letter = baseLetter(tile);
      return letter && !revealed.includes(letter) ? HIDDEN : shown(tile);
    })
    .join('');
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
