import { dateOf } from '../../../../shared/days.ts';
import type { Listed, Plan, PlanView } from '../../../../shared/plan.ts';
import { rememberedFrom } from '../../../../shared/progress.ts';
import type { Quotation } from '../../../games/game.ts';
import { fingerprint } from '../../../games/quote/draw.ts';
import { todayIn } from '../../learning/attempts.ts';
import type { ChildRecord } from '../../learning/model.ts';
import type { ClassState, Context } from '../../model.ts';
import { pageOf } from '../../records.ts';
import { collectionFor, currentSayings, inUse, isAmong } from './teaching.ts';
import { weekOf } from './unit.ts';

/** From each list, for a teacher to pick from. */
const MOST_OFFERED = 500;

export function plannedSayings({ unit, goal, study }: Plan = {}): Quotation[] {
  return [
    ...(unit?.weeks.flatMap(({ sayings }) => sayings) ?? []),
    ...(goal?.sayings ?? []),
    ...(study ? [...study.taught, ...study['held-back']] : []),
  ];
}

/** The same plan, with each saying as `wordingOf` has it. */
export function reworded(
  { unit, goal, study, checks, questions }: Plan,
  wordingOf: (one: Quotation) => Quotation,
): Plan {
  return {
    questions,
    unit: unit && {
      ...unit,
      weeks: unit.weeks.map((week) => ({ ...week, sayings: week.sayings.map(wordingOf) })),
    },
    goal: goal && { ...goal, sayings: goal.sayings.map(wordingOf) },
    study: study && { taught: study.taught.map(wordingOf), 'held-back': study['held-back'].map(wordingOf) },
    checks: checks?.map((check) => ({
      ...check,
      sayings: check.sayings.map(({ quotation, group }) => ({ quotation: wordingOf(quotation), group })),
    })),
  };
}

/** What a week or a goal can be made of, by id. */
export function choicesFor(state: ClassState, context: Context): Map<string, Quotation> {
  const { quotations, builtIn } = context.content;
  const lists = [...state.lists.values()].map(({ quotes }) => quotes);
  const all = [...lists, collectionFor(state, context), quotations, builtIn].flatMap((list) =>
    list.slice(0, MOST_OFFERED),
  );
  const met = [...state.records.values()].flatMap(({ book }) => book.map(({ quotation }) => quotation));
  const choices = new Map<string, Quotation>();
  for (const one of [...all, ...plannedSayings(state.plan), ...met])
    if (!choices.has(fingerprint(one))) choices.set(fingerprint(one), one);
  return choices;
}

/** From anywhere in any list. The list in use comes first, since two lists may give one saying different meanings. */
export function sayingById(state: ClassState, id: string, context: Context): Quotation | undefined {
  const lists = [inUse(state, context, 'all'), ...[...state.lists.values()].map(({ quotes }) => quotes)];
  return lists.flat().find((one) => fingerprint(one) === id) ?? choicesFor(state, context).get(id);
}

export function lister(state: ClassState): (quotation: Quotation) => Listed {
  const isHeld = isAmong(state.plan?.study?.['held-back']);
  return (one) => ({ ...one, id: fingerprint(one), heldBack: isHeld(one) || undefined });
}

export function planView(state: ClassState, context: Context): PlanView {
  const { unit, goal, study, checks = [] } = state.plan ?? {};
  const [today, listed] = [todayIn(state, context.now), lister(state)];
  return {
    today: dateOf(today),
    unit: unit && {
      level: unit.level,
      week: weekOf(unit, today),
      weeks: unit.weeks.map(({ theme, sayings, rounds }, at) => ({
        theme,
        rounds,
        sayings: sayings.map(listed),
        monday: dateOf(unit.monday + 7 * at),
      })),
      list: state.lists.get(state.room.class.listId ?? '')?.name,
    },
    goal: goal && { sayings: goal.sayings.map(listed), by: dateOf(goal.by) },
    study: study && { taught: study.taught.map(listed), 'held-back': study['held-back'].map(listed) },
    checked: checks.map(({ at }) => dateOf(todayIn(state, at))),
    current: currentSayings(state, context).map(listed),
  };
}

/** A saying counts once it has stood as remembered on any day since the goal was set. */
export function towardsGoal(
  { sayings, from }: NonNullable<Plan['goal']>,
  record: ChildRecord,
): { remembered: number; reached?: string } {
  const days = sayings.flatMap((one) => rememberedFrom(pageOf(record, one), from) ?? []);
  return {
    remembered: days.length,
    reached: days.length === sayings.length ? dateOf(Math.max(...days)) : undefined,
  };
}
