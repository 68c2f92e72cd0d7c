import { html, nothing, type TemplateResult } from 'lit-html';
import { reportName } from '../../shared/register.ts';
import { learningText } from '../../shared/text/en/learning.ts';
import { money } from '../../shared/text/en/quote.ts';
import { REPORT_COLUMNS, teacherText } from '../../shared/text/en/teacher.ts';
import { download } from '../net/download.ts';
import { action, type Content } from '../ui/parts.ts';
import type { ClassRoom, Desk } from './desk.ts';

export function reportTab(desk: Desk, { code, dashboard }: ClassRoom): Content {
  const listed = dashboard.children.filter(({ removed }) => !removed);
  const children = listed
    .map((child) => ({ ...child, name: reportName(child, listed) }))
    .sort((a, b) => a.name.localeCompare(b.name));
  const rows = children.map(({ name, totals }) => [
    name,
    ...REPORT_COLUMNS.map(([key]) => (key === 'money' ? money(totals[key]) : totals[key])),
  ]);
  const learning = desk.learning.map(({ text, seen, helped, recalled }) => [
    text,
    ...[seen, helped, recalled].map((names) => names.join(', ')),
  ]);
  const csv = (file: string): Content =>
    desk.isOwner
      ? action('download', teacherText.download, () => download(desk.session, file, `${code}-`))
      : nothing;
  return html`<div class="row">
      <h2>${teacherText.reportOn(new Date().toLocaleDateString(undefined, { dateStyle: 'long' }))}</h2>
      ${action('list', teacherText.print, () => print())}${csv('report.csv')}
    </div>
    ${grid(teacherText.tabs.report, [teacherText.name, ...REPORT_COLUMNS.map(([, title]) => title)], rows)}
    <div class="row"><h2>${teacherText.byQuotation}</h2>${csv('learning.csv')}</div>
    <div class="by-quotation">${grid(teacherText.byQuotation, [teacherText.quotation, ...Object.values(learningText.mastery)], learning)}</div>`;
}

function grid(label: string, header: string[], rows: (string | number)[][]): TemplateResult {
  return html`<div class="card sheet" role="region" tabindex="0" aria-label=${label}><table>
    <thead><tr>${header.map((title) => html`<th scope="col">${title}</th>`)}</tr></thead>
    <tbody>${rows.map(([name, ...cells]) => html`<tr><th scope="row">${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody>
  </table></div>`;
}
