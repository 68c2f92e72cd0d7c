import { dateOf, mondayOf } from '../../../../shared/days.ts';
import type { SayingState } from '../../../../shared/learning.ts';
import { type Check, type CheckAnswers, GROUPS } from '../../../../shared/plan.ts';
import { stateOf, wasRememberedOn } from '../../../../shared/progress.ts';
import type {
  CheckResult,
  ChildProgress,
  ProgressReport,
  Score,
  Standing,
} from '../../../../shared/report.ts';
import type { Quotation } from '../../../games/game.ts';
import { fingerprint } from '../../../games/quote/draw.ts';
import { todayIn } from '../../learning/attempts.ts';
import type { BookPage } from '../../learning/model.ts';
import type { ClassState, Context } from '../../model.ts';
import { lister, plannedSayings, towardsGoal } from '../plan/view.ts';
import type { Steps } from './csv.ts';
import { reportRows } from './spreadsheets.ts';

// All of this comes from the children's books and records, so its cost does not grow with the attempts.

const MOST_WEEKS = 26;
/** Of those that have been tried: how many must have gone wrong, as a share and at the least. */
const TEACH_AGAIN = { share: 1 / 3, least: 1 };
const NEEDS_HELP = { share: 1 / 2, least: 2 };

const blank = (): Standing => ({
  counts: { met: 0, learning: 0, remembered: 0, slipped: 0 },
  tried: 0,
  missed: 0,
});

export function* progressReport(state: ClassState, { now }: Context): Steps<ProgressReport> {
  const [today, rows, listed, goal] = [
    todayIn(state, now),
    reportRows(state),
    lister(state),
    state.plan?.goal,
  ];
  const sayings = new Map<string, ProgressReport['sayings'][number]>();
  function columnOf(quotation: Quotation): ProgressReport['sayings'][number] {
    const known = sayings.get(fingerprint(quotation));
    if (known) return known;
    const { id, text, language, author, meaning, heldBack } = listed(quotation);
    const column = { id, text, language, author, meaning, heldBack, ...blank() };
    sayings.set(id, column);
    return column;
  }
  const planned = new Set(plannedSayings(state.plan).map(columnOf));

  const mondays = Array.from({ length: MOST_WEEKS }, (_, at) => mondayOf(today) - 7 * (MOST_WEEKS - 1 - at));
  const weeks = mondays.map((monday) => ({ monday, remembered: 0 }));
  const children: ChildProgress[] = [];
  for (const { member, name, record } of rows) {
    const states: Record<string, SayingState> = {};
    const child = { id: member.id, name, avatar: member.avatar, wears: member.wears, states, ...blank() };
    for (const page of record.book) {
      const column = columnOf(page.quotation);
      states[column.id] = stateOf(page);
      for (const standing of [child, column]) count(standing, page);
      if (page.changes)
        for (const week of weeks) week.remembered += Number(wasRememberedOn(page, week.monday + 6));
    }
    children.push({ ...child, goal: goal && towardsGoal(goal, record) });
    yield;
  }

  const checks: CheckResult[] = [];
  for (const check of state.plan?.checks ?? []) {
    const answers = rows.flatMap(
      ({ record }) => record.checks?.find(({ round }) => round === check.round) ?? [],
    );
    const groups = groupsOf(check, answers);
    if (groups.some((group) => group.children > 0))
      checks.push({ round: check.round, date: dateOf(todayIn(state, check.at)), groups });
    yield;
  }

  const metBy = ({ counts }: Standing): number => Object.values(counts).reduce((sum, one) => sum + one);
  const others = [...sayings.values()].filter((one) => !planned.has(one)).sort((a, b) => metBy(b) - metBy(a));
  // The chart starts from nothing: with the unit, or else the week before anything was remembered.
  const first = Math.min(
    (weeks.find(({ remembered }) => remembered > 0)?.monday ?? today + 7) - 7,
    state.plan?.unit?.monday ?? today,
  );
  return {
    today: dateOf(today),
    children,
    sayings: [...planned, ...others],
    weeks: weeks
      .filter(({ monday }) => monday >= mondayOf(first))
      .map(({ monday, remembered }) => ({ monday: dateOf(monday), remembered })),
    teachAgain: mostMissed([...sayings.values()], TEACH_AGAIN),
    needHelp: mostMissed(children, NEEDS_HELP),
    goal: goal && { sayings: goal.sayings.map(fingerprint), by: dateOf(goal.by) },
    checks,
  };
}

function count(standing: Standing, page: BookPage): void {
  const state = stateOf(page);
  if (state !== 'not-met') standing.counts[state] += 1;
  standing.tried += Number(page.memory !== undefined);
  standing.missed += Number(page.memory?.failed === true);
}

function mostMissed(all: (Standing & { id: string })[], { share, least }: typeof TEACH_AGAIN): string[] {
  return all
    .filter(({ tried, missed }) => missed >= least && missed >= tried * share)
    .sort((a, b) => b.missed - a.missed || a.tried - b.tried)
    .map(({ id }) => id);
}

function groupsOf({ sayings }: Check, answers: CheckAnswers[]): CheckResult['groups'] {
  return GROUPS.flatMap((group) => {
    const marksOf = (marks: CheckAnswers['met']): number[] =>
      marks.flatMap((mark, at) => (mark !== null && sayings[at]?.group === group ? mark : []));
    const score = (key: 'met' | 'wording' | 'meaning'): Score => {
      const marks = answers.flatMap((one) => marksOf(one[key]));
      return { right: marks.filter(Boolean).length, asked: marks.length };
    };
    const size = sayings.filter((one) => one.group === group).length;
    if (size === 0) return [];
    const children = answers.filter(({ wording }) => marksOf(wording).length > 0).length;
    return {
      group,
      sayings: size,
      children,
      met: score('met').right,
      wording: score('wording'),
      meaning: score('meaning'),
    };
  });
}
