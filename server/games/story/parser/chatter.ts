import type { Dictionary } from './dictionary.ts';
import { OTHER_VERBS, VERBS } from './english.ts';
import { type Phrase, phraseOf } from './phrase.ts';
import { wordSet } from './words.ts';

// Only a player's words are read this way. An author may mean every word of "open door slowly".

/** What comes before a guess at a secret. "I" and the articles have gone already. */
const GUESS =
  /^((think|bet|know) )?(it is|is it|its|you are|youre|said|((\w+ )?(name|word|words|password|code|answer) (is|are)))( called)? /;
const LEAD_IN =
  /^((and|first|next|we|should|must|have to|am gonna|im|am|(want|wont) too?|why dont (i|we|you)|(how|what) about|take(?= closer look)) )+/;
/** It means "leave" where a room can be left, and otherwise it is still climbing. */
const CLIMBING_OUT = /^climb out( of .*)?$/;
const WONDERING = /^(what is|whats|who is|whos) /;
const ASIDES = wordSet(
  'again together closer closely carefully gently softly quietly slowly quickly pleas plese plees pleez pleese',
);

/** "is it a comb" as "say comb". */
export function asGuess({ spoken }: Phrase): Phrase | undefined {
  const text = spoken.join(' ');
  return GUESS.test(text) ? phraseOf(text.replace(GUESS, 'say ')) : undefined;
}

/** "go look at the cake again" as "look at cake". Undefined if there is nothing to leave out. */
export function withoutChatter({ spoken }: Phrase, { entries }: Dictionary): Phrase | undefined {
  const matters = (word: string): boolean =>
    !ASIDES.has(word) || entries.some(({ phrase }) => phrase.words.includes(word));
  const [first = '', ...rest] = spoken
    .join(' ')
    .replace(LEAD_IN, '')
    .replace(WONDERING, 'look ')
    .split(' ')
    .filter(matters);
  const goesAndDoes = first === 'go' && isVerb(rest[0] ?? '');
  const text = (goesAndDoes ? rest : [plainVerb(first), ...rest]).join(' ').replace(CLIMBING_OUT, 'climb');
  return text === '' || text === spoken.join(' ') ? undefined : phraseOf(text);
}

function isVerb(word: string): boolean {
  return VERBS.has(word) || OTHER_VERBS.has(word);
}

/** "looking", "taking" and "digging" as "look", "take" and "dig". */
function plainVerb(word: string): string {
  if (!word.endsWith('ing') || isVerb(word)) return word;
  const stem = word.slice(0, -3);
  return [`${stem}e`, stem, stem.replace(/(.)\1$/, '$1')].find(isVerb) ?? word;
}
