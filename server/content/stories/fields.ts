import { mendSpelling } from '../../games/story/parser/spelling.ts';
import { StoryError } from './error.ts';
import { type Field, quotable, type Value } from './yaml.ts';

export function fieldsOf(value: Value | undefined, what: string, example: string): Field[] {
  if (!value || (value.kind === 'text' && value.text === '')) return [];
  if (value.kind !== 'map') throw new StoryError(value.line, 'notFields', { what, example });
  return value.fields;
}

/** The fields of a map, by key. Any other key is an error. */
export function pickFields<Key extends string>(
  fields: Field[],
  keys: readonly Key[],
  what: string,
): Partial<Record<Key, Value>> {
  const picked: Partial<Record<Key, Value>> = {};
  for (const { key, line, value } of fields) {
    const known = keys.find((candidate) => candidate === key);
    if (known) {
      picked[known] = value;
      continue;
    }
    const near = mendSpelling(
      key.toLowerCase().slice(0, 40),
      keys.map((candidate): [string, string] => [candidate, candidate]),
    );
    if (near) throw new StoryError(line, 'misspeltKey', { key, what, near });
    throw new StoryError(line, 'unknownKey', { key, what, known: keys.join(', ') });
  }
  return picked;
}

export function textOf(value: Value, what: string): string {
  if (value.kind !== 'text') {
    const inBrackets = /:\s+[[{]/.test(value.source);
    throw new StoryError(value.line, 'valueIsNotText', { what, ...quotable(inBrackets ? value.source : '') });
  }
  if (value.text === '') throw new StoryError(value.line, 'valueIsEmpty', { what });
  if (/(?![\n\t])[\p{Cc}\p{Cs}]/u.test(value.text))
    throw new StoryError(value.line, 'valueHasControl', { what });
  return value.text;
}

/** One value, or a list of them. */
export function itemsOf(value: Value | undefined): Value[] {
  if (!value) return [];
  return value.kind === 'list' ? value.items : [value];
}

/** One bar separates two ways of saying a command, and a doubled one is a bar. */
export function splitWays(key: string): string[] {
  return key.split(/(?<!\|)\|(?!\|)/).map((way) => way.replaceAll('||', '|').trim().replace(/\s+/g, ' '));
}

export function joinWays(ways: readonly string[]): string {
  return ways.map((way) => way.replaceAll('|', '||')).join(' | ');
}

/** "A brass key!" and "brass key" are one thing. */
export function itemName(written: string): string {
  const tidy = written.normalize('NFKC').replace(/\s+/g, ' ').toLowerCase();
  return (tidy.match(/.*[^.!? ]/)?.[0] ?? '').trim().replace(/^(an?|the|some) /, '');
}
