import type { ColumnChoice } from '../../../shared/lists.ts';
import { type Reading, share } from './entry.ts';
import { headerRole } from './headers.ts';
import { looksLikeCredit } from './names.ts';
import { readTable } from './table.ts';
import { type Sheet, sheetsOf } from './xlsx.ts';

/** Reads the sheet that holds the quotations, and any others like it. The rest are listed as skipped. */
export async function readWorkbook(zip: Buffer, choice?: ColumnChoice): Promise<Reading> {
  const sheets = withAuthorSheet(await sheetsOf(zip)).map((sheet) => {
    const reading = readTable(sheet);
    const sentences = reading.entries.filter(({ text }) => text.includes(' ') && !looksLikeCredit(text));
    const header = reading.table?.columns[reading.table.chosen.text]?.header;
    const layout = JSON.stringify(reading.table?.columns.map((column) => column.header?.toLowerCase()));
    return {
      ...sheet,
      ...reading,
      layout,
      isNamed: headerRole(header ?? '') === 'text',
      size: sentences.length,
    };
  });
  const [main] = sheets.toSorted((a, b) => Number(b.isNamed) - Number(a.isNamed) || b.size - a.size);
  if (!main) return { entries: [] };

  const entries = sheets.flatMap((sheet) => {
    const isAlike = sheet === main || (sheet.layout === main.layout && sheet.size > 0);
    if (isAlike && choice) return readTable(sheet, choice).entries;
    if (isAlike || sheet.isNamed) return sheet.entries;
    const problem = `the sheet "${sheet.name}" does not look like part of the list`;
    return sheet.entries.slice(0, 1).map((entry) => ({ ...entry, problem }));
  });
  return { entries, table: (choice ? readTable(main, choice) : main).table };
}

/** Two sheets of one column each, the second all names, are one table that pairs them row by row. */
function withAuthorSheet(sheets: Sheet[]): Sheet[] {
  const isNames = ({ rows }: Sheet): boolean =>
    rows.every(({ cells }) => cells.length === 1) &&
    (headerRole(rows[0]?.cells[0] ?? '') === 'author' ||
      share(rows, ({ cells }) => looksLikeCredit(cells[0] ?? '')) > 0.8);
  const authors = sheets.find(isNames);
  const texts = sheets.find((sheet) => sheet !== authors);
  if (sheets.length !== 2 || !authors || texts?.rows.length !== authors.rows.length) return sheets;
  if (texts.rows.some(({ cells }) => cells.length > 1)) return sheets;
  const rows = texts.rows.map(({ line, cells }, at) => ({
    line,
    cells: [...cells, ...(authors.rows[at]?.cells ?? [])],
  }));
  return [{ name: texts.name, rows }];
}
