import { html, nothing, type TemplateResult } from 'lit-html';
import { planText } from '#text/plan.ts';
import { quoteText } from '#text/quote.ts';
import { reportText } from '#text/report.ts';
import { teacherText } from '#text/teacher.ts';
import type { SuggestedRound } from '../../shared/plan.ts';
import { icon } from '../art/icons.ts';
import { emblem } from '../learn/marks.ts';
import { action, type Content } from '../ui/parts.ts';
import type { ClassRoom, Desk } from './desk.ts';
import { followedUnit, ON_PROJECTOR, onDevices, type Step, stepsOf } from './plan/steps.ts';
import { roundLabel, sayingList } from './plan/week.ts';
import { chooseRound, everyRound } from './rounds.ts';

/** What the teacher's page opens on: a lesson for either kind of classroom, with the one next step lit. */
export function today(desk: Desk, room: ClassRoom): Content {
  const { children, played, signInOpen } = room.dashboard;
  const hasDevices =
    signInOpen || children.some(({ presence, removed }) => presence === 'online' && !removed);
  const cards = everyRound(desk);

  function start({ game, story }: SuggestedRound): void {
    // With no names there is nobody to mark absent, and so nothing to ask.
    if (game === 'show' && children.length === 0) void desk.start({ game, ...desk.stage.match });
    else chooseRound(desk, { game, story });
  }
  function way(label: string, rounds: SuggestedRound[], fits: boolean): Content {
    if (rounds.length === 0) return nothing;
    const step = (one: Step, at: number): TemplateResult => {
      const isNext = fits && one.status === 'next';
      const status = one.status === 'played' ? planText.played : isNext ? planText.next : '';
      const card = cards.find(({ game, story }) => game === one.game && (story === one.story || !one.story));
      return html`<li><button class="card step ${isNext ? 'next' : ''} ${one.status === 'played' ? 'done' : ''}" @click=${() => start(one)}>
        ${card?.art}<b>${one.status === 'played' ? icon('check') : at + 1}</b>${roundLabel(desk, one)}
        ${status ? html`<span class="unseen">${status}</span>` : nothing}
      </button></li>`;
    };
    return html`<div class="lesson-way" style="--steps:${rounds.length}">
      <h3>${label}</h3><ol class="steps" aria-label=${label}>${stepsOf(rounds, played).map(step)}</ol>
    </div>`;
  }

  return html`<section class="card today">
    ${heading(desk)}
    <div class="lesson-ways">
      ${way(teacherText.withDevices, onDevices(desk.planning.plan), hasDevices)}
      ${way(teacherText.withProjector, ON_PROJECTOR, !hasDevices)}
    </div>
  </section>`;
}

/** A week's sayings are folded away, in case the screen is mirrored. */
function heading(desk: Desk): TemplateResult {
  const { plan } = desk.planning;
  const unit = followedUnit(plan);
  const week = unit?.weeks[unit.week];
  if (unit && week)
    return html`<div class="row">
      <h2>${emblem(week.theme)}${planText.week(unit.week + 1, quoteText.themes[week.theme])}</h2>
      <details><summary>${planText.showSayings}</summary>${sayingList(week.sayings.filter(({ heldBack }) => !heldBack))}</details>
    </div>`;
  const toParents = (): void => {
    desk.show('report');
    desk.open({ name: 'parents' });
  };
  if (unit)
    return html`<div class="row"><h2>${planText.finished}</h2>${action('home', reportText.parents, toParents)}</div>`;
  const offer = plan && !plan.unit && desk.isOwner;
  return html`<div class="row"><h2>${teacherText.today}</h2>${offer ? action('flag', planText.offer, () => desk.show('plan')) : nothing}</div>`;
}
