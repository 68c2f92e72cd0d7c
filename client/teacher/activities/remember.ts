import type { TemplateResult } from 'lit-html';
import { html, nothing } from 'lit-html';
import type { ChildRow } from '../../../shared/class.ts';
import { teacherText } from '../../../shared/text/en/teacher.ts';
import type { Content } from '../../ui/parts.ts';
import { picture } from '../../ui/parts.ts';
import type { ClassRoom, Desk } from '../desk.ts';
import { nameTag, progressBar } from '../parts.ts';
import type { Activity } from './activity.ts';
import { roundHeading } from './activity.ts';

const title = teacherText.games.remember;

export const remember: Activity = {
  title,
  choices: () => [{ art: picture('host'), title, note: teacherText.ownSayings }],
  panel: (desk, room) => learnersPanel(desk, room, title),
  highlights: () => picture('host'),
};

export function learnersPanel(desk: Desk, room: ClassRoom, heading: string): TemplateResult {
  const { running, children } = room.dashboard;
  const learners = children.filter(({ lesson, removed }) => lesson !== null && !removed);
  const tally = teacherText.finished(learners.filter(({ lesson }) => lesson === 1).length, learners.length);
  return html`<section>
    <div class="row">${roundHeading(desk, room, heading, tally)}</div>
    <div class="tables singles">${learners.map(learnerCard)}</div>
    ${running ? sittingOut(children) : nothing}
  </section>`;
}

function learnerCard(child: ChildRow): TemplateResult {
  return html`<div class="card table-card ${child.lesson === 1 ? 'over' : ''}">
    <span class="table-head">
      ${progressBar(child.lesson ?? 0)}
      ${child.lesson === 1 ? html`<small class="badge">${teacherText.tableStates.over}</small>` : nothing}
    </span>
    ${nameTag(child, child.presence === 'online' ? '' : teacherText.offline)}
  </div>`;
}

function sittingOut(children: ChildRow[]): Content {
  const idle = children.filter(
    ({ lesson, removed, presence }) => lesson === null && !removed && presence === 'online',
  );
  if (idle.length === 0) return nothing;
  return html`<div class="card sitting-out">
    <h3>${teacherText.sittingOut}</h3>
    <ul class="name-tags">${idle.map((child) => html`<li>${nameTag(child)}</li>`)}</ul>
  </div>`;
}
