import { isSecret } from '../story.ts';
import { asGuess } from './chatter.ts';
import type { Dictionary, Entry } from './dictionary.ts';
import { CODE_WORDS, PREPOSITIONS, VERBS } from './english.ts';
import { isSameName, keyedNumber, type Phrase, spelling, withoutClosers } from './phrase.ts';
import type { Sight } from './sight.ts';
import { editsBetween, isNearMiss } from './spelling.ts';
import { wordSet } from './words.ts';

const PASSWORD_VERBS = wordSet('say type enter use talk');
const SHORTEST_SLIP = 4;

/** "say banana" for a secret that its author wrote as "banana", "enter banana" or "the password is banana". */
export function saidAloud({ entries, nouns }: Dictionary, { core }: Phrase): Entry | undefined {
  const bare = (words: string[]): string[] => {
    const said = ['say', 'type', 'enter'].includes(VERBS.get(words[0] ?? '') ?? '') ? words.slice(1) : words;
    return said.slice(
      Math.max(
        0,
        said.findIndex((word) => !CODE_WORDS.has(word)),
      ),
    );
  };
  const said = bare(core);
  if (said.length === 0 || (said.length === core.length && nouns.findWhole(said))) return undefined;
  return entries.find(
    ({ command, password, phrase }) =>
      isSecret(command) && !password && spelling(bare(phrase.core)) === spelling(said),
  );
}

export function givesPassword(
  phrase: Phrase,
  { password, objects: [target] }: Entry,
  { nouns }: Dictionary,
): boolean {
  if (!password || !spelling(phrase.words).includes(spelling(password))) return false;
  const isTarget = (words: string[]): boolean => {
    const noun = nouns.find(words);
    return words.length === 0 || (target ? isSameName(noun ?? words.join(' '), target) : noun !== undefined);
  };
  const keyed = keyedNumber(phrase);
  if (keyed?.digits === spelling(password)) return isTarget(keyed.target);

  // Said after a verb or alone, with nothing round it but politeness, "the password is" and who it is for.
  const verbless = PASSWORD_VERBS.has(phrase.verb) ? [phrase.rest, phrase.spoken.slice(1)] : [];
  return [phrase.words, phrase.spoken, phrase.core, ...verbless].some((words) =>
    words.some((_, from) => {
      const before = words.slice(0, from).filter((word) => !CODE_WORDS.has(word));
      const to = words.findIndex((_, end) => spelling(words.slice(from, end + 1)) === spelling(password)) + 1;
      if (to <= from) return false;
      const [, joiner, ...after] = withoutClosers(words.slice(to - 1));
      const addressed =
        before.length === 0 ||
        (phrase.verb === 'talk' && words === phrase.rest && nouns.find(before) !== undefined);
      return (
        addressed &&
        (joiner === undefined || (PREPOSITIONS.has(joiner) && joiner !== 'about' && isTarget(after)))
      );
    }),
  );
}

export function isGuess(phrase: Phrase): boolean {
  const isSaid = ['say', 'type'].includes(phrase.verb) && phrase.rest.length > 0;
  return isSaid || keyedNumber(phrase) !== undefined || asGuess(phrase) !== undefined;
}

/** Whether it is a slip in spelling a password that would work now. A number has no near miss. */
export function nearlyGivesPassword(phrase: Phrase, { entries }: Dictionary, sight: Sight): boolean {
  const { core, rest, verb } = asGuess(phrase) ?? phrase;
  const words = (PASSWORD_VERBS.has(verb) ? rest : core).filter((word) => !CODE_WORDS.has(word));
  const cut = words.findLastIndex((word) => PREPOSITIONS.has(word));
  const tries = [words, words.slice(0, Math.max(0, cut))];
  return entries.some((entry) => {
    const { password = [] } = entry;
    const wanted = spelling(password);
    // "red giraffe" is a wrong colour, and no slip for "green giraffe".
    const isNear = (tried: string[]): boolean =>
      tried.length === password.length
        ? tried.every((word, at) => isNearMiss(word, password[at] ?? ''))
        : editsBetween(spelling(tried), wanted) <= 1;
    return (
      wanted.length >= SHORTEST_SLIP &&
      !/^\d/.test(wanted) &&
      tries.some((tried) => spelling(tried) !== wanted && isNear(tried)) &&
      (!isSecret(entry.command) || sight.changes(entry))
    );
  });
}

/** Whether a password that would work now is there, among words that are in its way. It is not taken, or a list of guesses would be. */
export function buriesPassword(phrase: Phrase, { entries }: Dictionary, sight: Sight): boolean {
  const text = ` ${phrase.words.join(' ')} `;
  const isOffered =
    isGuess(phrase) || phrase.core[0] === 'tell' || /^ (it|he|she|maybe|i think|think) /.test(text);
  return (
    isOffered &&
    !/ (not|or|isnt) /.test(text) &&
    entries.some(
      (entry) =>
        entry.password &&
        !entry.signs &&
        phrase.rest.length > entry.password.length + 1 &&
        text.includes(` ${entry.password.join(' ')} `) &&
        sight.changes(entry),
    )
  );
}
