import { languageOf } from '../../../../shared/languages.ts';
import type { QuotationReport } from '../../../../shared/learning.ts';
import { LIST_FIELDS, type Quotation } from '../../../../shared/lists.ts';
import { stateOf } from '../../../../shared/progress.ts';
import { reportName } from '../../../../shared/register.ts';
import { COUNTED_STATES } from '../../../../shared/report.ts';
import { reportText } from '../../../../shared/text/en/report.ts';
import { listText, REPORT_COLUMNS, teacherText } from '../../../../shared/text/en/teacher.ts';
import type { ChildRecord } from '../../learning/model.ts';
import type { Member, RoomState } from '../../model.ts';
import { recordOf, totalsOf } from '../../records.ts';
import { enrolled } from '../../state.ts';
import { csv, longCsv, type Row, type Steps } from './csv.ts';

export interface ReportRow {
  member: Member;
  name: string;
  record: ChildRecord;
}

export function reportRows(state: RoomState): ReportRow[] {
  const children = enrolled(state.room);
  return children
    .map((member) => ({ member, name: reportName(member, children), record: recordOf(state, member.id) }))
    .sort((a, b) => a.name.localeCompare(b.name));
}

export function reportCsv(state: RoomState): Steps<Buffer> {
  const titles = [
    ...REPORT_COLUMNS.map(([, title]) => title),
    ...COUNTED_STATES.map((one) => reportText.states[one]),
  ];
  const rows = reportRows(state).map(({ name, record }) => [
    name,
    ...REPORT_COLUMNS.map(([key]) => totalsOf(record)[key]),
    ...COUNTED_STATES.map((one) => record.book.filter((page) => stateOf(page) === one).length),
  ]);
  return longCsv([teacherText.name, ...titles], rows);
}

/** A row for each child and each quotation that the child has met. */
export function learningCsv(state: RoomState): Steps<Buffer> {
  function* rows(): Generator<Row> {
    for (const { name, record } of reportRows(state))
      for (const page of record.book) {
        const { text, author } = page.quotation;
        yield [name, text, author, reportText.mastery[page.mastery], reportText.states[stateOf(page)]];
      }
  }
  const { name, quotation, author, best } = teacherText;
  return longCsv([name, quotation, author, best, reportText.state], rows());
}

/** In the columns that the reader of lists knows, so that it can be uploaded again. */
export function listCsv(quotes: readonly Quotation[]): string {
  const header = [...LIST_FIELDS.map((field) => listText.fields[field]), listText.language];
  return csv([
    header,
    ...quotes.map((one) => [...LIST_FIELDS.map((field) => one[field] ?? ''), languageOf(one)]),
  ]);
}

export function byQuotation(state: RoomState): QuotationReport[] {
  const reports = new Map<string, QuotationReport>();
  for (const { name, record } of reportRows(state)) {
    for (const { quotation, mastery } of record.book) {
      const { text, author = null } = quotation;
      const report = reports.get(text) ?? { text, author, seen: [], helped: [], recalled: [] };
      report[mastery].push(name);
      reports.set(text, report);
    }
  }
  return [...reports.values()].sort((a, b) => a.text.localeCompare(b.text));
}
