import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { type Settings, TURN_SECONDS } from '../../shared/class.ts';
import { LIMITS } from '../../shared/limits.ts';
import { isRefusal } from '../../shared/refusal.ts';
import { common } from '../../shared/text/en/common.ts';
import { teacherText } from '../../shared/text/en/teacher.ts';
import { request } from '../net/api.ts';
import { linkToCopy } from '../room/invitation.ts';
import { confirm, tell } from '../ui/dialog.ts';
import { lengthNote, lengthProblem } from '../ui/length.ts';
import { redraw } from '../ui/page.ts';
import { action, type Content } from '../ui/parts.ts';
import type { ClassRoom, Desk } from './desk.ts';

type Switch = 'locked' | 'gentleDie' | 'sound';

function saving(
  { session }: Desk,
  read: (input: HTMLInputElement) => Partial<Settings>,
): (event: Event) => void {
  return ({ target }) => void session.host({ type: 'settings', settings: read(target as HTMLInputElement) });
}

export function toggle(
  desk: Desk,
  room: ClassRoom,
  key: Switch,
  label: string,
  hint?: string,
): TemplateResult {
  return html`<label class="setting toggle">
    <input type="checkbox" .checked=${live(room.class.settings[key])} @change=${saving(desk, ({ checked }) => ({ [key]: checked }))}>
    <span><strong>${label}</strong>${hint ? html`<small>${hint}</small>` : nothing}</span>
  </label>`;
}

function select(
  label: string,
  options: [string | number, string][],
  current: string | number,
  save: (event: Event) => void,
): TemplateResult {
  return html`<label class="setting"><strong>${label}</strong>
    <select @change=${save}>${options.map(([value, text]) => html`<option value=${value} .selected=${live(value === current)}>${text}</option>`)}</select>
  </label>`;
}

function field(
  desk: Desk,
  room: ClassRoom,
  key: 'name' | 'currency',
  label: string,
  size: number,
): TemplateResult {
  const { value, refusal } = desk.typed.get(key) ?? { value: room.class.settings[key] };
  const type = ({ target }: Event): void => {
    desk.typed.set(key, { value: (target as HTMLInputElement).value });
    redraw();
  };
  async function save(): Promise<void> {
    const typed = desk.typed.get(key);
    if (!typed || lengthProblem(typed.value, size)) return;
    const reply = await desk.session.host({ type: 'settings', settings: { [key]: typed.value } });
    if (!reply.ok) typed.refusal = reply;
    else if (desk.typed.get(key) === typed) desk.typed.delete(key);
    redraw();
  }
  const tooLong = lengthProblem(value, size);
  const unsaved = html`<p class="aside" role="alert">
    ${teacherText.notSaved(tooLong || desk.session.wording(refusal))}${tooLong ? nothing : action('check', teacherText.save, save)}
  </p>`;
  return html`<label class="setting"><strong>${label}</strong>
      <input size=${size} .value=${live(value)} @input=${type} @change=${save}>${lengthNote(value, size)}
    </label>${tooLong || refusal ? unsaved : nothing}`;
}

export function namesChoice(desk: Desk, room: ClassRoom): TemplateResult {
  const save = saving(desk, ({ value }) => ({ names: value as Settings['names'] }));
  return select(teacherText.names, Object.entries(teacherText.nameChoices), room.class.settings.names, save);
}

export function settingsTab(desk: Desk, room: ClassRoom): Content {
  const timers = TURN_SECONDS.map((seconds): [number, string] => [seconds, teacherText.timerChoice(seconds)]);
  return html`<div class="lobby">
    <section class="card stack">
      ${field(desk, room, 'name', teacherText.className, LIMITS.nameLength)}
      ${select(
        teacherText.timer,
        timers,
        room.class.settings.turnSeconds,
        saving(desk, ({ value }) => ({ turnSeconds: Number(value) })),
      )}
      ${field(desk, room, 'currency', teacherText.currency, LIMITS.currencyLength)}
      ${toggle(desk, room, 'gentleDie', teacherText.gentleDie, teacherText.gentleDieHint)}
      ${toggle(desk, room, 'sound', teacherText.sound)}
    </section>
    <section class="card stack">
      <h2>${teacherText.privateLink}</h2>
      <p>${teacherText.privateLinkHint}</p>
      ${action('eye', teacherText.showPrivateLink, () => showPrivateLink(desk))}
      <h2>${teacherText.finishedWithClass}</h2>
      <p>${teacherText.deleteDetail}</p>
      ${action('cross', teacherText.deleteClass, () => deleteClass(desk, room))}
    </section>
  </div>`;
}

function showPrivateLink({ session: { identity, invitation } }: Desk): void {
  // From the join link, which holds an address that other devices can reach.
  const link = new URL(`../class/${identity.code}#${identity.token}`, invitation?.joinUrl ?? location.href);
  tell(teacherText.privateLink, linkToCopy(link.href, teacherText.privateLink, ''));
}

async function deleteClass({ session }: Desk, room: ClassRoom): Promise<void> {
  const sure = await confirm(
    teacherText.deleteQuestion(room.class.settings.name),
    teacherText.deleteDetail,
    teacherText.deleteYes,
  );
  const reply =
    sure && (await request(`rooms/${room.code}`, { method: 'DELETE', token: session.identity.token }));
  if (isRefusal(reply)) tell(common.oops, html`<p>${reply.message}</p>`);
}
