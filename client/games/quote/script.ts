import { nothing } from 'lit-html';
import { quoteText } from '#text/quote.ts';
import { ALPHABET, type QuoteView, VOWELS, type Writing } from '../../../shared/games/quote.ts';
import { baseLetter } from '../../../shared/letters.ts';
import { lazily } from '../../ui/lazily.ts';
import type { Content } from '../../ui/parts.ts';
import type { Answer } from './answer.ts';
import type { Measures } from './layout.ts';

/** What a set of keys is drawn from. */
interface KeyParts {
  view: QuoteView;
  answer?: Answer;
  letterKey(letter: string): Content;
  press(typed: string): unknown;
  /** Solve, or Erase and Check. */
  actions: Content;
}

/** How a board in one way of writing is shown and played. */
export interface Script {
  /** For its letters, if that is not the saying's language. */
  lang?: string;
  vowels: readonly string[];
  keyOf(typed: string): string | null;
  /** Puts a press into a solution, and returns anything that the child should be told. */
  write(answer: Answer, typed: string, view: QuoteView): string;
  keys(parts: KeyParts): Content;
  measures?: Measures;
  /** The inside of a tile or a key. */
  face?(text: string): Content;
  /** What is drawn over a word of the board. `marks` says which of its tiles are punctuation. */
  over?(view: QuoteView, at: number, marks: boolean[]): Content;
  /** Drawn after the board while a solution is being written. */
  input?(press: KeyParts['press']): Content;
}

const LATIN: Script = {
  vowels: VOWELS,
  keyOf: baseLetter,
  // Spaces, punctuation and letters that show are passed over, so typing the whole saying works too.
  write(answer, typed, { board, revealed }) {
    const letter = baseLetter(typed);
    if (letter === null) return `${board} /'"-`.includes(typed) ? '' : quoteText.lettersOnly;
    if (revealed.includes(letter)) return quoteText.alreadyShowing(letter);
    answer.type(letter);
    return '';
  },
  keys: ({ letterKey, actions }) => [ALPHABET.map(letterKey), actions],
};

const SCRIPTS = {
  pinyin: lazily(async () => (await import('./pinyin.ts')).loadPinyin(LATIN)),
  tamil: lazily(async () => (await import('./tamil.ts')).loadTamil()),
};

/** Undefined until it has loaded. */
export function scriptOf({ script }: Writing): Script | undefined {
  return script ? SCRIPTS[script].get() : LATIN;
}

export function waitingFor({ script }: Writing): Content {
  return script ? SCRIPTS[script].waiting() : nothing;
}
