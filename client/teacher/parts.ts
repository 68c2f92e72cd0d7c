import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { renderSVG } from 'uqr';
import { listText, teacherText } from '#text/teacher.ts';
import type { Avatar } from '../../shared/names.ts';
import type { Wearable } from '../../shared/wardrobe.ts';
import { avatar } from '../art/avatars.ts';
import { fileButton } from '../ui/extras.ts';

export function nameTag(
  child: { name: string; avatar: Avatar; wears?: Wearable[] },
  note = '',
): TemplateResult {
  return html`<span class="name-tag">${avatar(child.avatar, child.wears)}<bdi>${child.name}</bdi>${note ? html`<small class="badge">${note}</small>` : nothing}</span>`;
}

/** `share` is from 0 to 1. */
export function progressBar(share: number): TemplateResult {
  const percent = Math.round(share * 100);
  return html`<span class="progress" role="img" aria-label=${teacherText.progress(percent)} style="--done:${percent}%"></span>`;
}

/** Drawn here, since it holds a secret that must not be in an address that the server is asked for. */
export function qrPicture(link: string, label: string): TemplateResult {
  return html`<img class="qr" src="data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 2, ecc: 'M' }))}" alt=${label} width="200" height="200">`;
}

/** A small button in a row, which a screen reader names along with that row. */
export function rowButton(label: string, { name }: { name: string }, press: () => unknown): TemplateResult {
  return html`<button class="button small" aria-label="${label}: ${name}" @click=${press}>${label}</button>`;
}

export function checkbox(
  label: string | TemplateResult,
  checked: boolean,
  change: (checked: boolean) => unknown,
  hint?: string,
): TemplateResult {
  return html`<label class="setting toggle">
    <input type="checkbox" .checked=${live(checked)} @change=${({ target }: Event) => change((target as HTMLInputElement).checked)}>
    <span><strong>${label}</strong>${hint ? html`<small>${hint}</small>` : nothing}</span>
  </label>`;
}

export function select(
  label: string,
  options: [string | number, string][],
  current: string | number,
  change: (value: string) => unknown,
): TemplateResult {
  return html`<label class="setting"><strong>${label}</strong>
    <select @change=${({ target }: Event) => change((target as HTMLSelectElement).value)}>
      ${options.map(([value, text]) => html`<option value=${value} .selected=${live(value === current)}>${text}</option>`)}
    </select>
  </label>`;
}

/** Takes a list that is pasted, or in a file. */
export function listSource(
  title: string,
  hint: string,
  label: string,
  read: (source: Blob) => Promise<void>,
): TemplateResult {
  const paste = (event: SubmitEvent): void => {
    event.preventDefault();
    void read(new Blob([String(new FormData(event.target as HTMLFormElement).get('pasted'))]));
  };
  return html`<form class="card stack" @submit=${paste}>
    <h2>${title}</h2><p>${hint}</p>
    <textarea name="pasted" rows="6" required aria-label=${label}></textarea>
    <div class="row"><button class="button small">${listText.preview}</button>${fileButton(listText.file, read)}</div>
  </form>`;
}
