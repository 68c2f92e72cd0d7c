import { plainWords } from '../story/parser/words.ts';
import { type Marks, markWords, wordsOf } from './marking.ts';
import { FORGIVEN_FROM } from './slips.ts';

// Malay, and any other language in A to Z. With no word list to tell a slip from another word, only a swap or a
// doubling passes: one wrong letter makes "kemajuan" (progress) of "kemahuan" (will).

export function markInAToZ(saying: string, attempt: string): Marks {
  const wanted = wordsOf(saying).map(plainWords);
  // "lama2" is the usual short way to write "lama-lama".
  const given = plainWords(attempt).flatMap(
    (typed) =>
      wanted.find(([first, again]) => again?.endsWith(first?.slice(-2) ?? '') && typed === `${first}2`) ??
      typed,
  );
  return markWords(wanted, given, isSlip);
}

function isSlip(typed: string, word: string): boolean {
  if (word.length < FORGIVEN_FROM || /\d/.test(word)) return false;
  const single = (text: string): string => text.replace(/(.)\1/g, '$1');
  const isSwap = [...word].some(
    (letter, at) => typed === word.slice(0, at) + word.charAt(at + 1) + letter + word.slice(at + 2),
  );
  return single(typed) === single(word) || isSwap;
}
