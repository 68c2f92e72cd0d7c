import { html, nothing, type TemplateResult } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import { registerText } from '#text/register.ts';
import { reportText } from '#text/report.ts';
import { teacherText } from '#text/teacher.ts';
import type { ChildRow } from '../../shared/class.ts';
import { invitation } from '../room/invitation.ts';
import { action, type Content } from '../ui/parts.ts';
import { ACTIVITIES } from './activities/catalogue.ts';
import { signInSwitch } from './children.ts';
import type { ClassRoom, Desk } from './desk.ts';
import { addressChoice, arrivalHelp } from './network/parts.ts';
import { nameTag } from './parts.ts';
import { otherRounds } from './rounds.ts';
import { today } from './today.ts';

export function lessonTab(desk: Desk, room: ClassRoom): Content {
  const { round } = room.class;
  const panel = round ? ACTIVITIES[round.game].panel(desk, room) : nothing;
  if (room.dashboard.running) return [panel, onTheirOwn(room)];
  if (desk.panel?.name === 'round') {
    const back = html`<div class="row">${action('undo', teacherText.backToLesson, () => desk.open(undefined))}</div>`;
    return [back, ACTIVITIES[desk.panel.game].setUp?.(desk, room) ?? nothing];
  }
  return [
    room.show ? panel : nothing,
    today(desk, room),
    otherRounds(desk, room),
    hasResults(room) && !room.show ? panel : nothing,
    onTheirOwn(room),
    lobby(desk, room),
  ];
}

/** Those of an earlier lesson are in the report. */
function hasResults({ dashboard }: ClassRoom): boolean {
  if (dashboard.played.length === 0) return false;
  return (
    dashboard.tables.length > 0 ||
    dashboard.children.some(({ lesson, results }) => lesson !== null || results)
  );
}

function onTheirOwn({ dashboard }: ClassRoom): Content {
  const tags = dashboard.children.flatMap((child) =>
    child.alone && child.presence === 'online' && !child.removed
      ? html`<li>${nameTag(child, child.alone === 'practice' ? reportText.practising : ACTIVITIES[child.alone].title)}</li>`
      : [],
  );
  if (tags.length === 0) return nothing;
  return html`<section class="card stack" aria-label=${reportText.alone}><h3>${reportText.alone}</h3><ul class="name-tags">${tags}</ul></section>`;
}

function lobby(desk: Desk, room: ClassRoom): TemplateResult {
  const { session } = desk;
  const children = room.dashboard.children.filter(({ removed }) => !removed);
  const hasRegister = children.some(({ listed }) => listed);
  const here = children.filter(({ presence }) => presence === 'online').length;
  const tag = (child: ChildRow): TemplateResult =>
    child.presence === 'online'
      ? html`<li>${nameTag(child)}</li>`
      : html`<li class="not-here">${nameTag(child)}<span class="unseen">${teacherText.offline}</span></li>`;
  const addNames = (): void => {
    desk.show('children');
    desk.open({ name: 'names' });
  };
  const offer = desk.isOwner
    ? html`<div class="row sign-in-switch">${action('plus', registerText.add, addNames)}<small class="fine">${registerText.invite}</small></div>`
    : nothing;
  return html`<div class="lobby">
    <section class="card"><h2>${teacherText.invite}</h2>${session.invitation ? invitation(session.invitation, session.identity, false) : nothing}${addressChoice(desk)}</section>
    <section class="card stack">
      <h2 aria-live="polite">${hasRegister ? registerText.here(here, children.length) : teacherText.joined(children.length)}</h2>
      ${hasRegister || room.dashboard.signInOpen ? signInSwitch(desk, room) : offer}
      ${here === 0 ? arrivalHelp(desk) : nothing}
      ${children.length > 0 ? html`<ul class="name-tags">${repeat(children, ({ id }) => id, tag)}</ul>` : html`<p class="fine">${teacherText.nobodyYet}</p>`}
    </section>
  </div>`;
}
