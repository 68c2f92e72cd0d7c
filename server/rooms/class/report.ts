import { stringify } from 'csv-stringify/sync';
import type { Totals } from '../../../shared/class.ts';
import type { QuotationReport } from '../../../shared/learning.ts';
import { LIST_FIELDS, type Quotation } from '../../../shared/lists.ts';
import { learningText } from '../../../shared/text/en/learning.ts';
import { listText, REPORT_COLUMNS, teacherText } from '../../../shared/text/en/teacher.ts';
import type { BookPage } from '../model.ts';

const MASTERY = learningText.mastery;

export interface ReportRow {
  name: string;
  totals: Totals;
  book: readonly BookPage[];
}

export function reportCsv(rows: readonly ReportRow[]): string {
  const header = [teacherText.name, ...REPORT_COLUMNS.map(([, title]) => title)];
  const body = byName(rows).map(({ name, totals }) => [name, ...REPORT_COLUMNS.map(([key]) => totals[key])]);
  return spreadsheet([header, ...body]);
}

/** A row for each child and each quotation that the child has met. */
export function learningCsv(rows: readonly ReportRow[]): string {
  const body = byName(rows).flatMap(({ name, book }) =>
    book.map(({ quotation: { text, author = '' }, mastery }) => [name, text, author, MASTERY[mastery]]),
  );
  const header = [teacherText.name, teacherText.quotation, teacherText.author, teacherText.best];
  return spreadsheet([header, ...body]);
}

/** In the columns that the reader of lists knows, so that it can be uploaded again. */
export function listCsv(quotes: readonly Quotation[]): string {
  const header = LIST_FIELDS.map((field) => listText.fields[field]);
  return spreadsheet([header, ...quotes.map((one) => LIST_FIELDS.map((field) => one[field] ?? ''))]);
}

export function byQuotation(rows: readonly ReportRow[]): QuotationReport[] {
  const reports = new Map<string, QuotationReport>();
  for (const { name, book } of byName(rows)) {
    for (const { quotation, mastery } of book) {
      const { text, author = null } = quotation;
      const report = reports.get(text) ?? { text, author, seen: [], helped: [], recalled: [] };
      report[mastery].push(name);
      reports.set(text, report);
    }
  }
  return [...reports.values()].sort((a, b) => a.text.localeCompare(b.text));
}

function byName(rows: readonly ReportRow[]): ReportRow[] {
  return rows.toSorted((a, b) => a.name.localeCompare(b.name));
}

/** Excel needs the mark to read UTF-8, and an apostrophe to leave "=1+1" or "007" as text. */
function spreadsheet(rows: (string | number)[][]): string {
  const string = (text: string): string => (/^[\d.(][^\p{L}]*$/u.test(text) ? `'${text}` : text);
  return stringify(rows, {
    bom: true,
    escape_formulas: true,
    record_delimiter: 'windows',
    quoted_match: /[;\t]/,
    cast: { string },
  });
}
