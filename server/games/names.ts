import { LIMITS } from '../../shared/limits.ts';

/** Characters that take up space and show nothing. */
const BLANK = /[\u115f\u1160\u2800\u3164\uffa0\u{1d159}]/gu;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}]/gu;
/** Invisible, but they choose a shape: a joiner in Persian or Sinhala, the parts of an emoji, a variant of a character. */
const SHAPING = new RegExp(
  [
    '(?<=(?![\\p{sc=Latin}\\p{sc=Greek}\\p{sc=Cyrillic}\\p{sc=Han}\\p{DI}])[\\p{L}\\p{M}])[\\u200c\\u200d\\u180b-\\u180f]',
    '(?<=[\\p{Extended_Pictographic}\\p{Emoji_Modifier}]\\ufe0f?)\\u200d(?=\\p{Extended_Pictographic})',
    '(?<=[\\p{Extended_Pictographic}\\p{sc=Han}])\\p{Variation_Selector}',
  ].join('|'),
  'uy',
);

/** Without whatever cannot be seen and changes nothing. A name with nothing to see is empty. */
export function tidyName(typed: string): string {
  const spaced = typed.replace(BLANK, ' ');
  const name = spaced
    .replace(INVISIBLE, (character, at) =>
      Object.assign(SHAPING, { lastIndex: at }).test(spaced) ? character : '',
    )
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .trim();
  return /[\p{L}\p{N}\p{S}\p{P}]/u.test(name) ? name : '';
}

/** What a reader takes it for: the same for any width or style of letter, and with nothing invisible. */
export function asRead(text: string): string {
  return text.replace(BLANK, ' ').replace(INVISIBLE, '').normalize('NFKC');
}

/** A second Sam becomes "Sam 2", so that they can be told apart. */
export function distinctName(name: string, taken: readonly string[]): string {
  const key = (one: string): string => asRead(one).toLowerCase();
  const used = new Set(taken.map(key));
  let candidate = name;
  for (let count = 2; used.has(key(candidate)); count++) {
    const suffix = ` ${count}`;
    candidate = [...name].slice(0, LIMITS.nameLength - suffix.length).join('') + suffix;
  }
  return candidate;
}
