import { mondayOf } from '../../../../shared/days.ts';
import type { Theme } from '../../../../shared/games/quote.ts';
import { type Plan, type SuggestedRound, UNIT_THEMES, type Week } from '../../../../shared/plan.ts';
import { LEVELS, type Level } from '../../../../shared/table.ts';
import type { Quotation } from '../../../games/game.ts';

export const SAYINGS_A_WEEK = 4;

const QUOTE: SuggestedRound = { game: 'quote' };
const REMEMBER: SuggestedRound = { game: 'remember' };

/**
 * From the second week a lesson opens with Remember, before anything has been shown that day. It comes again after
 * the games, so that the new sayings are ready to be asked for unaided a week later.
 */
const ROUNDS: Record<Theme, SuggestedRound[]> = {
  kindness: [QUOTE, QUOTE, REMEMBER, { game: 'escape', story: 'bakery' }],
  friendship: [REMEMBER, QUOTE, QUOTE, QUOTE, REMEMBER],
  honesty: [REMEMBER, QUOTE, QUOTE, REMEMBER, { game: 'escape', story: 'workshop' }],
  effort: [REMEMBER, QUOTE, QUOTE, QUOTE, REMEMBER],
  courage: [REMEMBER, QUOTE, QUOTE, REMEMBER, { game: 'escape', story: 'cabin' }],
  learning: [REMEMBER, QUOTE, QUOTE, REMEMBER, { game: 'build' }],
};

export function readyWeeks(collection: readonly Quotation[], level: Level): Week[] {
  return UNIT_THEMES.map((theme) => ({
    theme,
    rounds: ROUNDS[theme],
    sayings: readySayings(collection, theme, level),
  }));
}

/** A theme with too few sayings of that level is made up from the nearest. */
export function readySayings(collection: readonly Quotation[], theme: Theme, level: Level): Quotation[] {
  const distance = (one: Quotation): number =>
    Math.abs(LEVELS.indexOf(one.level ?? level) - LEVELS.indexOf(level));
  // What makes up a hard week is the longest of the rest.
  const order = (a: Quotation, b: Quotation): number =>
    distance(a) - distance(b) || (distance(a) > 0 ? b.text.length - a.text.length : 0);
  return collection
    .filter((one) => one.theme === theme)
    .sort(order)
    .slice(0, SAYINGS_A_WEEK);
}

/** From 0. It is one past the last for as long as the unit is over. */
export function weekOf({ monday, weeks }: NonNullable<Plan['unit']>, today: number): number {
  return Math.min(weeks.length, Math.max(0, (mondayOf(today) - monday) / 7));
}
