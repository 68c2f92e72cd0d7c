import { polyphonic, pinyin as readings } from 'pinyin-pro';
import { languageOf, type SayingLanguage } from '../../../shared/languages.ts';
import { scriptOf } from '../../../shared/letters.ts';
import { LIST_LANGUAGES, type SentQuotation } from '../../../shared/lists.ts';
import { hanOf, isPinyinOf, syllablesOf, withoutTones } from '../../../shared/written-pinyin.ts';
import { wordingKey } from '../../games/quote/text.ts';
import { allBuiltInQuotations } from '../built-in/quotations.ts';
import { share } from './entry.ts';

/** The detector reads about this many sayings' worth of text, so they are taken from all over the list. */
const SAMPLE_SIZE = 24;
/** How far another language must score above English, or above Malay. */
const LEAD = { en: 0.09, ms: 0.04 };

/** A saying is the same one with or without its full stop. */
export function quotationKey(text: string): string {
  return wordingKey(text).replace(/[.!。]$/, '');
}

let builtIn: Map<string, SentQuotation> | undefined;

export function knownSaying(text: string, key = quotationKey(text)): SentQuotation | undefined {
  builtIn ??= new Map(allBuiltInQuotations().map((one) => [quotationKey(one.text), one]));
  return builtIn.get(key);
}

/** The language of texts in A to Z. A few short idioms say little, so English has the benefit of the doubt. */
async function detectLanguage(texts: string[]): Promise<SayingLanguage> {
  if (texts.length === 0) return 'en';
  const { eld } = await import('eld/extrasmall');
  const sample = texts.filter((_, at) => at % Math.ceil(texts.length / SAMPLE_SIZE) === 0).join('\n');
  const result = eld.detect(sample);
  const { en = 0, ms = 0, ...others } = result.getScores();
  const best = Math.max(0, ...Object.values(others));
  if (ms > en + LEAD.ms && ms > best - LEAD.ms) return 'ms';
  const lead = sample.length < 100 ? LEAD.en : LEAD.en / 3;
  return result.isReliable() && sample.length >= 15 && best > en + lead ? 'und' : 'en';
}

/**
 * Gives each saying its language, and each Chinese one its pinyin. The script decides first, then a built-in
 * saying's own language, then `chosen`, then what the saying came with, and last what the list seems to be in.
 */
export async function withLanguages<Saying extends SentQuotation>(
  quotes: readonly Saying[],
  chosen?: SayingLanguage,
  known = quotes.map(({ text }) => knownSaying(text)),
): Promise<Saying[]> {
  const scripts = quotes.map(({ text }) => scriptOf(text));
  const said = quotes.map(({ language }, at) => {
    const script = scripts[at];
    if (script === 'zh' || script === 'ta') return script;
    return [known[at] && languageOf(known[at]), chosen, language].find(
      (one) => one && LIST_LANGUAGES.includes(one),
    );
  });
  const inAToZ = quotes.filter((_, at) => scripts[at] === 'latin').map(({ text }) => text);
  const detected = said.every(Boolean) ? 'en' : await detectLanguage(inAToZ);
  return quotes.map((quotation, at) => {
    const { language: _, pinyin: __, ...rest } = quotation;
    const language = said[at] ?? detected;
    const pinyin = language === 'zh' ? pinyinOf(quotation) : undefined;
    return { ...rest, ...(language !== 'en' && { language }), ...(pinyin && { pinyin }) } as Saying;
  });
}

/** The list's own if it fits, else a built-in saying's, else the dictionary's, which lacks the rarest characters. */
export function pinyinOf({ text, pinyin = '', was }: SentQuotation): string | undefined {
  const characters = hanOf(text);
  const usual = knownSaying(text)?.pinyin?.split(' ') ?? readings(text, { type: 'array', nonZh: 'removed' });
  const isWhole = usual.length === characters.length;
  const own = isPinyinOf(text, pinyin) ? syllablesOf(pinyin) : [];
  const isReading = (syllable: string, at: number): boolean =>
    polyphonic(characters[at] ?? '', { type: 'array' })
      .flat()
      .some((one) => withoutTones(one) === withoutTones(syllable));
  // A teacher may know a rare reading, but beside a text that was just changed, it is left over from the old one.
  if (own.length === 0 || (isWhole && share(own, isReading) < (was === undefined ? 0.5 : 1)))
    return isWhole ? usual.join(' ') : undefined;
  const hasTones = own.some((syllable) => withoutTones(syllable) !== syllable);
  return own
    .map((syllable, at) => (!hasTones && withoutTones(usual[at] ?? '') === syllable ? usual[at] : syllable))
    .join(' ');
}
