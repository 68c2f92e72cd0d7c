import { storyPartText } from '../../../shared/text/en/story-faults.ts';
import type { Code } from '../../games/story/story.ts';
import { StoryError } from './error.ts';
import { fieldsOf, textOf } from './fields.ts';
import type { Field, Value } from './yaml.ts';

const WIDEST_RANGE = 10_000;

export function readCodes(value: Value | undefined): Code[] {
  const codes = new Map<string, Code>();
  for (const field of fieldsOf(value, '"codes"', 'left: 11-39')) codes.set(field.key, readCode(field, codes));
  return [...codes.values()];
}

/** What may stand between braces. */
export function placeholdersOf(codes: Code[]): Set<string> {
  return new Set(
    codes.flatMap((code) => ('choices' in code ? Object.keys(code.choices[0] ?? {}) : [code.name])),
  );
}

function readCode({ key: name, line, value }: Field, earlier: ReadonlyMap<string, Code>): Code {
  if (value.kind === 'list' && value.items.length > 0)
    return { name, choices: readChoices(name, value.items) };
  const text = value.kind === 'text' ? value.text : '';

  const [from, to] = /^(\d{1,9}) *(?:-|–|to) *(\d{1,9})$/.exec(text)?.slice(1).map(Number) ?? [];
  if (from !== undefined && to !== undefined) {
    if (from <= to && to - from < WIDEST_RANGE) return { name, from, to };
    throw new StoryError(line, 'badRange', { most: WIDEST_RANGE });
  }
  const sumOf = text.split('+').map((term) => term.trim());
  if (sumOf.every((term) => earlier.has(term) && !('choices' in (earlier.get(term) as Code))))
    return { name, sumOf };
  throw new StoryError(line, 'badCode');
}

function readChoices(name: string, items: Value[]): Record<string, string>[] {
  const choices = items.map((item) =>
    item.kind === 'map'
      ? Object.fromEntries(item.fields.map(({ key, value }) => [`${name}.${key}`, textOf(value, `"${key}"`)]))
      : { [name]: textOf(item, storyPartText.choice) },
  );
  const shape = (choice: object | undefined): string =>
    Object.keys(choice ?? {})
      .sort()
      .join();
  const odd = items[choices.findIndex((choice) => shape(choice) !== shape(choices[0]))];
  if (odd) throw new StoryError(odd.line, 'unevenChoices', { name });
  return choices;
}
