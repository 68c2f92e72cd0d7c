import { hasSureCredit } from './credits.ts';
import { type Entry, sampleOf, share } from './entry.ts';
import { areDefinitions } from './meanings.ts';
import { closingMark } from './tidy.ts';

const outsideBrackets = ({ source }: RegExp): RegExp => new RegExp(`(?:${source})(?![^(（]*[)）])`, 'gu');
/** What a saying hardly ever has in it. */
const PLAIN = [
  / ?(?:[=＝]{1,2}>?|[-–]{1,2}>|[→⇒⟶➔➜➡]\uFE0F?) ?/u,
  /,? (?:bermaksud|bererti|ertinya|maksudnya) |(?<=["”’]) means /u,
].map(outsideBrackets);
const PUNCTUATION = [
  /(?<![曰\d]) ?[:：]-?(?![\d/]) ?/u,
  / [-–]{1,3}(?!>) ?|[-–] | ?(?:[—―－]|--)[-–—―－]* ?|(?<=[\p{sc=Han}\p{sc=Tamil}.])[-–](?=\p{L})/u,
].map(outsideBrackets);
/** Brackets at the end, a slash between two scripts, and in Chinese a mere space. */
const FAINT = [
  / ?[(（](?=[^()（）]+[)）][.。]?$)/gu,
  /(?<=[\p{sc=Han}\p{sc=Tamil}]\p{P}?) ?\/ ?(?=[A-Za-z])|(?<=[a-z]\p{P}?) ?\/ ?(?=[\p{sc=Han}\p{sc=Tamil}])/gu,
  /(?<=^\p{sc=Han}{4}) (?=.{6})|(?<=^【[^】]{1,40}】) ?|(?<=[\p{sc=Han}。]) (?=[A-Za-z]+ |比喻|形容|指)/gu,
];
const SEPARATORS = [...PLAIN, ...PUNCTUATION, ...FAINT];
export const MOST_PARTS = 4;

/** Never inside the quotation marks that open the text. */
function cut(text: string, separator: RegExp, most = 2): string[] {
  const from = Math.max(0, closingMark(text));
  const marks = [...text.matchAll(separator)]
    .filter(({ 0: mark, index }) => index > from && /\p{L}/u.test(text.slice(index + mark.length)))
    .slice(0, most - 1);
  return [undefined, ...marks].map((mark, at) => {
    const part = text.slice(mark ? mark.index + mark[0].length : 0, marks[at]?.index);
    return mark && /[(（]$/.test(mark[0]) ? part.replace(/[)）][.。]?$/, '') : part;
  });
}

export function separatorIn(text: string, among = SEPARATORS): RegExp | undefined {
  return among.find((separator) => cut(text, separator).length > 1);
}

/** Cuts the texts into parts, if most of them have the same. */
export function cutIntoParts(entries: Entry[]): Entry[] {
  // A colon marks where pinyin was taken out, so what follows is a part even if a meaning came later.
  const isOpen = ({ problem, meaning, pinyin, text }: Entry): boolean =>
    !problem && (!meaning || Boolean(pinyin && /：\P{L}?[A-Za-z]/u.test(text)));
  const open = sampleOf(entries.filter(isOpen));
  const sample = open.map(({ text }) => text);
  const shares = SEPARATORS.map((separator) => share(sample, (text) => separatorIn(text, [separator])));
  const usual = SEPARATORS.find((_, at) => (shares[at] ?? 0) >= Math.max(0.6, Math.max(...shares) * 0.8));
  // In a list with one usual separator, a colon or a dash is otherwise a saying's own.
  const accepted = usual ? [usual, ...PLAIN] : [...PLAIN, ...PUNCTUATION];
  const partsOf = (text: string, most: number): string[] => {
    const separator = separatorIn(text, accepted);
    return separator ? cut(text, separator, most) : [text];
  };
  const rows = sample.map((text) => partsOf(text, MOST_PARTS)).filter((parts) => parts.length > 1);
  const width = [4, 3].find((count) => share(rows, ({ length }) => length >= count) >= 0.7) ?? 2;

  const found = rows.length / (sample.length || 1);
  const isHabit = rows.length > 1 && found >= (usual && sample.length > 3 ? 0.6 : 0.8);
  const areMeanings =
    (found >= 0.3 && areDefinitions(rows.map(([, tail = '']) => tail))) ||
    share(open, ({ pinyin }) => pinyin) > 0.5;
  if (!areMeanings && (!isHabit || (width === 2 && share(sample, hasSureCredit) >= 0.5))) return entries;
  return entries.map((entry) => {
    const [text = '', ...parts] = isOpen(entry) ? partsOf(entry.text, width) : [];
    if (parts.length === 0) return entry;
    return { ...entry, text, parts: [...parts, ...(entry.parts ?? [])], whole: entry.whole ?? entry.text };
  });
}
