import { LIMITS } from '../../../shared/limits.ts';
import { share } from './entry.ts';
import type { Line } from './line.ts';
import { couldBeName, endsLikeSentence, looksLikeCredit, looksLikeName } from './names.ts';
import { endsSentence, opensQuotation, unwrap } from './tidy.ts';

/** The lines that are nothing but an author, and whether each credits the quotation before it or after. */
export function findAuthorLines(lines: Line[]): Map<Line, 'before' | 'after'> {
  const authors = new Map<Line, 'before' | 'after'>();
  const last = lines.at(-1);
  const endsWithCredit = last?.kind === 'heading' && lines.at(-2)?.kind === 'text';
  for (const [at, line] of lines.entries()) {
    const previous = lines[at - 1];
    if (previous?.kind !== 'text' || authors.has(previous)) continue;
    const next = lines[at + 1];
    const closesBlock = !line.afterGap && next?.afterGap !== false;
    const isAuthor =
      line.kind === 'heading'
        ? looksLikeCredit(line.text) &&
          (previous.inBlockquote ? closesBlock || endsWithCredit : closesBlock && endsWithCredit)
        : line.kind === 'text' && creditsPrevious(line, previous, next);
    if (isAuthor) authors.set(line, 'before');
  }
  return authors.size > lines.length / 4 ? authors : new Map([...alternatingNames(lines), ...authors]);
}

function creditsPrevious(line: Line, previous: Line, next: Line | undefined): boolean {
  const { text, marker } = line;
  const isLike = (other?: Line): boolean => other?.marker === marker && other.indent === line.indent;
  const isWrapped = endsQuotation(previous.text);
  if (marker === '') {
    const signed = /^by (.*)|^\((.*)\)$/i.exec(text);
    if (signed) return looksLikeCredit(signed[1] ?? signed[2] ?? '') && !endsLikeSentence(signed[1] ?? '');
    const isName =
      looksLikeName(text) ||
      (line.indent > previous.indent && couldBeName(text)) ||
      (looksLikeCredit(text) && /^[^ ,]+ \p{Lu}/u.test(text));
    const endsEntry = !next || next.afterGap || opensQuotation(next.text);
    return isWrapped && !line.afterGap && endsEntry && isName && !endsLikeSentence(text);
  }
  if (!/^[-–—―~]/.test(marker)) return line.indent > previous.indent && looksLikeName(text);
  // A dash among others like it, or after a bullet's indented second line, is a bullet.
  if (isLike(previous) || (isLike(next) && !(isWrapped && looksLikeCredit(text)))) return false;
  if (marker === '- ' && previous.indent > line.indent && !looksLikeName(text)) return false;
  if (looksLikeCredit(text)) return looksLikeName(text) || !endsLikeSentence(text) || marker !== '- ';
  if (line.afterGap) return false;
  if (marker === '- ') return couldBeName(text) && (isWrapped || endsSentence(previous.text));
  return couldBeName(text) || isWrapped || line.indent > previous.indent;
}

/** A line that is too long to play may have been cut before its closing mark. */
function endsQuotation(text: string): boolean {
  const isCut = opensQuotation(text) && text.length > LIMITS.quotationLength;
  return isCut || unwrap(text) !== text || /[.!?][”»]$/.test(text);
}

/** Names with no mark at all count only where they take turns with quotations throughout. */
function alternatingNames(lines: Line[]): [Line, 'before' | 'after'][] {
  const texts = lines.filter(({ kind }) => kind === 'text');
  const isName = texts.map(({ text }) => looksLikeName(text.replace(/:$/, '')) && !endsLikeSentence(text));
  const names = texts.filter((_, at) => isName[at]);
  const takeTurns = share(isName, (name, at) => name !== isName[at - 1]) >= 0.85;
  const hasFullNames = share(names, ({ text }) => text.includes(' ')) >= 0.3;
  if (names.length < 2 || !takeTurns || !hasFullNames) return [];
  const side = isName[0] && !isName.at(-1) ? 'after' : 'before';
  return names.map((line) => [line, side]);
}
