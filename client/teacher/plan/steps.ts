import type { RoundKind } from '../../../shared/class.ts';
import { dateOf, dayOfDate } from '../../../shared/days.ts';
import type { PlanView, SuggestedRound } from '../../../shared/plan.ts';

// The rounds that today's lesson suggests. Nothing here draws.

export interface Step extends SuggestedRound {
  status: 'played' | 'next' | 'later';
}

const WITHOUT_UNIT: SuggestedRound[] = [
  { game: 'quote' },
  { game: 'remember' },
  { game: 'escape', story: 'bakery' },
];
const AFTER_UNIT: SuggestedRound[] = [{ game: 'remember' }, { game: 'quote' }];
export const ON_PROJECTOR: SuggestedRound[] = [{ game: 'show' }, { game: 'talk' }];

/** Undefined while a list of the teacher's is played in its place. */
export function followedUnit(plan: PlanView | undefined): PlanView['unit'] {
  return plan?.unit?.list === undefined ? plan?.unit : undefined;
}

export function onDevices(plan: PlanView | undefined): SuggestedRound[] {
  const unit = followedUnit(plan);
  const rounds = unit ? (unit.weeks[unit.week]?.rounds ?? AFTER_UNIT) : WITHOUT_UNIT;
  const addsCheck = plan && isCheckDue(plan) && !rounds.some(({ game }) => game === 'check');
  return addsCheck ? [{ game: 'check' }, ...rounds] : rounds;
}

/** A comparison needs one before the teaching and one after. Today's does not count, so that its step stays. */
function isCheckDue(plan: PlanView): boolean {
  const unit = followedUnit(plan);
  const last = unit && unit.week >= unit.weeks.length ? unit.weeks.at(-1) : undefined;
  const since = last ? dateOf(dayOfDate(last.monday) + 7) : '';
  return plan.study !== undefined && !plan.checked.some((date) => date >= since && date < plan.today);
}

/** A round that has been passed over is not offered as the next. */
export function stepsOf(rounds: readonly SuggestedRound[], played: readonly RoundKind[]): Step[] {
  const unclaimed = [...played];
  const done = rounds.map(
    ({ game }) => unclaimed.includes(game) && unclaimed.splice(unclaimed.indexOf(game), 1).length > 0,
  );
  const next = done.lastIndexOf(true) + 1;
  return rounds.map((round, at) => ({
    ...round,
    status: done[at] ? 'played' : at === next ? 'next' : 'later',
  }));
}
