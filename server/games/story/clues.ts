import type { Entry } from './parser/dictionary.ts';
import { spelling } from './parser/phrase.ts';
import { commandWords } from './parser/words.ts';

/**
 * What a player has to learn before typing this command: its codes, its password or its nouns.
 * Each comes as a list of texts, any of which is a clue to it.
 */
export function keysTo({ command, password, objects, phrase }: Entry): string[][] {
  if (command.madeFrom?.length) return command.madeFrom;
  if (password) return [[password.join(' ')]];
  return objects.length > 0 ? objects.map(namesOf) : [[phrase.core.join(' ')]];
}

/** Whether the text has these words in a row, or all their letters in a row (as in "P-L-U-M"). */
export function mentions(text: string, key: string): boolean {
  const wanted = spelling(commandWords(key));
  // Split at punctuation, or the numbers in "30, 40" would run together.
  return text
    .split(/[,.;:!?+]/)
    .concat(text)
    .some((part) => {
      const words = commandWords(part);
      return words.some((_, from) => {
        let run = '';
        for (let to = from; to < words.length && wanted.startsWith(run); to++) {
          run += words[to];
          if (run === wanted || run === `${wanted}s`) return true;
        }
        return false;
      });
    });
}

/** "brass bell" may be called just "bell". */
export function namesOf(noun: string): string[] {
  return [noun, ...noun.split(' ').slice(1).slice(-1)];
}
