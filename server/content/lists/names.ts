import { endsSentence, wordCount } from './tidy.ts';

const words = (list: string): Set<string> => new Set(list.split(' '));

const PARTICLES = words(
  'of the and de del della di da do dos du la le van von der den ter bin ibn al el y e &',
);
/** Capitals alone do not make a name of "Be Kind" or "NEVER GIVE UP". */
const NEVER_IN_NAMES = words(
  "is are am be was it its it's you your yourself we our me my not no yes never always don't can " +
    'that this what why how when if but because to up keep try just now today again please nothing everything',
);
const NAMELESS =
  /^(?:(?:author )?unknown(?: author)?|anon(?:ymous|\.)?|traditional|(?:\S+ ){0,2}proverb)\.?$/i;

export function isNameless(text: string): boolean {
  return NAMELESS.test(text) && !/^(a|an|the|this|that) /.test(text);
}

/** "Maya Angelou", "J.K. Rowling", "Leonardo da Vinci" or "Chinese proverb". */
export function looksLikeName(text: string): boolean {
  if (text.length > 60) return false;
  if (isNameless(text)) return true;
  const parts = text.split(' ');
  const isCapitalised = (word: string): boolean =>
    /^(?:\p{Ll}{1,2}['’-])?[\p{Lu}\p{Lo}][\p{L}\p{M}.'’-]*$/u.test(word) &&
    !NEVER_IN_NAMES.has(word.toLowerCase().replace('’', "'").replace(/\.$/, ''));
  const isInside = (at: number): boolean => at > 0 && at < parts.length - 1;
  return (
    parts.length <= 7 &&
    parts.every((word, at) => isCapitalised(word) || (isInside(at) && PARTICLES.has(word)))
  );
}

/** A name, perhaps followed by a book, a verse, a date or a note. */
export function looksLikeCredit(text: string): boolean {
  const [name = ''] = text
    .replace(/^(attributed to|after|from) /i, '')
    .split(/ ?[,(:;/[]| [-–—|"“\d\p{So}]/u, 1);
  return looksLikeName(name);
}

/** Short enough for a name typed without capitals. */
export function couldBeName(text: string): boolean {
  return wordCount(text) <= 4 && /\p{L}/u.test(text) && !endsSentence(text);
}

/** Ends with a full stop that no initial or "Jr." explains. */
export function endsLikeSentence(credit: string): boolean {
  return endsSentence(credit) && !/(\b\p{Lu}|\b[JS]r|\bAnon)\.$/u.test(credit);
}

/** Says that it is a list, or introduces one. */
export function looksLikeTitle(text: string): boolean {
  if (wordCount(text) > 10 || endsSentence(text)) return false;
  const namesList = /\b(quotes|quotations|sayings|proverbs|idioms|citations|zitate|refranes|frases)\b/i;
  return text.endsWith(':') || (namesList.test(text) && !/\b(is|are|was|were|have|can)\b|["“]/i.test(text));
}
