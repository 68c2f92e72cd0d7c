import { stripVTControlCharacters } from 'node:util';
import { LIMITS } from '../../shared/limits.ts';
import type { Quotation } from '../games/game.ts';
import { lettersIn, wordingKey } from '../games/quote/text.ts';
import { UserError } from '../user-error.ts';
import { builtInQuotations } from './built-in.ts';
import { readTextFile } from './text-file.ts';

export interface SkippedLine {
  line: number;
  text: string;
  reason: string;
}

export interface QuoteList {
  quotes: Quotation[];
  skipped: SkippedLine[];
}

/** The list in a file, or the built-in one without. */
export function loadQuoteList(path?: string): QuoteList {
  const builtIn = builtInQuotations();
  if (path === undefined) return { quotes: builtIn, skipped: [] };

  const list = parseQuoteList(readTextFile(path, LIMITS.listBytes), builtIn);
  if (list.quotes.length > LIMITS.listQuotations) {
    throw new UserError(`Cannot use ${path}: a list can hold up to ${LIMITS.listQuotations} quotations.`);
  }
  if (list.quotes.length === 0) {
    const [first] = list.skipped;
    const why = first ? `no line can be played (line ${first.line}: ${first.reason})` : 'it is empty';
    throw new UserError(`Cannot use ${path}: ${why}, so write one quotation on each line.`);
  }
  return list;
}

/** One quotation a line. A line that matches a known quotation takes on its author and meaning. */
export function parseQuoteList(source: string, known: readonly Quotation[]): QuoteList {
  const knownByKey = new Map(known.map((quotation) => [sayingKey(quotation.text), quotation]));
  const firstSeenOn = new Map<string, number>();
  const list: QuoteList = { quotes: [], skipped: [] };

  for (const [index, raw] of source.split('\n').entries()) {
    const text = tidy(raw);
    if (text === '') continue;
    const line = index + 1;
    const key = sayingKey(text);
    const earlier = firstSeenOn.get(key);
    const reason = unplayable(text) ?? (earlier && `it repeats line ${earlier}`);
    if (reason) {
      list.skipped.push({ line, text, reason });
      continue;
    }
    firstSeenOn.set(key, line);
    // One past the limit is enough for the caller to refuse the list.
    if (list.quotes.push({ ...knownByKey.get(key), text }) > LIMITS.listQuotations) break;
  }
  return list;
}

/** A saying is the same one with or without its full stop. */
function sayingKey(text: string): string {
  return wordingKey(text).replace(/[.!]$/, '');
}

function tidy(line: string): string {
  return stripVTControlCharacters(line)
    .normalize('NFC')
    .replace(/[\uFB00-\uFB06]/g, (ligature) => ligature.normalize('NFKC'))
    .replace(/(?!\u200d\p{Extended_Pictographic})\p{Cf}/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

function unplayable(text: string): string | undefined {
  if ([...text].length > LIMITS.quotationLength)
    return `it is longer than ${LIMITS.quotationLength} characters`;
  return lettersIn(text).length === 0 ? 'it has no letters from A to Z to uncover' : undefined;
}
