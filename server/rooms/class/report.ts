import { stringify } from 'csv-stringify/sync';
import type { Totals } from '../../../shared/class.ts';
import { REPORT_COLUMNS, teacherText } from '../../../shared/text/teacher.ts';

export interface ReportRow {
  name: string;
  totals: Totals;
}

export function reportCsv(rows: readonly ReportRow[]): string {
  const header = [teacherText.name, ...REPORT_COLUMNS.map(([, title]) => title)];
  const body = rows
    .toSorted((a, b) => a.name.localeCompare(b.name))
    .map(({ name, totals }) => [name, ...REPORT_COLUMNS.map(([key]) => totals[key])]);
  return spreadsheet([header, ...body]);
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
