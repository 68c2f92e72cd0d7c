import { isSecret } from '../story.ts';
import type { Dictionary } from './dictionary.ts';
import {
  DIRECTIONS,
  OTHER_VERBS,
  PERSON_PRONOUNS,
  PREPOSITIONS,
  THING_PRONOUNS,
  VERBS,
  waysToSay,
} from './english.ts';
import { fromWords, type Phrase, spelling } from './phrase.ts';
import type { Sight } from './sight.ts';
import { editsBetween, isCloseName, mendSpelling } from './spelling.ts';

// Each function here mends only toward what the player can see, and returns undefined if it changed nothing.

/** Not `quit` or `undo`: a guess must never end the game or take a move back. */
const MENDABLE_GENERAL = ['help', 'commands', 'look', 'inventory', 'map', 'hint', 'again'];

const LONG_VERB = 5;

export function isKnownVerb({ core: [first = ''] }: Phrase, { entries }: Dictionary, sight: Sight): boolean {
  return (
    VERBS.has(first) ||
    OTHER_VERBS.has(first) ||
    sight.onwardVerbs.includes(first) ||
    entries.some((entry) => entry.phrase.core[0] === first)
  );
}

export function mendNouns(phrase: Phrase, dictionary: Dictionary, sight: Sight): Phrase | undefined {
  const runs: string[][] = [[]];
  for (const word of phrase.rest) {
    if (PREPOSITIONS.has(word)) runs.push([word], []);
    else runs.at(-1)?.push(word);
  }
  const rest = runs.flatMap((run) => mendName(run, dictionary, sight) ?? run);
  const verb = phrase.core.slice(0, phrase.core.length - phrase.rest.length);
  return rest.join() === phrase.rest.join() ? undefined : fromWords([...verb, ...rest]);
}

export function mendVerb(
  { core: [first = '', ...rest] }: Phrase,
  dictionary: Dictionary,
  sight: Sight,
): Phrase | undefined {
  if (rest.length === 0 || dictionary.nouns.findWhole([first])) return undefined;
  const meanings = new Set(
    dictionary.entries.flatMap(({ command, phrase }) => (isSecret(command) ? [] : [phrase.verb])),
  );
  const ways = [...meanings, ...sight.onwardVerbs].flatMap(waysToSay).map((way) => way.split(' '));
  // "pik up": the word after it must already be right.
  const verbs = ways.flatMap(([verb = '', particle]) =>
    verb.length > 2 && (!particle || rest.includes(particle)) ? [verb] : [],
  );
  const mended = mendSpelling(first, selfNamed(verbs));
  return mended === undefined ? undefined : fromWords([mended, ...rest]);
}

/** For `otherwise`, which takes any verb: one letter away from a long one. */
export function mendAnyVerb({ core: [first = '', ...rest] }: Phrase): Phrase | undefined {
  const near = [...VERBS.keys(), ...OTHER_VERBS].find(
    (verb) => verb.length >= LONG_VERB && verb[0] === first[0] && editsBetween(verb, first) === 1,
  );
  return near && rest.length > 0 ? fromWords([near, ...rest]) : undefined;
}

/** A word on its own may be a thing, a general command, or a command of one word. */
export function mendLoneWord(
  { core }: Phrase,
  { nouns, entries }: Dictionary,
  sight: Sight,
): Phrase | undefined {
  if (
    nouns.findWhole(core) ||
    nouns.isProse(spelling(core)) ||
    (core.length > 1 && nouns.find(core.slice(-1)))
  )
    return undefined;
  const short = entries.flatMap(({ command, phrase }) =>
    !isSecret(command) && phrase.core.length === 1 ? phrase.core : [],
  );
  const words = selfNamed([...MENDABLE_GENERAL, ...sight.onwardVerbs, ...short]);
  const mended = mendSpelling(spelling(core), [...nouns.spellingsOf(sight.visible), ...words]);
  return mended === undefined ? undefined : fromWords(mended.split(' '));
}

function mendName(words: string[], dictionary: Dictionary, sight: Sight): string[] | undefined {
  const { nouns, fallbacks } = dictionary;
  const name = spelling(words);
  const ordinary = [THING_PRONOUNS, PERSON_PRONOUNS, PREPOSITIONS, DIRECTIONS].some((kind) => kind.has(name));
  // A word that the story itself uses is spelt as it was meant: "stairs" is no try at "chairs".
  if (name === '' || ordinary || nouns.find(words) || nouns.isProse(name)) return undefined;

  const all = nouns.spellingsOf(sight.visible);
  // A room full of scenery has a name that is a little like almost any word.
  const spellings = fallbacks.size > 0 ? all.filter(([other]) => isCloseName(name, other)) : all;
  const whole = mendSpelling(name, spellings);
  if (whole !== undefined) return whole.split(' ');
  // "dusty trunck"
  const [first = '', ...rest] = words;
  const tail =
    rest.length > 0 && (nouns.isProse(first) || nouns.findWhole([first]))
      ? mendName(rest, dictionary, sight)
      : undefined;
  return tail && [first, ...tail];
}

function selfNamed(words: string[]): [string, string][] {
  return words.map((word) => [word, word]);
}
