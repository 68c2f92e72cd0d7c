import { baseLetter, tilesOf } from '../../../shared/letters.ts';
import { ALPHABET, HIDDEN } from '../../../shared/quote.ts';

// In text like this each character is a tile, and nothing but A to Z is a letter. Every move reads the text.
const PLAIN = /^[ -^`-~\u2010-\u2027]*$/;

const A = 'A'.charCodeAt(0);
const HIDDEN_CODE = HIDDEN.charCodeAt(0);

/** The letter that each tile plays as. A tile that is no letter has some other character. */
function lettersOf(text: string): string {
  return PLAIN.test(text)
    ? text.toUpperCase()
    : tilesOf(text)
        .map((tile) => baseLetter(tile) ?? ' ')
        .join('');
}

export function occurrences(text: string, letter: string): number {
  const letters = lettersOf(text);
  let count = 0;
  for (let at = letters.indexOf(letter); at >= 0; at = letters.indexOf(letter, at + 1)) count += 1;
  return count;
}

export function lettersIn(text: string): string[] {
  const letters = lettersOf(text);
  return ALPHABET.filter((letter) => letters.includes(letter));
}

export function mask(text: string, revealed: readonly string[]): string {
  const letters = lettersOf(text);
  let showing = 0;
  for (const letter of revealed) showing |= bitOf(letter.charCodeAt(0));
  if (!PLAIN.test(text)) {
    return tilesOf(text)
      .map((tile, at) => (bitOf(letters.charCodeAt(at)) & ~showing ? HIDDEN : shown(tile)))
      .join('');
  }
  const codes = new Array<number>(letters.length);
  for (let at = 0; at < codes.length; at++) {
    const code = letters.charCodeAt(at);
    codes[at] = bitOf(code) & ~showing ? HIDDEN_CODE : code;
  }
  return String.fromCharCode(...codes);
}

/** A bit for each of A to Z, and none for any other character. */
function bitOf(code: number): number {
  return code >= A && code < A + ALPHABET.length ? 1 << (code - A) : 0;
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
