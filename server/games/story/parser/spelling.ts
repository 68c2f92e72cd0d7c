import { doubleMetaphone } from 'double-metaphone';
import { distance as editsBetween } from 'fastest-levenshtein';

// All that the parser knows of misspelling. `mendSpelling` chooses among words, and the rest judge one pair.

export { editsBetween };

// What each slip costs, where 1 is a letter changed for an unlike one.
// They were fitted to real misspellings: `npm run measure:parser` shows what a change does.
const COST = {
  finalE: 0.15,
  doubled: 0.25,
  plural: 0.3,
  vowel: 0.45,
  swapped: 0.45,
  firstLetter: 0.45,
  alike: 0.55,
  gap: 0.72,
};
const SOUNDS_SAME_BONUS = 0.08;
/** The most that a mend may cost for each letter after the first, and how far it must beat the runner-up. */
const LIMIT = 0.365;
const MARGIN = 0.02;

const VOWELS = 'aeiouy';

const ALIKE = ['ckq', 'csz', 'gj', 'bd', 'bp', 'dt', 'mn', 'fv', 'gk', 'uw', 'pq', 'lr'];

function replaceCost(a: string, b: string): number {
  if (a === b) return 0;
  if (VOWELS.includes(a) && VOWELS.includes(b)) return COST.vowel;
  return ALIKE.some((group) => group.includes(a) && group.includes(b)) ? COST.alike : 1;
}

/** The cost of the letter at `at` being in one word and not the other. */
function gapCost(word: string, at: number): number {
  const letter = word.charAt(at);
  if (letter === word[at - 1] || (letter === 'c' && word[at + 1] === 'k')) return COST.doubled;
  if (letter === 's' && at === word.length - 1) return COST.plural;
  if (letter === 'e' && at === word.length - 1) return COST.finalE;
  return VOWELS.includes(letter) ? COST.vowel : COST.gap;
}

/** Edit distance, with the slips that children make costing less. No library weighs edits by their neighbours. */
function slipDistance(typed: string, word: string): number {
  const width = word.length + 1;
  const costs = new Float32Array((typed.length + 1) * width);
  const at = (row: number, column: number): number =>
    row < 0 || column < 0 ? 99 : (costs[row * width + column] ?? 99);
  for (let row = 0; row <= typed.length; row++) {
    for (let column = row === 0 ? 1 : 0; column <= word.length; column++) {
      const swapped = typed[row - 1] === word[column - 2] && typed[row - 2] === word[column - 1];
      costs[row * width + column] = Math.min(
        at(row - 1, column) + gapCost(typed, row - 1),
        at(row, column - 1) + gapCost(word, column - 1),
        at(row - 1, column - 1) + replaceCost(typed.charAt(row - 1), word.charAt(column - 1)),
        swapped ? at(row - 2, column - 2) + COST.swapped : 99,
      );
    }
  }
  return at(typed.length, word.length);
}

function unlikeness(typed: string, sounds: string[], word: string): number {
  const wordSounds = doubleMetaphone(word);
  // Children nearly always get the first sound right.
  const startsAlike = typed[0] === word[0] || sounds[0]?.[0] === wordSounds[0][0];
  const cost = slipDistance(typed, word) + (startsAlike ? 0 : COST.firstLetter);
  const soundsSame = wordSounds.some((sound) => sound !== '' && sounds.includes(sound));
  return cost / ((typed.length + word.length) / 2 - 1) - (soundsSame ? SOUNDS_SAME_BONUS : 0);
}

/** The meaning of the one spelling that `typed` is clearly an attempt at. Digits are never mended. */
export function mendSpelling<Meaning>(
  typed: string,
  spellings: Iterable<[string, Meaning]>,
): Meaning | undefined {
  if (typed.length < 2 || /\d/.test(typed)) return undefined;
  const sounds = doubleMetaphone(typed);
  const scored = [...spellings]
    .filter(([word]) => word.length > 1 && !/\d/.test(word) && Math.abs(word.length - typed.length) <= 6)
    .map(([word, meaning]) => ({ meaning, score: unlikeness(typed, sounds, word) }))
    .sort((a, b) => a.score - b.score);
  const [best] = scored;
  const rival = scored.find(({ meaning }) => meaning !== best?.meaning);
  return best && best.score <= LIMIT && (rival?.score ?? 1) - best.score >= MARGIN ? best.meaning : undefined;
}

const MOST_EDITS = 3;

/** Whether a name is worth offering to `mendSpelling`, where there are many to choose from. */
export function isCloseName(typed: string, name: string): boolean {
  const edits = Math.min(editsBetween(typed, name), editsBetween(`${typed}s`, name));
  if (edits <= Math.max(1, typed.length / 3)) return true;
  const sorted = (word: string): string => [...word].sort().join('');
  return (
    edits <= MOST_EDITS && edits < typed.length && (sorted(typed) === sorted(name) || soundAlike(typed, name))
  );
}

/** For a word of a password, which is never mended. */
export function isNearMiss(typed: string, word: string): boolean {
  const edits = editsBetween(typed, word);
  return edits <= Math.max(1, word.length / 4) || (soundAlike(typed, word) && edits <= word.length / 2);
}

function soundAlike(one: string, other: string): boolean {
  return doubleMetaphone(one)[0] === doubleMetaphone(other)[0];
}
