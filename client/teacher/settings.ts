import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { common } from '#text/common.ts';
import { homeText } from '#text/home.ts';
import { teacherText } from '#text/teacher.ts';
import { type Settings, TURN_SECONDS } from '../../shared/class.ts';
import { isPageLanguage, PAGE_LANGUAGES, QUOTE_LANGUAGES } from '../../shared/languages.ts';
import { LIMITS } from '../../shared/limits.ts';
import { isRefusal } from '../../shared/refusal.ts';
import { hasOwnList } from '../language/sayings.ts';
import { request } from '../net/api.ts';
import { confirm, tell } from '../ui/dialog.ts';
import { lengthNote, lengthProblem } from '../ui/length.ts';
import { redraw } from '../ui/page.ts';
import { action, type Content } from '../ui/parts.ts';
import type { ClassRoom, Desk } from './desk.ts';
import { keeping } from './key.ts';
import { checkbox, select } from './parts.ts';

type Switch = 'locked' | 'gentleDie' | 'sound' | 'freePlay' | 'fewSayings' | 'leaders';

function change({ session }: Desk, settings: Partial<Settings>): void {
  void session.host({ type: 'settings', settings });
}

export function toggle(
  desk: Desk,
  room: ClassRoom,
  key: Switch,
  label: string,
  hint?: string,
): TemplateResult {
  return checkbox(label, room.class.settings[key], (checked) => change(desk, { [key]: checked }), hint);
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
  const save = (names: string): void => change(desk, { names: names as Settings['names'] });
  return select(teacherText.names, Object.entries(teacherText.nameChoices), room.class.settings.names, save);
}

function languageChoice(desk: Desk, room: ClassRoom): TemplateResult {
  const choices: [string, string][] = [['', teacherText.eachDevice], ...Object.entries(PAGE_LANGUAGES)];
  return select(teacherText.language, choices, room.class.settings.language ?? '', (value) =>
    change(desk, { language: isPageLanguage(value) ? value : null }),
  );
}

function sayingsChoice(desk: Desk, room: ClassRoom): TemplateResult {
  const own: [string, string][] = hasOwnList ? [['', homeText.ownSayings]] : [];
  const current = room.class.settings.quoteLanguage ?? (hasOwnList ? '' : 'en');
  async function save(value: string): Promise<void> {
    const quoteLanguage = QUOTE_LANGUAGES.find((one) => one === value) ?? null;
    await desk.session.host({ type: 'settings', settings: { quoteLanguage } });
    await Promise.all([desk.list.load(), desk.planning.loadPlan()]);
  }
  return html`${select(homeText.sayings, [...own, ...Object.entries(homeText.collections)], current, save)}
    ${desk.planning.plan?.unit ? html`<small class="fine">${teacherText.unitFollows}</small>` : nothing}`;
}

function zoneChoice(desk: Desk, room: ClassRoom): TemplateResult {
  const { timeZone = '' } = room.class.settings;
  const zones = [...new Set([timeZone, ...Intl.supportedValuesOf('timeZone')])];
  const choices = zones.map((zone): [string, string] => [zone, zone.replaceAll('_', ' ')]);
  return select(teacherText.timeZone, choices, timeZone, (zone) => change(desk, { timeZone: zone }));
}

export function settingsTab(desk: Desk, room: ClassRoom): Content {
  const timers = TURN_SECONDS.map((seconds): [number, string] => [seconds, teacherText.timerChoice(seconds)]);
  const deleting = html`<h2>${teacherText.finishedWithClass}</h2><p>${teacherText.deleteDetail}</p>
    ${action('cross', teacherText.deleteClass, () => deleteClass(desk, room))}`;
  return html`<div class="lobby">
    <section class="card stack">
      ${field(desk, room, 'name', teacherText.className, LIMITS.nameLength)}
      ${languageChoice(desk, room)}${sayingsChoice(desk, room)}
      ${select(teacherText.timer, timers, room.class.settings.turnSeconds, (value) =>
        change(desk, { turnSeconds: Number(value) }),
      )}
      ${select(teacherText.pairing, Object.entries(teacherText.pairings), room.class.settings.pairing, (value) => change(desk, { pairing: value as Settings['pairing'] }))}
      ${field(desk, room, 'currency', teacherText.currency, LIMITS.currencyLength)}
      ${toggle(desk, room, 'gentleDie', teacherText.gentleDie, teacherText.gentleDieHint)}
      ${toggle(desk, room, 'sound', teacherText.sound)}
      ${toggle(desk, room, 'leaders', teacherText.leaders, teacherText.leadersHint)}
      ${toggle(desk, room, 'freePlay', teacherText.freePlay, teacherText.freePlayHint)}
      ${zoneChoice(desk, room)}
    </section>
    ${desk.isOwner ? html`<section class="card stack">${keeping(desk, room)}${deleting}</section>` : nothing}
  </div>`;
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
