import type { ColumnChoice } from '../../../shared/lists.ts';
import { readDelimited } from './delimited.ts';
import type { Reading } from './entry.ts';
import { readJson } from './json.ts';
import { readLabelled } from './labelled.ts';
import { filledLines } from './line.ts';
import { readProse } from './prose.ts';
import { readTable } from './table.ts';

/** Tries the formats from the most distinctive down. What none of them claims is prose. */
export function readText(source: string, columns?: ColumnChoice): Reading {
  // A list copied from a chat or a README may still have its code fence.
  const text = source.replace(/^```\w*$/gm, '');
  const json = readJson(text);
  if (json) return readTable(json, columns);
  const lines = filledLines(text);
  const table = readLabelled(lines) ?? readDelimited(lines);
  return table ? readTable(table, columns) : { entries: readProse(lines) };
}
