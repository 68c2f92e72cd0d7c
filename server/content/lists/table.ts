import { type ColumnChoice, LIST_FIELDS } from '../../../shared/lists.ts';
import { listRefusals } from '../../../shared/refusals.ts';
import { skipText } from '../../../shared/text/en/list-faults.ts';
import { FileFault } from '../../user-error.ts';
import { guessColumns } from './columns.ts';
import { bareAuthor, separateCredits } from './credits.ts';
import {
  type Entry,
  MOST_COLUMNS,
  type Reading,
  type Row,
  refuseIfMore,
  share,
  type Table,
} from './entry.ts';
import { headerRole, isHeaderRow } from './headers.ts';
import { looksLikeTitle } from './names.ts';
import { endsSentence, tidy, unwrap, wordCount } from './tidy.ts';

/** How far down a header is looked for, below titles and notes. */
export const HEADER_DEPTH = 10;
const SAMPLE_SIZE = 300;
const EMPTY_CELL = /^(null|none|nan|n\/a|#n\/a|undefined|[-–—?]+)$/i;

/** Reads rows of cells, whatever format they came in. */
export function readTable({ rows: allRows, keys, delimiter }: Table, choice?: ColumnChoice): Reading {
  const filled = allRows.filter(({ cells }) => cells.some((cell) => cell.trim() !== ''));
  refuseIfMore(filled.length, 'rows');
  const headerAt = keys ? -1 : findHeader(filled);
  const header = (keys ?? filled[headerAt]?.cells)?.slice(0, MOST_COLUMNS).map(tidy);
  const rows = filled.slice(headerAt + 1);
  if (rows.length === 0) return { entries: [] };

  const step = Math.ceil(rows.length / SAMPLE_SIZE);
  const sample = rows
    .filter((_, at) => at % step === 0)
    .map(({ cells }) => cells.slice(0, MOST_COLUMNS).map(tidy));
  const width = Math.max(header?.length ?? 0, ...sample.map((cells) => cells.length));
  const headers = Array.from({ length: width }, (_, index) => header?.[index] || undefined);
  const { chosen, ambiguous } = choice ? checked(choice, width) : guessColumns(headers, sample);

  const entries = rows
    .map((row) =>
      entryOf(delimiter && header ? mended(row, header.length, chosen.text, delimiter) : row, chosen),
    )
    .filter(({ text }) => !header || text === '' || text !== header[chosen.text]);
  for (const title of entries.slice(0, header ? 0 : countTitleRows(rows))) title.problem = skipText.heading;
  const columns = headers.map((name, index) => ({
    header: name ?? null,
    example: sample.find((cells) => cells[index])?.[index] ?? '',
  }));
  return {
    entries:
      chosen.author === undefined
        ? separateCredits(entries)
        : entries.map((entry) => ({ ...entry, text: unwrap(entry.text) })),
    table: { columns, chosen, ambiguous },
  };
}

function checked(chosen: ColumnChoice, width: number): { chosen: ColumnChoice; ambiguous: false } {
  const missing = Object.values(chosen).find(
    (index) => index !== undefined && !(index >= 0 && index < width),
  );
  if (missing !== undefined) throw new FileFault(listRefusals.listLacksColumn({ column: missing + 1 }));
  return { chosen, ambiguous: false };
}

function filledCells(row: Row | undefined): string[] {
  return (row?.cells ?? [])
    .filter((cell) => cell.trim() !== '')
    .slice(0, MOST_COLUMNS)
    .map(tidy);
}

function findHeader(rows: Row[]): number {
  const top = rows.slice(0, HEADER_DEPTH).map(filledCells);
  const hasColumns = share(top, (cells) => cells.length > 1) >= 0.5;
  // Above columns, a lone "Quotes" is the title and not the header.
  const known = top.findIndex((cells) => cells.length > 1 && isHeaderRow(cells));
  const start = hasColumns ? top.findIndex((cells) => cells.length > 1) : 0;
  if (known >= 0 && !top.slice(0, known).some((cells) => cells.length > 1 && cells.some(endsSentence)))
    return known;
  const lone = top.findIndex((cells, at) => at <= Math.max(start, 2) && isHeaderRow(cells));
  if (lone >= 0 && !top.slice(0, lone).flat().some(endsSentence)) return lone;

  // A header in words that we do not know is single words above sentences.
  const first = top[start] ?? [];
  const isWord = (cell: string): boolean =>
    /^[\p{L}_][\p{L}\d_-]*$/u.test(cell) || headerRole(cell) !== undefined;
  const aboveSentences =
    share(top.slice(start + 1), (cells) => cells.some((cell) => wordCount(cell) > 2)) > 0.6;
  return first.length > 1 && first.every(isWord) && aboveSentences ? start : -1;
}

/** With no header to end them, titles are the first rows that hold one short cell unlike those below. */
function countTitleRows(rows: Row[]): number {
  const top = rows.slice(0, HEADER_DEPTH).map(filledCells);
  const body = top.filter((cells) => cells.length > 1);
  const hasSentences = share(body, (cells) => cells.some(endsSentence)) >= 0.7;
  const isTitle = ([only = '', ...others]: string[]): boolean =>
    others.length === 0 &&
    (looksLikeTitle(only) || (hasSentences && wordCount(only) <= 5 && !endsSentence(only)));
  return Math.max(
    0,
    top.findIndex((cells) => !isTitle(cells)),
  );
}

/** A row wider than its header has an unquoted separator in its quotation. */
function mended(row: Row, width: number, textAt: number, delimiter: string): Row {
  const extra = row.cells.findLastIndex((cell) => cell.trim() !== '') + 1 - width;
  if (extra <= 0 || delimiter === '\t') return row;
  const end = textAt + extra + 1;
  const text = row.cells.slice(textAt, end).join(delimiter);
  return { ...row, cells: [...row.cells.slice(0, textAt), text, ...row.cells.slice(end)] };
}

function entryOf(row: Row, chosen: ColumnChoice): Entry {
  const entry: Entry = { line: row.cellLines?.[chosen.text] ?? row.line, text: '' };
  for (const field of LIST_FIELDS) {
    const value = tidy(row.cells[chosen[field] ?? -1] ?? '');
    if (field === 'text') entry.text = value.replace(/^(\d{1,5}[.)]|[•*]) /, '');
    else if (value !== '' && !EMPTY_CELL.test(value))
      entry[field] = field === 'author' ? bareAuthor(unwrap(value)) : value;
  }
  if (entry.text !== '') return entry;
  return { line: row.line, text: filledCells(row).join(', '), problem: skipText.missing };
}
