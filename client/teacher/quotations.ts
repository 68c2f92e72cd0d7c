import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { THEMES } from '../../shared/games/quote.ts';
import { isPlayable } from '../../shared/letters.ts';
import { LIST_FIELDS, type ListField, type TableColumns } from '../../shared/lists.ts';
import { LEVELS } from '../../shared/table.ts';
import { homeText } from '../../shared/text/en/lobby.ts';
import { quoteText } from '../../shared/text/en/quote.ts';
import { listText } from '../../shared/text/en/teacher.ts';
import { fileButton } from '../ui/extras.ts';
import { redraw } from '../ui/page.ts';
import { action, type Content, problemLine } from '../ui/parts.ts';
import type { Desk } from './desk.ts';
import { LINES_A_PAGE, type Line, type ListEditor, problemWith } from './list-editor.ts';

export function quotationsTab({ list }: Desk): Content {
  const own = [
    action('list', listText.editChosen, () => list.editChosen()),
    action('undo', listText.useAll, () => list.use(null)),
  ];
  return html`<div class="row"><h2>${listText.inUse((list.chosen ?? list.offered).length, list.chosen !== null)}</h2>${list.chosen ? own : nothing}</div>
    <div class="lobby">${collection(list)}${upload(list)}</div>
    ${preview(list)}`;
}

function collection(list: ListEditor): TemplateResult {
  const filters = (title: string, labels: Record<string, string>): TemplateResult =>
    html`<div class="filters" role="group" aria-label=${title}>
      ${Object.entries(labels).map(
        ([filter, label]) =>
          html`<button class="button tool" aria-pressed=${list.filters.has(filter)} @click=${() => list.pick(filter, [THEMES, LEVELS])}>${label}</button>`,
      )}
    </div>`;
  return html`<section class="card stack">
    <h2>${listText.pick}</h2><p>${listText.pickHint}</p>
    ${filters(listText.themes, quoteText.themes)}${filters(listText.levels, homeText.levels)}
  </section>`;
}

function upload(list: ListEditor): TemplateResult {
  const paste = (event: SubmitEvent): void => {
    event.preventDefault();
    void list.read(new Blob([String(new FormData(event.target as HTMLFormElement).get('pasted'))]));
  };
  return html`<form class="card stack" @submit=${paste}>
    <h2>${listText.own}</h2><p>${listText.ownHint}</p>
    <textarea name="pasted" rows="3" required aria-label=${listText.paste}></textarea>
    <div class="row">
      <button class="button small">${listText.preview}</button>
      ${fileButton(listText.file, (file) => list.read(file))}
    </div>
  </form>`;
}

function preview(list: ListEditor): TemplateResult {
  const count = list.lines.filter(({ ticked }) => ticked).length;
  const tick = (ticked: boolean): void => {
    for (const line of list.lines) line.ticked = ticked && !line.note;
    redraw();
  };
  const more = (): void => {
    list.shown += LINES_A_PAGE;
    redraw();
  };
  return html`<section class="card list-preview" aria-label=${listText.preview}>
    <div class="row">
      <button class="button primary" aria-disabled=${count === 0} @click=${() => count > 0 && list.save()}>${listText.use(count)}</button>
      ${action('check', listText.tickAll, () => tick(true))}${action('cross', listText.tickNone, () => tick(false))}
      <strong role="status">${list.message}</strong>${problemLine(list.problem)}
    </div>
    ${list.table ? columnChoices(list, list.table) : nothing}
    <ul>${list.lines.slice(0, list.shown).map((line, at) => lineRow(line, at + 1, list.editable))}</ul>
    ${list.lines.length > list.shown ? action('list', listText.more(list.lines.length - list.shown), more) : nothing}
  </section>`;
}

function columnChoices(list: ListEditor, { columns, chosen, ambiguous }: TableColumns): TemplateResult {
  const choice = (field: ListField): TemplateResult => {
    const change = ({ target }: Event): void => {
      const { value } = target as HTMLSelectElement;
      const column = value === '' ? undefined : Number(value);
      // A column has one use, so whichever field had this one takes the other's.
      const holder = LIST_FIELDS.find((other) => column !== undefined && chosen[other] === column);
      void list.read(undefined, { ...chosen, ...(holder && { [holder]: chosen[field] }), [field]: column });
    };
    return html`<label class="setting">${listText.fields[field]}<select @change=${change}>
      ${field === 'text' ? nothing : html`<option value="" .selected=${live(chosen[field] === undefined)}>${listText.noColumn}</option>`}
      ${columns.map(({ header, example }, at) => html`<option value=${at} .selected=${live(chosen[field] === at)}>${listText.column(at + 1, header, example)}</option>`)}
    </select></label>`;
  };
  return html`<div class="row columns" role="group" aria-label=${listText.columns}>
    ${ambiguous ? html`<p class="aside">${listText.ambiguous}</p>` : nothing}${LIST_FIELDS.map(choice)}
  </div>`;
}

function lineRow(line: Line, number: number, editable: boolean): TemplateResult {
  const { quotation } = line;
  const tick = ({ target }: Event): void => {
    line.ticked = (target as HTMLInputElement).checked;
    redraw();
  };
  const box = html`<input type="checkbox" aria-label=${editable ? listText.useLine(number) : nothing} .checked=${live(line.ticked)} @change=${tick}>`;
  if (!editable)
    return html`<li><label class="setting toggle">${box}<span>${quotation.text} <small>${quotation.author}</small></span></label></li>`;

  const cell = (field: 'text' | 'author' | 'meaning'): TemplateResult => {
    const edit = ({ target }: Event): void => {
      quotation[field] = (target as HTMLInputElement).value;
      // What was known of the old author is not true of the new one.
      if (field === 'author') Object.assign(quotation, { about: undefined, source: undefined });
      if (field === 'text' && line.note) line.ticked = isPlayable(quotation.text);
      redraw();
    };
    const label = listText.fields[field];
    return html`<input aria-label=${listText.cell(label, number)} placeholder=${label} .value=${live(quotation[field] ?? '')} @input=${edit}>`;
  };
  const note = line.ticked ? problemWith(quotation) : line.note;
  return html`<li class="editable"><span class="toggle">${box}</span>${cell('text')}${cell('author')}${cell('meaning')}${note ? html`<p class="aside">${note}</p>` : nothing}</li>`;
}
