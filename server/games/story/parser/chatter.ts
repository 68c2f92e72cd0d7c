import type { Dictionary } from './dictionary.ts';
import { OTHER_VERBS, VERBS } from './english.ts';
import { type Phrase, phraseOf } from './phrase.ts';
import { wordSet } from './words.ts';

// Only a player's words are read this way. An author may mean every word of "open door slowly".

/** What comes before a guess at a secret. "I" and the articles have gone already. */
const GUESS =
  /^((think|bet|know) )?(it is|is it|its|you are|youre|said|((\w+ )?(name|word|words|password|code|answer) (is|are)))( called)? /;
const LEAD_IN =
  /^((and|first|next|we|should|must|have to|am gonna|(want|wont) too?|why dont (i|we|you)|(how|what) about|take(?= closer look)) )+/;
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
  const words = spoken.join(' ').replace(LEAD_IN, '').replace(WONDERING, 'look ').split(' ').filter(matters);
  const [first, second = ''] = words;
  const goesAndDoes = first === 'go' && (VERBS.has(second) || OTHER_VERBS.has(second));
  const text = words.slice(goesAndDoes ? 1 : 0).join(' ');
  return text === '' || text === spoken.join(' ') ? undefined : phraseOf(text);
}
