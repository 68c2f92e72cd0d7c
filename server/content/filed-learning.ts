import { z } from 'zod';
import type { FiledEntry } from '../../shared/class-file.ts';
import { DAY_MS, mondayOf } from '../../shared/days.ts';
import { THEMES } from '../../shared/games/quote.ts';
import { LESSON_KINDS, MASTERIES, RESULTS, SAYING_STATES, STAGES } from '../../shared/learning.ts';
import { isPlayable, isPlayableInAToZ } from '../../shared/letters.ts';
import { LIMITS } from '../../shared/limits.ts';
import { type CheckAnswers, GROUPS, type Plan } from '../../shared/plan.ts';
import { LEVELS } from '../../shared/table.ts';
import { questions, suggestedRounds } from '../games/class-schemas.ts';
import { line, text, upTo } from '../schema.ts';
import { quotation as savedQuotation } from './lists/saved-list.ts';

// The parts of a class file that say what was taught and learnt. A value that no calendar or schedule could take is damage.

export const id = z.string().regex(/^[\w-]{1,64}$/);
export const count = z.int().min(0);
export const mark = z.literal(true).optional();
export const quotation = savedQuotation.extend({
  id: id.optional(),
  // One letter from A to Z was once enough, whatever the rest was in.
  text: line.refine((wording) => isPlayable(wording) || isPlayableInAToZ(wording)),
});

const LAST_DAY = 3_000_000;
const day = count.max(LAST_DAY);
const time = z
  .number()
  .min(0)
  .max(LAST_DAY * DAY_MS);
const stage = z.enum(STAGES);
const group = z.enum(GROUPS);
const few = z.array(quotation).min(1).max(LIMITS.plannedSayings);

export const page = z.object({
  quotation: count,
  stage,
  mastery: z.enum(MASTERIES),
  missed: z.boolean(),
  lastAt: time,
  memory: z
    .object({
      stability: z.number().min(0.001).max(36_500),
      difficulty: z.number().min(1).max(10),
      day,
      due: day,
      failed: mark,
    })
    .optional(),
  changes: z.array(day).optional(),
});

const marks = z.array(z.literal([0, 1, null])).max(LIMITS.plannedSayings);
export const checkAnswers: z.ZodType<CheckAnswers> = z.object({
  round: count,
  met: marks,
  wording: marks,
  meaning: marks,
});

const week = z.object({ theme: z.enum(THEMES), sayings: few, rounds: suggestedRounds });
const check = z.object({
  round: count,
  at: time,
  sayings: z.array(z.object({ quotation, group })).max(LIMITS.plannedSayings),
});
export const plan: z.ZodType<Plan> = z.object({
  unit: z
    .object({
      level: z.enum(LEVELS),
      monday: day.transform(mondayOf),
      weeks: z.array(week).min(1).max(THEMES.length),
    })
    .optional(),
  goal: z.object({ sayings: few, from: day, by: day }).optional(),
  study: z.record(group, few.max(LIMITS.heldBack)).optional(),
  checks: z.array(check).max(LIMITS.checksKept).optional(),
  questions: z
    .array(z.object({ saying: id, questions }))
    .max(LIMITS.ownQuestions)
    .optional(),
});

const logged = z.object({ child: id, at: time, saying: id });
export const entry: z.ZodType<FiledEntry> = z.union([
  logged.extend({
    number: count,
    offered: stage,
    help: stage,
    result: z.enum(RESULTS),
    activity: z.enum([...LESSON_KINDS, 'show']),
    round: count.optional(),
    group: group.optional(),
    graded: z.boolean(),
    days: count.optional(),
    state: z.enum(SAYING_STATES),
    shared: mark,
  }),
  logged.extend({ fits: z.boolean(), chose: upTo(text, LIMITS.quotationLength).optional() }),
]);
