import type { listFaultText } from './text/en/list-faults.ts';
import type { pageRefusalText } from './text/en/page-refusals.ts';
import type { refusalText } from './text/en/refusals.ts';
import type { storyFaultText } from './text/en/story-faults.ts';

type Groups = typeof pageRefusalText | typeof refusalText;
type KeysOf<Union> = Union extends unknown ? keyof Union : never;
type ValuesOf<Union> = Union extends unknown ? Union[keyof Union] : never;

export type RefusalCode = KeysOf<Groups>;
export type RefusalKey = KeysOf<ValuesOf<Groups> | typeof listFaultText | typeof storyFaultText>;
export type Params = Record<string, string | number | undefined>;

export interface Refusal {
  ok: false;
  /** The kind of refusal, which many sentences share. */
  code: RefusalCode;
  /** In English. */
  message: string;
  /** Names the sentence, and `params` holds the values in it, so that a page can word it for itself. */
  reason: RefusalKey;
  params?: Params;
  /** The token may start working again, so it is worth keeping. */
  mayReturn?: true;
}

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === 'object' && value !== null && 'ok' in value && value.ok === false;
}

type Sentence = string | ((params: never) => string);
type Refusals<Text extends object> = {
  [Group in ValuesOf<Text> as KeysOf<Group> & string]: Group;
} extends infer ByReason
  ? {
      [Reason in keyof ByReason]: ByReason[Reason][Reason & keyof ByReason[Reason]] extends (
        params: infer Values,
      ) => string
        ? (params: Values) => Refusal
        : Refusal;
    }
  : never;

/** A refusal for each sentence, or a function that makes one where the sentence takes values. */
export function defineRefusals<Text extends Partial<Record<RefusalCode, Record<string, Sentence>>>>(
  text: Text,
): Refusals<Text> {
  const entries = Object.entries(text).flatMap(([code, sentences]) =>
    Object.entries(sentences).map(([reason, sentence]) => [
      reason,
      typeof sentence === 'string'
        ? { ok: false, code, message: sentence, reason }
        : (params: never) => ({ ok: false, code, message: sentence(params), reason, params }),
    ]),
  );
  return Object.fromEntries(entries);
}
