import { html, nothing, type TemplateResult } from 'lit-html';
import { homeText } from '#text/home.ts';
import { planText } from '#text/plan.ts';
import { quoteText } from '#text/quote.ts';
import { reportText } from '#text/report.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { GROUPS, type PlanCommand, type PlanView, UNIT_THEMES } from '../../../shared/plan.ts';
import { LEVELS } from '../../../shared/table.ts';
import { emblem } from '../../learn/marks.ts';
import { showDate } from '../../ui/dates.ts';
import { confirm } from '../../ui/dialog.ts';
import { action, type Content } from '../../ui/parts.ts';
import type { ClassRoom, Desk } from '../desk.ts';
import { rowButton, select } from '../parts.ts';
import { editGoal, editWeek } from './editors.ts';
import { homeSheet } from './sheet.ts';
import { roundLabel, sayingList } from './week.ts';

let toHoldBack = 4;

export function planTab(desk: Desk, room: ClassRoom): Content {
  const { panel, planning } = desk;
  const { plan } = planning;
  if (!plan) return nothing;
  if (panel?.name === 'plan')
    return html`<div class="row not-printed">${action('undo', planText.back, () => desk.open(undefined))}</div>${panel.draw()}`;
  const sheet = (): void =>
    desk.open({ name: 'plan', draw: () => homeSheet(room.class.settings.name, plan) });
  return html`${plan.unit ? unitWeeks(desk, plan.unit) : desk.isOwner ? unitOffer(desk) : nothing}
    <div class="plan-cards">
      ${goalCard(desk, plan)}
      <section class="card stack"><h2>${planText.home}</h2><p>${planText.homeHint}</p>${action('list', planText.sheet, sheet)}</section>
      ${studyCard(desk, plan)}
    </div>`;
}

async function ifSure(
  { planning }: Desk,
  words: [string, string, string],
  command: PlanCommand,
): Promise<void> {
  if (await confirm(...words)) await planning.change(command);
}

function unitOffer({ planning }: Desk): TemplateResult {
  return html`<section class="card stack unit-offer">
    <h2>${planText.unit}</h2><p>${planText.unitHint}</p>
    <ul class="row">${UNIT_THEMES.map((theme) => html`<li>${emblem(theme)}${quoteText.themes[theme]}</li>`)}</ul>
    <div class="row">${LEVELS.map((level) => html`<button class="button ${level === 'easy' ? 'primary' : ''}" @click=${() => planning.change({ type: 'unit', level })}>${planText.start(homeText.levels[level])}</button>`)}</div>
  </section>`;
}

function unitWeeks(desk: Desk, unit: NonNullable<PlanView['unit']>): TemplateResult {
  const { planning, isOwner } = desk;
  const leave = (): unknown =>
    ifSure(desk, [planText.leaveQuestion, planText.leaveDetail, planText.leaveYes], {
      type: 'unit',
      level: null,
    });
  async function backToUnit(): Promise<void> {
    await desk.session.host({ type: 'use-list', list: null });
    await planning.loadPlan();
  }
  const card = (week: (typeof unit.weeks)[number], at: number): TemplateResult => {
    const name = planText.week(at + 1, quoteText.themes[week.theme]);
    return html`<li class="card stack ${at === unit.week ? 'current' : ''}">
      <h3>${emblem(week.theme)}<span>${name} <small>${planText.from(showDate(week.monday))}</small></span></h3>
      ${sayingList(week.sayings)}
      <p class="fine">${week.rounds.map((round, step) => [step > 0 ? ' → ' : '', roundLabel(desk, round)])}</p>
      <div class="row">
        ${at === unit.week ? html`<small class="badge">${planText.thisWeek}</small>` : nothing}
        ${isOwner && at !== unit.week ? rowButton(planText.teachNow, { name }, () => planning.change({ type: 'go-to-week', week: at })) : nothing}
        ${isOwner ? rowButton(planText.change, { name }, () => editWeek(desk, at, week)) : nothing}
      </div>
    </li>`;
  };
  return html`<div class="row"><h2>${planText.following(homeText.levels[unit.level])}</h2>${isOwner ? action('cross', planText.leave, leave) : nothing}</div>
    ${unit.list === undefined ? nothing : html`<p class="aside">${planText.overridden(unit.list)}${action('undo', planText.backToUnit, backToUnit)}</p>`}
    ${unit.list === undefined && unit.week >= unit.weeks.length ? html`<p class="aside">${planText.over}</p>` : nothing}
    <ol class="plan-cards weeks">${unit.weeks.map(card)}</ol>`;
}

function goalCard(desk: Desk, plan: PlanView): Content {
  const { goal } = plan;
  if (!goal && !desk.isOwner) return nothing;
  const controls = html`<div class="row">
    ${action('flag', goal && goal.by >= plan.today ? planText.change : planText.setGoal, () => editGoal(desk, plan))}
    ${goal ? action('cross', planText.dropGoal, () => desk.planning.change({ type: 'goal', goal: null })) : nothing}
  </div>`;
  return html`<section class="card stack">
    <h2>${goal ? planText.goalBy(showDate(goal.by, 'weekday')) : planText.goal}</h2>
    ${goal ? sayingList(goal.sayings) : html`<p>${planText.goalHint}</p>`}${desk.isOwner ? controls : nothing}
  </section>`;
}

function studyCard(desk: Desk, { study }: PlanView): Content {
  if (!study && !desk.isOwner) return nothing;
  const release = (): unknown =>
    ifSure(desk, [planText.releaseQuestion, planText.releaseDetail, planText.releaseYes], {
      type: 'hold-back',
      count: 0,
    });
  const counts = Array.from({ length: LIMITS.heldBack }, (_, at): [number, string] => [
    at + 1,
    planText.countOf(at + 1),
  ]);
  const choose = (count: string): void => {
    toHoldBack = Number(count);
  };
  const body = study
    ? html`<p>${planText.studyNow}</p>
        ${GROUPS.map((group) => html`<h3>${reportText.groups[group]}</h3>${sayingList(study[group].map((one) => ({ ...one, heldBack: undefined })))}`)}
        ${desk.isOwner ? action('undo', planText.release, release) : nothing}`
    : html`<p>${planText.studyHint}</p>
        <div class="row">
          ${select(planText.count, counts, toHoldBack, choose)}
          ${action('shuffle', planText.holdBack, () => desk.planning.change({ type: 'hold-back', count: toHoldBack }))}
        </div>`;
  return html`<section class="card stack"><h2>${planText.study}</h2>${body}</section>`;
}
