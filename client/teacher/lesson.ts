import { html, nothing, type TemplateResult } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import type { ChildRow, TableRow } from '../../shared/class.ts';
import type { HostCommand } from '../../shared/protocol.ts';
import type { SeatView } from '../../shared/room.ts';
import { roomsText } from '../../shared/text/en/maker.ts';
import { money } from '../../shared/text/en/quote.ts';
import { storyText } from '../../shared/text/en/story.ts';
import { teacherText } from '../../shared/text/en/teacher.ts';
import { icon } from '../art/icons.ts';
import { invitation } from '../room/invitation.ts';
import { avatarOf, nameOf } from '../room/seats.ts';
import { confirm } from '../ui/dialog.ts';
import { type Content, picture, scene } from '../ui/parts.ts';
import type { ClassRoom, Desk } from './desk.ts';
import { nameTag, progressBar } from './parts.ts';
import { classRooms } from './rooms.ts';

const STUCK_AFTER_MS = 90_000;

export function lessonTab(desk: Desk, room: ClassRoom): Content {
  if (room.dashboard.running && room.class.round?.game === 'build') return building(desk, room);
  if (room.dashboard.running) return round(desk, room);
  return [roundChooser(desk, room), hasResults(room) ? round(desk, room) : nothing, lobby(desk, room)];
}

function hasResults({ dashboard }: ClassRoom): boolean {
  return dashboard.tables.length > 0 || dashboard.children.some(({ lesson }) => lesson !== null);
}

function lobby({ session }: Desk, { dashboard }: ClassRoom): TemplateResult {
  const children = dashboard.children.filter(({ removed }) => !removed);
  const tags = repeat(
    children,
    ({ id }) => id,
    (child) => html`<li>${nameTag(child, child.presence === 'online' ? '' : teacherText.offline)}</li>`,
  );
  return html`<div class="lobby">
    <section class="card"><h2>${teacherText.invite}</h2>${session.invitation ? invitation(session.invitation, session.identity) : nothing}</section>
    <section class="card">
      <h2 aria-live="polite">${teacherText.joined(children.length)}</h2>
      ${children.length > 0 ? html`<ul class="name-tags">${tags}</ul>` : html`<p class="fine">${teacherText.nobodyYet}</p>`}
    </section>
  </div>`;
}

function roundChooser({ session, stories }: Desk, room: ClassRoom): TemplateResult {
  const choice = (art: TemplateResult, title: string, note: string, command: HostCommand): TemplateResult =>
    html`<button class="card round-choice" @click=${() => session.host(command)}>${art}<strong>${title}</strong><small>${note}</small></button>`;
  return html`<section class="rounds">
    <h2>${room.class.round ? teacherText.nextRound : teacherText.startRound}</h2>
    ${choice(picture('friend'), teacherText.games.quote, teacherText.inPairs, { type: 'start-round', game: 'quote' })}
    ${choice(picture('host'), teacherText.games.remember, teacherText.ownSayings, { type: 'start-round', game: 'remember' })}
    ${choice(picture('build'), teacherText.games.build, roomsText.build, { type: 'start-round', game: 'build' })}
    ${stories.map(({ id, game, name, picture: art, stars }) => {
      const note =
        game === 'escape'
          ? `${teacherText.games.escape}: ${storyText.levels[stars - 1]}`
          : teacherText.games[game];
      return choice(scene(art), name, note, { type: 'start-round', game, story: id });
    })}
  </section>`;
}

function round(desk: Desk, room: ClassRoom): TemplateResult {
  const { tables, running, children } = room.dashboard;
  const game = room.class.round?.game ?? 'quote';
  const learners = children.filter(({ lesson, removed }) => lesson !== null && !removed);
  const through = learners.filter(({ lesson }) => lesson === 1).length;
  const tally =
    game === 'remember'
      ? teacherText.finished(through, learners.length)
      : teacherText.finished(tables.filter(({ turn }) => turn === null).length, tables.length);
  return html`<section>
    <div class="row">
      <h2>${teacherText.round(room.class.round?.number ?? 0, teacherText.games[game])}</h2>
      <p>${tally}${game === 'quote' ? ` · ${teacherText.bonusDone(through)}` : nothing}</p>
      ${running ? endButton(desk, teacherText.endRoundDetail) : nothing}
    </div>
    <div class="tables ${game === 'quote' ? '' : 'singles'}">
      ${game === 'remember' ? learners.map(learnerCard) : nothing}
      ${repeat(
        tables,
        ({ id }) => id,
        (table, at) => tableCard(desk, table, at + 1),
      )}
    </div>
    ${game === 'remember' && running ? sittingOut(children) : nothing}
  </section>`;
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

function building(desk: Desk, room: ClassRoom): Content {
  const { drafts } = room.dashboard;
  const own = drafts.filter(({ child }) => child);
  const handedIn = own.filter(({ status }) => status === 'handed-in' || status === 'approved');
  const heading = html`<h2>${teacherText.round(room.class.round?.number ?? 0, teacherText.games.build)}</h2>
    <p>${roomsText.handedIn(handedIn.length, own.length)}</p>${endButton(desk, roomsText.endDetail)}`;
  return classRooms(desk, room, heading, roomsText.waiting);
}

function endButton({ session }: Desk, detail: string): TemplateResult {
  const end = async (): Promise<void> => {
    if (await confirm(teacherText.endRoundQuestion, detail, teacherText.endRoundYes))
      await session.host({ type: 'end-round' });
  };
  return html`<button class="button" @click=${end}>${icon('flag')}${teacherText.endRound}</button>`;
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

function tableCard(desk: Desk, table: TableRow, number: number): TemplateResult {
  const anyoneHere = table.seats.some(({ player }) => player?.presence === 'online');
  const stuck = anyoneHere && (table.struggling || table.idleMs > STUCK_AFTER_MS);
  const state = table.turn === null ? 'over' : stuck ? 'stuck' : undefined;
  return html`<button class="card table-card ${state ?? ''}" @click=${() => desk.watch(table.id)}>
    <span class="table-head">
      <small>${teacherText.table(number)}</small>
      ${progressBar(table.progress)}
      ${state ? html`<small class="badge">${teacherText.tableStates[state]}</small>` : nothing}
    </span>
    ${table.seats.map((seat, at) => seatLine(table, seat, at))}
  </button>`;
}

function seatLine(
  { turn, seats, money: amounts, earned }: TableRow,
  seat: SeatView,
  at: number,
): TemplateResult {
  // The teacher is looking for the child, even while the computer stands in.
  const who = seat.player ?? { name: nameOf(seat), avatar: avatarOf(seat) ?? 'robot' };
  const toMove = turn === at && seats.length > 1;
  return html`<span class="seat-line ${toMove ? 'to-move' : ''}">
    ${nameTag(who, seat.player && seat.player.presence !== 'online' ? teacherText.offline : '')}
    ${toMove ? html`${icon('play')}<span class="unseen">${teacherText.toMove}</span>` : nothing}
    ${amounts ? html`<span class="amount">${money((seat.player ? earned : amounts)[at] ?? 0)}</span>` : nothing}
  </span>`;
}
