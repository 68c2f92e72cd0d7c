import { skipText } from '../../../shared/text/en/list-faults.ts';
import { hasSureCredit } from './credits.ts';
import { share } from './entry.ts';
import type { Line } from './line.ts';
import { looksLikeTitle } from './names.ts';
import { endsSentence, opensQuotation, wordCount } from './tidy.ts';

/** What comes along when a page of quotations is copied. */
const PAGE_NOTE = /^(?:tags: .*|\d+ likes|https?:\S+)$/i;

/** The lines that seem to be about the list and not in it, each with the reason to show. */
export function findAsides(lines: Line[]): Map<Line, string> {
  const asides = new Map<Line, string>();
  const capitalsStandOut = share(lines, isCapitals) < 0.5;
  for (const [at, line] of lines.entries()) {
    if (line.kind === 'comment' || PAGE_NOTE.test(line.text)) asides.set(line, skipText.comment);
    if (line.kind !== 'text' || !line.afterGap || isMarked(line) || endsSentence(line.text)) continue;
    const below = lines.slice(at + 1, at + 4);
    const [next] = below;
    if (!next || hasSureCredit(line.text)) continue;
    const startsList =
      /^1\D/.test(next.marker) ||
      (below.length === 3 && below.every(({ marker }) => marker && marker === next.marker));
    const isHeading =
      (at === 0 && looksLikeTitle(line.text)) ||
      (wordCount(line.text) <= 6 && startsList) ||
      (wordCount(line.text) === 1 &&
        capitalsStandOut &&
        isCapitals(line) &&
        !next.afterGap &&
        !isMarked(next));
    if (isHeading) asides.set(line, skipText.heading);
  }
  return asides;
}

function isMarked({ marker, inBlockquote, text }: Line): boolean {
  return marker !== '' || inBlockquote || opensQuotation(text);
}

function isCapitals({ text }: Line): boolean {
  return /\p{Lu}/u.test(text) && !/\p{Ll}/u.test(text);
}
