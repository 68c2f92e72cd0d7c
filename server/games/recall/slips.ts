import { isKnownWord } from '../collections.ts';
import { mendSpelling } from '../story/parser/spelling.ts';

/** Shorter words must be spelt exactly, or "now" would pass for "not". */
export const FORGIVEN_FROM = 5;
/** How a word is turned into its opposite. The two are spelt so alike that one would pass for a slip. */
const OPPOSITES: [RegExp, string][] = [
  [/^(un|in|im|il|ir|dis|mis|non)/, ''],
  [/^n/, ''],
  [/(not|nt|out|less)$/, ''],
  [/less$/, 'ful'],
  [/^(any|some|every)/, 'no'],
  [/^de/, 'in'],
];
/** Real words that a child who has the right one in mind may write for it. */
const SOUND_ALIKE = [
  'their there',
  'peace piece',
  'whole hole',
  'right write',
  'weather whether',
  'through threw',
  'would wood',
  'which witch',
  'where wear',
  'great grate',
  'break brake',
  'course coarse',
  'patience patients',
].map((words) => words.split(' '));

/** Whether `typed` is `word` misspelt. Another word of the upper-case `vocabulary` is not, as it says something else. */
export function isSlip(typed: string, word: string, vocabulary: readonly string[]): boolean {
  if (word.length < FORGIVEN_FROM || isOpposite(typed, word)) return false;
  if (
    stem(typed) === stem(word) ||
    SOUND_ALIKE.some((words) => words.includes(typed) && words.includes(word))
  )
    return true;
  return !isKnownWord(vocabulary, typed) && mendSpelling(typed, [[word, true]]) === true;
}

/** The same for a plural, and for a British and an American spelling. */
function stem(word: string): string {
  return word
    .replace(/(?<!s)s$/, '')
    .replace(/(?<=.{3})our/, 'or')
    .replace(/(?<=.{3})(ic|iz)(?=e|ing)/, 'is')
    .replace(/(?<=.{3})re$/, 'er')
    .replace(/(?<=.{4})ll/, 'l');
}

function isOpposite(a: string, b: string): boolean {
  const turns = (from: string, to: string): boolean =>
    OPPOSITES.some(([pattern, other]) => pattern.test(from) && from.replace(pattern, other) === to);
  return turns(a, b) || turns(b, a);
}
