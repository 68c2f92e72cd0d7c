import { html, nothing, type TemplateResult } from 'lit-html';
import type { Avatar } from '../../shared/names.ts';
import { teacherText } from '../../shared/text/en/teacher.ts';
import { avatar } from '../art/avatars.ts';

export function nameTag(child: { name: string; avatar: Avatar }, note = ''): TemplateResult {
  return html`<span class="name-tag">${avatar(child.avatar)}<bdi>${child.name}</bdi>${note ? html`<small class="badge">${note}</small>` : nothing}</span>`;
}

/** `share` is from 0 to 1. */
export function progressBar(share: number): TemplateResult {
  const percent = Math.round(share * 100);
  return html`<span class="progress" role="img" aria-label=${teacherText.progress(percent)} style="--done:${percent}%"></span>`;
}
