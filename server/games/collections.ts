import { languageOf, languageOfNote, type SayingLanguage } from '../../shared/languages.ts';
import type { Content, Quotation } from './game.ts';
import { memoize } from './memoize.ts';

const byLanguage = memoize((list: readonly Quotation[]) => {
  const groups = new Map<SayingLanguage, Quotation[]>();
  for (const one of list) groups.get(languageOf(one))?.push(one) ?? groups.set(languageOf(one), [one]);
  return groups;
});

export function inLanguage(list: readonly Quotation[], language: SayingLanguage): readonly Quotation[] {
  return byLanguage(list).get(language) ?? [];
}

/** The server's list, unless a language is asked for: then its sayings in that language, or else the built-in ones. */
export function sayingsIn({ quotations, builtIn }: Content, language?: SayingLanguage): readonly Quotation[] {
  if (!language) return quotations;
  const own = inLanguage(quotations, language);
  return own.length > 0 ? own : inLanguage(builtIn, language);
}

export function hasOwnList({ quotations, builtIn }: Content): boolean {
  const english = inLanguage(builtIn, 'en');
  return (
    quotations.length !== english.length || quotations.some(({ text }, at) => text !== english[at]?.text)
  );
}

const asSet = memoize((vocabulary: readonly string[]) => new Set(vocabulary));

export function isKnownWord(vocabulary: readonly string[], word: string): boolean {
  return asSet(vocabulary).has(word.toUpperCase());
}

/**
 * The built-in sayings that wrong choices for a note may come from. There are none if the note is not in its saying's
 * language, or that has no collection: the right choice would be told at a glance.
 */
export function decoysFor(
  note: string,
  saying: Quotation,
  { builtIn, vocabulary }: Content,
): readonly Quotation[] {
  const language = languageOf(saying);
  const words = note.toUpperCase().match(/[A-Z]+/g) ?? [];
  const looksEnglish = 2 * words.filter((word) => isKnownWord(vocabulary, word)).length > words.length;
  const isOwn = languageOfNote(note, saying, 'und') === language;
  const isOtherLatin = (language === 'en' && !looksEnglish) || (language === 'ms' && looksEnglish);
  return isOwn && !isOtherLatin ? inLanguage(builtIn, language) : [];
}
