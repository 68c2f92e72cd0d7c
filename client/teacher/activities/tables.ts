import type { TemplateResult } from 'lit-html';
import { html, nothing } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import { teacherText } from '#text/teacher.ts';
import type { ChildRow, TableRow } from '../../../shared/class.ts';
import { money } from '../../../shared/money.ts';
import type { SeatView } from '../../../shared/table.ts';
import { icon } from '../../art/icons.ts';
import { avatarOf, childrenOf, nameOf } from '../../room/seats.ts';
import type { ClassRoom, Desk } from '../desk.ts';
import { nameTag, progressBar } from '../parts.ts';
import { roundHeading } from './activity.ts';
import { recallMarks, recallTally } from './results.ts';

const STUCK_AFTER_MS = 90_000;

/** The panel of any round that is played at tables. */
export function tablesPanel(desk: Desk, room: ClassRoom, title: string, more = ''): TemplateResult {
  const { tables, children } = room.dashboard;
  const tally = teacherText.finished(tables.filter(({ turn }) => turn === null).length, tables.length);
  const status = more ? `${tally} · ${more}` : tally;
  return html`<section>
    <div class="row">${roundHeading(desk, room, title, tables.length > 0 ? status : '')}</div>
    ${recallTally(children)}
    <div class="tables ${tables.some(({ seats }) => seats.length > 1) ? '' : 'singles'}">
      ${repeat(
        tables,
        ({ id }) => id,
        (table, at) => tableCard(desk, table, at + 1, children),
      )}
    </div>
  </section>`;
}

function tableCard(desk: Desk, table: TableRow, number: number, children: ChildRow[]): TemplateResult {
  const anyoneHere = table.seats.some(({ player }) => player?.presence === 'online');
  const stuck = anyoneHere && (table.struggling || table.idleMs > STUCK_AFTER_MS);
  const state = table.turn === null ? 'over' : stuck ? 'stuck' : undefined;
  return html`<button class="card table-card ${state ?? ''}" @click=${() => desk.watch(table.id)}>
    <span class="table-head">
      <small>${teacherText.table(number)}</small>
      ${progressBar(table.progress)}
      ${state ? html`<small class="badge">${teacherText.tableStates[state]}</small>` : nothing}
    </span>
    ${table.seats.map((seat, at) => seatLine(table, seat, at, children))}
  </button>`;
}

function seatLine(
  { turn, seats, money: amounts, earned }: TableRow,
  seat: SeatView,
  at: number,
  children: ChildRow[],
): TemplateResult {
  // The teacher is looking for the child, even while the computer stands in.
  const names = childrenOf(seat).map(({ name }) => name);
  const who = {
    name: names.join(', ') || nameOf(seat),
    avatar: seat.player?.avatar ?? avatarOf(seat) ?? 'robot',
  };
  const toMove = turn === at && seats.length > 1;
  const rowOf = (id: string): Partial<ChildRow> => children.find((child) => child.id === id) ?? {};
  const amount = amounts
    ? html`<span class="amount">${money((seat.player ? earned : amounts)[at] ?? 0)}</span>`
    : nothing;
  // Each child of a shared tablet has their own marks, and so their own line.
  if (turn === null && seat.mates)
    return html`<span class="seat-lines">${childrenOf(seat).map((child, place) => html`<span class="seat-line">${nameTag(child)}${place === 0 ? amount : nothing}${recallMarks(rowOf(child.id))}</span>`)}</span>`;
  return html`<span class="seat-line ${toMove ? 'to-move' : ''} ${seat.mates ? 'team' : ''}">
    ${nameTag(who, seat.player && seat.player.presence !== 'online' ? teacherText.offline : '')}
    ${turn === null ? childrenOf(seat).map(({ id }) => recallMarks(rowOf(id))) : nothing}
    ${toMove ? html`${icon('play')}<span class="unseen">${teacherText.toMove}</span>` : nothing}
    ${amount}
  </span>`;
}
