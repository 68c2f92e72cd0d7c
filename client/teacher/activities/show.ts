import { html, nothing, type TemplateResult } from 'lit-html';
import { showText } from '#text/show.ts';
import { teacherText } from '#text/teacher.ts';
import { FIRST_TEAMS, MATCH, TEAMS } from '../../../shared/show.ts';
import { avatar } from '../../art/avatars.ts';
import { rulesChoice } from '../../games/quote/rules-choice.ts';
import { confirm, tell } from '../../ui/dialog.ts';
import { redraw } from '../../ui/page.ts';
import { action, type Content, picture } from '../../ui/parts.ts';
import type { ClassRoom, Desk } from '../desk.ts';
import { select } from '../parts.ts';
import { absences } from '../stage/absences.ts';
import { button } from '../stage/show.ts';
import { teamEditor } from '../stage/teams.ts';
import { type Activity, roundHeading } from './activity.ts';

const title = teacherText.games.show;
const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, at) => from + at);

export const show: Activity = {
  title,
  choices: () => [{ art: picture('show'), title, note: showText.note }],
  setUp,
  panel(desk, room) {
    const { session, stage } = desk;
    const view = room.show;
    if (!view) return nothing;
    async function peek(table: string): Promise<void> {
      if (!(await confirm(showText.peekQuestion, showText.peekDetail, showText.peekYes))) return;
      const reply = await session.host({ type: 'peek', table });
      if (reply.ok) tell(teacherText.answer, html`<p translate="no" class="answer">${reply.answer}</p>`);
    }
    const tools = [
      room.dashboard.children.length > 0
        ? action('shuffle', showText.mix, () => session.host({ type: 'mix-teams' }))
        : nothing,
      action('eye', teacherText.peek, () => peek(view.table)),
    ];
    return html`<section class="stack">
      <div class="row">${roundHeading(desk, room, title, showText.saying(view.number, view.total), showText.endDetail)}</div>
      <div class="row">${button('play', showText.toStage, () => stage.return(), 'primary')}${view.finished ? nothing : tools}</div>
      ${view.finished ? nothing : teamEditor(desk, room, view)}
    </section>`;
  },
  highlights: () => picture('show'),
};

function setUp(desk: Desk, room: ClassRoom): Content {
  const { match } = desk.stage;
  const present = room.dashboard.children.filter(({ removed, absent }) => !removed && !absent).length;
  const change = (changes: Partial<typeof match>): void => {
    Object.assign(match, changes);
    redraw();
  };
  const choice = (teams: number): TemplateResult =>
    html`<button class="card team-count" @click=${() => desk.start({ game: 'show', teams, ...match })}>
      <span class="mascots">${FIRST_TEAMS.slice(0, teams).map(({ animal }, at) => html`<span class="mascot team-${at}">${avatar(animal)}</span>`)}</span>
      <strong>${showText.teams(teams)}</strong>${present >= teams ? html`<small>${showText.each(present, teams)}</small>` : nothing}
    </button>`;
  const lengths = range(1, MATCH.most).map((count): [number, string] => [count, String(count)]);
  // A number of teams starts the show, so she is asked who is absent first.
  return html`${absences(desk, room)}<section class="stack">
      <h2>${showText.howMany}</h2>
      <div class="team-counts">${range(TEAMS.least, TEAMS.most).map(choice)}</div>
      <div class="row">
        ${select(showText.sayings, lengths, match.sayings, (count) => change({ sayings: Number(count) }))}
        ${rulesChoice(match.rules, (rules) => change({ rules }))}
      </div>
      <p class="fine">${showText.mirrorSafe}</p>
    </section>`;
}
