import { LIMITS } from '../../../shared/limits.ts';
import type { SkippedLine } from '../../../shared/lists.ts';
import { skipText } from '../../../shared/text/en/list-faults.ts';
import type { Quotation } from '../../games/game.ts';
import { wordingKey } from '../../games/quote/text.ts';
import { type Entry, refuseIfMore } from './entry.ts';
import { LONGEST_READ } from './tidy.ts';

const DETAIL_LENGTHS = [
  ['author', 100],
  ['meaning', 300],
  ['source', 300],
  ['situation', 300],
] as const;

/** Keeps each playable entry once, and says why of the rest. A known quotation keeps what is known of it. */
export function collect(
  entries: Entry[],
  known: readonly Quotation[],
): { quotes: Quotation[]; skipped: SkippedLine[] } {
  const knownByKey = new Map(known.map((quotation) => [quotationKey(quotation.text), quotation]));
  const kept = new Map<string, { line: number; quotation: Quotation }>();
  const skipped: SkippedLine[] = [];

  for (const entry of entries) {
    const { line, text } = entry;
    const reason = entry.problem ?? unplayable(text);
    if (reason) {
      skipped.push({ line, text: text.slice(0, LONGEST_READ), reason });
      continue;
    }
    const key = quotationKey(text);
    const earlier = kept.get(key);
    if (earlier) {
      // The repeat may be the one that names the author.
      earlier.quotation = { ...detailsOf(entry), ...earlier.quotation };
      skipped.push({ line, text, reason: skipText.repeat(earlier.line) });
      continue;
    }
    kept.set(key, { line, quotation: { ...withKnown(detailsOf(entry), knownByKey.get(key)), text } });
    refuseIfMore(kept.size, 'quotations');
  }
  return { quotes: [...kept.values()].map(({ quotation }) => quotation), skipped };
}

/** A teacher's own words come first. The author does not: lists so often have that wrong, and ours has been checked. */
function withKnown(own: Partial<Quotation>, known: Quotation | undefined): Partial<Quotation> {
  return known ? { ...known, ...own, author: known.author } : own;
}

/** A saying is the same one with or without its full stop. */
export function quotationKey(text: string): string {
  return wordingKey(text).replace(/[.!]$/, '');
}

function unplayable(text: string): string | undefined {
  if ([...text].length > LIMITS.quotationLength) return skipText.long;
  return /[A-Za-z]/.test(text.normalize('NFD')) ? undefined : skipText.noLetters;
}

function detailsOf(entry: Entry): Partial<Quotation> {
  const details: Partial<Quotation> = {};
  for (const [field, most] of DETAIL_LENGTHS) {
    const characters = [...(entry[field] ?? '')];
    if (characters.length > most)
      details[field] = `${characters
        .slice(0, most - 1)
        .join('')
        .trimEnd()}…`;
    else if (characters.length > 0) details[field] = entry[field];
  }
  return details;
}
