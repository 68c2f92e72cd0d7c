import { type Practice, type Recall, STAGES, type Stage } from '../../../shared/learning.ts';
import type { Refusal } from '../../../shared/refusal.ts';
import { refusals } from '../../../shared/refusals.ts';
import type { Quotation, Random, World } from '../game.ts';
import { markTiles, markTyping, wordsOf } from './marking.ts';

/** One saying, rebuilt from memory and then matched to a situation. */
export interface Exercise {
  quotation: Quotation;
  step: 'rebuild' | 'situation' | 'done';
  firstStage: Stage;
  stage: Stage;
  tiles: string[];
  /** Which words the last try had right. */
  right: boolean[];
  tries: number;
  tileTries: number;
  recall: Recall | null;
  situations: string[];
  wrongChoices: number[];
}

const TILE_TRIES = 2;

export function newExercise(quotation: Quotation, stage: Stage, { content, random }: World): Exercise {
  const words = wordsOf(quotation.text);
  const mixed = shuffled(words, random);
  const inOrder = mixed.every((word, at) => word === words[at]);
  return {
    quotation,
    step: 'rebuild',
    firstStage: stage,
    stage,
    tiles: inOrder ? mixed.toReversed() : mixed,
    right: [],
    tries: 0,
    tileTries: 0,
    recall: null,
    situations: situationsFor(quotation, content.builtIn, random),
    wrongChoices: [],
  };
}

/** A wrong try is never the end: it brings more help, and at last the answer. */
export function rebuild(exercise: Exercise, attempt: string): Exercise | Refusal {
  if (exercise.step !== 'rebuild') return refusals.wrongStep;
  if (attempt.trim() === '') return refusals.emptySolution;
  const { stage, quotation } = exercise;
  const { right, perfect } = (stage === 'tiles' ? markTiles : markTyping)(quotation.text, attempt);
  const tried = {
    ...exercise,
    right,
    tries: exercise.tries + 1,
    tileTries: exercise.tileTries + Number(stage === 'tiles'),
  };
  if (perfect) return settle(tried, stage === 'unaided' ? 'recalled' : 'helped');
  return stage === 'tiles' && tried.tileTries < TILE_TRIES ? tried : moreHelp(tried);
}

export function moreHelp(exercise: Exercise): Exercise | Refusal {
  if (exercise.step !== 'rebuild') return refusals.wrongStep;
  const stage = STAGES[STAGES.indexOf(exercise.stage) - 1];
  return stage ? { ...exercise, stage } : settle(exercise, 'shown');
}

export function choose(exercise: Exercise, choice: number): Exercise | Refusal {
  const situation = exercise.situations[choice];
  if (exercise.step !== 'situation' || situation === undefined) return refusals.wrongStep;
  if (situation === exercise.quotation.situation) return { ...exercise, step: 'done' };
  return { ...exercise, wrongChoices: [...new Set([...exercise.wrongChoices, choice])] };
}

/** Each success takes some help away next time. Needing more help than was offered does not. */
export function practised(before: Practice, { recall, stage, firstStage }: Exercise): Practice {
  const missed = recall === 'shown' || stage !== firstStage;
  const mastery =
    recall === 'shown' || recall === null || before.mastery === 'recalled' ? before.mastery : recall;
  return { missed, mastery, stage: missed ? firstStage : (STAGES[STAGES.indexOf(stage) + 1] ?? stage) };
}

function settle(exercise: Exercise, recall: Recall): Exercise {
  return { ...exercise, recall, step: exercise.situations.length > 0 ? 'situation' : 'done' };
}

/** Its own, and two from other themes, so that only one fits. */
function situationsFor(
  { situation, theme }: Quotation,
  others: readonly Quotation[],
  random: Random,
): string[] {
  if (!situation) return [];
  const pool = others.flatMap((other) =>
    other.situation && other.situation !== situation && other.theme !== theme ? [other.situation] : [],
  );
  return shuffled([situation, ...shuffled(pool, random).slice(0, 2)], random);
}

function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(random.pick([...left.keys()]), 1));
}
