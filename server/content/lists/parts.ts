import { type ColumnChoice, LIST_FIELDS, type TableColumns } from '../../../shared/lists.ts';
import { chooseColumns, fieldsOf } from './columns.ts';
import { separateCredits } from './credits.ts';
import { type Entry, HEADING, type Reading, sampleOf, share } from './entry.ts';
import { isHeaderRow } from './headers.ts';
import { withDetails } from './labels.ts';
import { isInTitleCase } from './names.ts';
import { cutIntoParts, MOST_PARTS } from './separators.ts';
import { endsSentence, unwrap, wordCount } from './tidy.ts';

/** Finds the parts of entries that came as lines. If most have the same, they are a table, whose columns can be chosen. */
export function readParts(lines: Entry[], choice?: ColumnChoice): Reading {
  const uncut = lines.map(withDetails);
  const cut = cutIntoParts(uncut);
  const entries = separateCredits(withoutHeadings(cut !== uncut && areCredits(sampleOf(cut)) ? uncut : cut));

  const { table, cellsOf } = tableOf(entries, choice);
  if (!table) return { entries };
  return {
    table,
    entries: entries.map((entry) => {
      const fields = fieldsOf(cellsOf(entry), table.chosen);
      // An entry with fewer parts than the rest is just its saying.
      if (entry.problem || !fields.text) return entry;
      const text = fields.text === entry.text ? entry.text : unwrap(fields.text);
      return { line: entry.line, ...fields, text };
    }),
  };
}

/** Authors have more ways to be written than parts have, so after a saying, with no other part, they are left to `separateCredits`. */
function areCredits(cut: Entry[]): boolean {
  const { table } = tableOf(cut.map(({ line, text, parts, problem }) => ({ line, text, parts, problem })));
  return table?.chosen.text === 0 && table.chosen.author !== undefined && table.chosen.meaning === undefined;
}

/** The columns are the text, the unnamed parts, the labelled ones, and last the entry uncut. */
function tableOf(
  entries: Entry[],
  choice?: ColumnChoice,
): { table?: TableColumns; cellsOf: (entry: Entry) => string[] } {
  const rows = entries.filter(({ problem }) => !problem);
  const width = rows.reduce((most, { parts = [] }) => Math.min(MOST_PARTS, Math.max(most, parts.length)), 0);
  const unnamed = Array.from({ length: width }, () => undefined);
  const fields = LIST_FIELDS.slice(1).filter((field) => rows.some((entry) => entry[field]));
  const cellsOf = (entry: Entry): string[] => [
    entry.text,
    ...unnamed.map((_, at) => entry.parts?.[at] ?? ''),
    ...fields.map((field) => entry[field] ?? ''),
    entry.whole ?? entry.text,
  ];
  const isCommon = rows.length > 1 && fields.some((field) => share(rows, (entry) => entry[field]) >= 0.5);
  if (width === 0 && !isCommon) return { cellsOf };

  const roles = [width === 0 ? ('text' as const) : undefined, ...unnamed, ...fields, 'other' as const];
  const headings = roles.map((role) => ({ role, isCut: true }));
  const table = chooseColumns(headings, sampleOf(rows).map(cellsOf), choice);
  Object.assign(table.columns.at(-1) ?? {}, { whole: true });
  return { table, cellsOf };
}

/** Among entries with parts, a header names them, and a heading has none and stands apart. */
function withoutHeadings(entries: Entry[]): Entry[] {
  const hasParts = ({ parts, meaning }: Entry): boolean => Boolean(parts ?? meaning);
  if (share(entries, hasParts) <= 0.5) return entries;
  const capitalsStandOut = share(entries, ({ text }) => isInTitleCase(text)) < 0.4;
  const gapsStandOut = share(entries, ({ afterGap }) => afterGap) <= 0.5;
  return entries.map((entry, at) => {
    const { line, text, parts, whole = text, afterGap } = entry;
    const isApart =
      (capitalsStandOut && isInTitleCase(text)) ||
      (gapsStandOut && (at === 0 ? entries[1]?.afterGap : afterGap));
    const isHeading =
      !hasParts(entry) &&
      at < entries.length - 1 &&
      (/[:：]$/.test(text) || (isApart && wordCount(text) <= 8 && !endsSentence(text)));
    return isHeading || (parts && isHeaderRow([text, ...parts]))
      ? { line, text: whole, problem: HEADING }
      : entry;
  });
}
