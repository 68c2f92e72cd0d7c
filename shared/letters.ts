import { LIMITS } from './limits.ts';

/** One tile is a character with any accents, or joined emoji, that follow it. */
export function tilesOf(text: string): string[] {
  return text.match(/\P{M}(?:\p{M}|\u200d\p{Extended_Pictographic}?)*/gu) ?? [];
}

/** The A-Z letter that a tile plays as (É plays as E), or null if it has none (ß, ø, 7). */
export function baseLetter(tile: string): string | null {
  if (/^[A-Za-z]$/.test(tile)) return tile.toUpperCase();
  const base = tile.normalize('NFD').replace(/\p{M}/gu, '');
  return /^[A-Za-z]$/.test(base) ? base.toUpperCase() : null;
}

export function isPlayable(quotation: string): boolean {
  return [...quotation].length <= LIMITS.quotationLength && tilesOf(quotation).some(baseLetter);
}

/** Codes are typed in any case, often with a space or a dash in the middle. */
export function tidyCode(typed: string): string {
  return typed.toUpperCase().replace(/[\s-]/g, '');
}
