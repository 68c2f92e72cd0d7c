import { listRefusals } from '../../../shared/refusals.ts';
import { FileFault } from '../../user-error.ts';
import type { Table } from './entry.ts';
import { headerRole } from './headers.ts';
import { parseLooseJson, type Tree } from './loose-json.ts';
import { couldBeName, looksLikeName, looksLikeTitle } from './names.ts';
import { type KeyedRecord, tableOfRecords, type Value } from './records.ts';
import { endsSentence } from './tidy.ts';

type Member = [key: string, value: Tree];

/** The key of a string that has none. */
const BARE = '';
const DECLARATION = /^(?:(?:export|default|const|let|var) ){0,2}(?:[\w.]{1,40} ?= ?)?(?=[[{])/;
const TOML_START = /^\[\[\w+\]\]/;
const JSON_START = /^(?:\[\s*(?:[[{"']|\/[/*]|\]\s*$)|\{\s*(?:["'}]|\w+\s*:|\/[/*]))/;

/** Reads JSON, JSON Lines or an array copied from a program, if that is what the list is. */
export function readJson(text: string): Table | undefined {
  // Comments and the declaration go, but their line ends stay.
  const uncommented = text.replace(/^\/\/.*/gm, '');
  const start = uncommented.length - uncommented.trimStart().length;
  const body = uncommented.slice(start).replace(DECLARATION, '');
  if (!JSON_START.test(body) || TOML_START.test(body)) return undefined;

  const values = parseLooseJson(uncommented.slice(0, start) + body);
  const [only] = values;
  const root = values.length === 1 && only ? only : values;
  const rows = Array.isArray(root) ? root.filter((item) => Array.isArray(item)) : [];
  if (Array.isArray(root) && rows.length === root.length && rows.every((row) => row.every(isValue))) {
    return { rows: rows.map((row) => ({ line: row.find(isValue)?.line ?? 1, cells: row.map(textOf) })) };
  }
  const records = recordsIn(root);
  if (records.length > 0 || !/\p{L}/u.test(body)) return tableOfRecords(withOneTextKey(records));
  throw new FileFault(listRefusals.listJsonIsEmpty({}));
}

function isValue(tree: Tree): tree is Value {
  return !Array.isArray(tree) && !(tree instanceof Map);
}

function textOf(tree: Tree): string {
  return isValue(tree) ? tree.text : '';
}

/** Finds the quotations however they are wrapped or grouped. A group's author passes to its members. */
function recordsIn(tree: Tree, author?: Value): KeyedRecord[] {
  const credited = (record: KeyedRecord): KeyedRecord[] => {
    const hasAuthor = [...record.keys()].some((key) => headerRole(key) === 'author');
    return [author && !hasAuthor ? record.set('author', author) : record];
  };
  if (isValue(tree)) return tree.text === '' ? [] : credited(new Map([[BARE, tree]]));
  if (Array.isArray(tree)) return tree.flatMap((item) => recordsIn(item, author));

  const members = [...tree];
  const groups = members.filter(([key, value]) => isGroup(key, value));
  if (groups.length > 0 && !hasOwnText(members, groups)) {
    const named = members
      .flatMap(([key, value]) => (isValue(value) && headerRole(key)?.endsWith('author') ? [value] : []))
      .find(({ text }) => looksLikeName(text) && !looksLikeTitle(text));
    const lists = groups.filter(([key]) => headerRole(key) === 'text');
    return (lists.length > 0 ? lists : groups).flatMap(([key, value]) =>
      recordsIn(value, named ?? nameIn(key) ?? author),
    );
  }
  // Keys that are numbers, people or sentences make a list, not a record.
  if (
    members.length > 0 &&
    members.every(([key]) => !headerRole(key)) &&
    members.some(([key]) => /^\d+$| |\d$/.test(key))
  ) {
    return members.flatMap(([key, value]) => {
      if (!isValue(value) || !key.includes(' ') || looksLikeName(key))
        return recordsIn(value, looksLikeName(key) ? { text: key, line: 1 } : author);
      return [
        new Map([
          [BARE, { text: key, line: value.line }],
          [looksLikeName(value.text) ? 'author' : 'meaning', value],
        ]),
      ];
    });
  }
  return credited(new Map(members.flatMap(([key, value]) => flattened(key, value))));
}

/** A quotation may have a list of its own, such as keywords, without being a group. */
function hasOwnText(members: Member[], groups: Member[]): boolean {
  const hasOnlyLabels = groups.every(
    ([key, list]) =>
      !headerRole(key) &&
      Array.isArray(list) &&
      list.every((item) => isValue(item) && couldBeName(item.text)),
  );
  return members.some(
    ([key, value]) =>
      isValue(value) && (headerRole(key) === 'text' || (hasOnlyLabels && endsSentence(value.text))),
  );
}

function nameIn(key: string): Value | undefined {
  return key.includes(' ') && looksLikeName(key) ? { text: key, line: 1 } : undefined;
}

/** A member that holds quotations, and not one quotation's tags or author. */
function isGroup(key: string, value: Tree): boolean {
  if (isValue(value) || /^(meta|metadata|info|pagination)$/i.test(key)) return false;
  const role = headerRole(key);
  const items = Array.isArray(value) ? value : [...value.values()];
  if (role && !role.endsWith('text')) return items.some((item) => !isValue(item));
  return items.some((item) => !isValue(item) || item.text.includes(' '));
}

function flattened(key: string, tree: Tree): [string, Value][] {
  if (isValue(tree)) return [[key, tree]];
  if (!Array.isArray(tree))
    return [...tree].flatMap(([inner, value]) =>
      isValue(value) ? [[`${key} ${inner}`, value] as [string, Value]] : [],
    );
  const values = tree.filter(isValue);
  return values[0] ? [[key, { text: values.map(textOf).join('; '), line: values[0].line }]] : [];
}

/** Bare strings, and records that call their text by different names, share one column. */
function withOneTextKey(records: KeyedRecord[]): KeyedRecord[] {
  const keys = new Set(records.flatMap((record) => [...record.keys()]));
  const textKeys = new Set([...keys].filter((key) => key === BARE || headerRole(key) === 'text'));
  const shared = [...textKeys].find((key) => key !== BARE) ?? 'text';
  return records.map((record) =>
    record.has(shared)
      ? record
      : new Map([...record].map(([key, value]) => [textKeys.has(key) ? shared : key, value])),
  );
}
