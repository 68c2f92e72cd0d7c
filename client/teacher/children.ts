import { html, nothing, type TemplateResult } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import type { ChildRow } from '../../shared/class.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { Ack } from '../../shared/protocol.ts';
import { common } from '../../shared/text/en/common.ts';
import { teacherText } from '../../shared/text/en/teacher.ts';
import { askFor, confirm, openDialog } from '../ui/dialog.ts';
import { action, type Content } from '../ui/parts.ts';
import type { ClassRoom, Desk } from './desk.ts';
import { nameTag } from './parts.ts';
import { namesChoice, toggle } from './settings.ts';

export function childrenTab(desk: Desk, room: ClassRoom): Content {
  const present = room.dashboard.children.filter(({ removed }) => !removed);
  const removed = room.dashboard.children.filter((child) => child.removed);
  const newcomers = present.filter(({ newcomer }) => newcomer);
  const restore = (child: ChildRow): TemplateResult =>
    html`<li class="card">${nameTag(child)}${childButton(teacherText.restore, child, () => desk.session.host({ type: 'restore', playerIds: [child.id] }))}</li>`;

  return html`<section class="card row">
      ${toggle(desk, room, 'locked', teacherText.lock, teacherText.lockHint)}${namesChoice(desk, room)}
      ${newcomers.length > 0 ? action('lock', teacherText.removeNewcomers(newcomers.length), () => removeAll(desk, room, newcomers)) : nothing}
    </section>
    <h2>${teacherText.joined(present.length)}</h2>
    <ul class="roster">${repeat(
      present,
      ({ id }) => id,
      (child, at) => childCard(desk, room, child, present.slice(at)),
    )}</ul>
    ${removed.length > 0 ? html`<details><summary>${teacherText.removedList(removed.length)}</summary><ul class="roster">${removed.map(restore)}</ul></details>` : nothing}`;
}

function childButton(label: string, { name }: ChildRow, press: () => unknown): TemplateResult {
  return html`<button class="button small" aria-label="${label}: ${name}" @click=${press}>${label}</button>`;
}

/** `andLater` is this child and everyone who joined afterwards. */
function childCard(desk: Desk, room: ClassRoom, child: ChildRow, andLater: ChildRow[]): TemplateResult {
  const { askedName, seatCode } = child;
  return html`<li class="card">
    ${nameTag(child, child.presence === 'online' ? '' : teacherText.offline)}
    <span class="buttons">
      ${childButton(teacherText.rename, child, () => askFor(teacherText.renameChild(child.name), '', { value: child.name, most: LIMITS.nameLength, submit: (name) => rename(desk, child, name) }))}
      ${childButton(teacherText.moveSeat, child, () => moveSeat(desk, child))}
      ${childButton(teacherText.remove, child, () => remove(desk, room, child, andLater))}
    </span>
    ${askedName ? html`<p class="aside">${teacherText.asked(askedName)}${childButton(teacherText.allow, child, () => rename(desk, child, askedName))}</p>` : nothing}
    ${seatCode ? html`<p class="aside">${teacherText.seatCode} <strong class="seat-code">${seatCode}</strong></p>` : nothing}
  </li>`;
}

function rename(desk: Desk, { id: playerId, name: before }: ChildRow, name: string): Promise<Ack> {
  // The server may have tidied the name, or numbered it.
  const given = (): string =>
    desk.session.room?.dashboard?.children.find(({ id }) => id === playerId)?.name ?? name;
  return desk.undoable({ type: 'rename', playerId, name }, () => teacherText.renamed(before, given()), {
    type: 'rename',
    playerId,
    name: before,
  });
}

async function moveSeat({ session }: Desk, { id, name }: ChildRow): Promise<void> {
  const sure = await confirm(
    teacherText.moveSeatQuestion(name),
    teacherText.moveSeatDetail,
    teacherText.moveSeatYes,
  );
  if (sure) await session.host({ type: 'move-seat', playerId: id });
}

async function remove(desk: Desk, room: ClassRoom, child: ChildRow, andLater: ChildRow[]): Promise<void> {
  const choices = html`<button class="button primary" value="one">${teacherText.removeOnly(child.name)}</button>
    ${andLater.length > 1 ? html`<button class="button" value="all">${teacherText.removeLater(andLater.length - 1)}</button>` : nothing}
    <button class="button">${common.dismiss}</button>`;
  const choice = await openDialog(
    teacherText.removeQuestion(child.name),
    html`<p>${teacherText.removeDetail}</p>`,
    choices,
  );
  if (choice === 'all') await removeAll(desk, room, andLater);
  if (choice !== 'one') return;
  const playerIds = [child.id];
  await desk.undoable({ type: 'remove', playerIds }, () => teacherText.removed(1), {
    type: 'restore',
    playerIds,
  });
}

function removeAll(desk: Desk, room: ClassRoom, children: ChildRow[]): Promise<Ack> {
  return desk.undoable(
    { type: 'remove-newcomers', from: children[0]?.id },
    () => teacherText.removed(children.length),
    { type: 'restore', playerIds: children.map(({ id }) => id) },
    { type: 'settings', settings: { locked: room.class.settings.locked } },
  );
}
