import { isLessonAction, type LessonAction, type LessonView } from '../../../../shared/learning.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import { type Check, type CheckAnswers, GROUPS } from '../../../../shared/plan.ts';
import type { Refusal } from '../../../../shared/refusal.ts';
import { refusals } from '../../../../shared/refusals.ts';
import { isTooLong, writingOf } from '../../../games/quote/scripts.ts';
import { situationsFor } from '../../../games/recall/exercise.ts';
import { cueFor } from '../../../games/recall/view.ts';
import { wordingOf } from '../../../games/recall/wordings.ts';
import { shuffled } from '../../../games/shuffle.ts';
import { noteAttempt, noteChoice } from '../../learning/attempts.ts';
import type { Asking } from '../../learning/model.ts';
import type { ClassState, Context, Viewer } from '../../model.ts';
import { pageOf, recordOf, totalsOf, withRecord } from '../../records.ts';
import { doingAlone } from '../own-play.ts';
import { currentSayings, withPlan } from '../plan/teaching.ts';
import { type Activity, markEnded, progressOf } from './activity.ts';

/** Everyone is asked about the same sayings, with no help, and is never told how they did. */
export const check: Activity = {
  start(state, present, context) {
    const { study, checks = [] } = state.plan ?? {};
    const sayings = study
      ? GROUPS.flatMap((group) => study[group].map((quotation) => ({ quotation, group })))
      : currentSayings(state, context).map((quotation) => ({ quotation, group: 'taught' as const }));
    const made = { round: state.room.class.round?.number ?? 0, at: context.now, sayings };
    const planned = withPlan(state, { checks: [...checks, made].slice(-LIMITS.checksKept) });
    return present.reduce((next, id) => admit(next, id, context), planned);
  },
  admit,
  isBusy,
  isRunning: (state, here) => [...here].some((id) => isBusy(state, id)),
  shareDone(state, id) {
    const { asking } = recordOf(state, id);
    return asking ? 1 - asking.left.length / asking.total : null;
  },
  progress: (state) => progressOf(state, check),
  end: markEnded,
  act: (state, viewer, action, context) =>
    isLessonAction(action) && isBusy(state, viewer.id) ? answer(state, viewer, action, context) : undefined,
  view(state, { id, members }) {
    const { asking } = recordOf(state, id);
    return asking && members.length > 0 && !doingAlone(state, id) ? { lesson: question(state, asking) } : {};
  },
};

function isBusy(state: ClassState, memberId: string): boolean {
  return Boolean(recordOf(state, memberId).asking?.left.length);
}

function sayingsOf({ plan }: ClassState): Check['sayings'] {
  return plan?.checks?.at(-1)?.sayings ?? [];
}

/** A question of meaning shows its saying, so every wording comes first. Neighbours get them in different orders. */
function admit(state: ClassState, memberId: string, { content, random }: Context): ClassState {
  const record = recordOf(state, memberId);
  if (record.asking) return state;
  const sayings = sayingsOf(state).map(({ quotation }, saying) => ({ quotation, saying }));
  const meanings = shuffled(sayings, random)
    .map(({ quotation, saying }) => ({
      saying,
      situations: situationsFor(quotation, content, random),
    }))
    .filter(({ situations }) => situations.length > 0);
  const left = [...shuffled(sayings, random).map(({ saying }) => ({ saying })), ...meanings];
  const blank = sayings.map(() => null);
  const answers = { round: state.room.class.round?.number ?? 0, met: blank, wording: blank, meaning: blank };
  return withRecord(state, memberId, ({ checks = [] }) => ({
    // A bonus round that was left half done would have one of the sayings on show.
    lesson: undefined,
    asking: { left, total: left.length, totals: totalsOf(record) },
    checks: [...checks, answers].slice(-LIMITS.checksKept),
  }));
}

function answer(
  state: ClassState,
  viewer: Viewer,
  action: LessonAction,
  context: Context,
): ClassState | Refusal {
  const record = recordOf(state, viewer.id);
  const [{ saying = -1, situations } = {}, ...left] = record.asking?.left ?? [];
  const asked = sayingsOf(state)[saying];
  if (action.type === 'more-help') return refusals.noHelpInCheck;
  if (!asked || (action.type !== 'dont-know' && action.type !== (situations ? 'choose' : 'rebuild')))
    return refusals.wrongStep;
  const { quotation, group } = asked;

  function marked(marks: Partial<Record<'met' | 'wording' | 'meaning', boolean>>): ClassState {
    const note = (answers: CheckAnswers): CheckAnswers => {
      const row = (key: keyof typeof marks): CheckAnswers['met'] =>
        key in marks ? answers[key].with(saying, marks[key] ? 1 : 0) : answers[key];
      return { ...answers, met: row('met'), wording: row('wording'), meaning: row('meaning') };
    };
    return withRecord(state, viewer.id, ({ asking, checks = [] }) => ({
      asking: asking && { ...asking, left },
      checks: [...checks.slice(0, -1), ...checks.slice(-1).map(note)],
    }));
  }

  if (situations) {
    const chosen = action.type === 'choose' ? situations[action.situation] : undefined;
    if (action.type === 'choose' && chosen === undefined) return refusals.wrongStep;
    return noteChoice(
      marked({ meaning: chosen === quotation.situation }),
      viewer.id,
      quotation,
      chosen,
      context.now,
    );
  }
  const typed = action.type === 'rebuild' ? action.text : undefined;
  if (typed?.trim() === '') return refusals.emptySolution;
  if (typed && isTooLong(quotation, typed)) return refusals.longSolution;
  const isRight =
    typed !== undefined && wordingOf(quotation).markTyping(typed, context.content.vocabulary).perfect;
  return noteAttempt(
    marked({ wording: isRight, met: pageOf(record, quotation) !== undefined }),
    viewer,
    quotation,
    {
      number: 1,
      offered: 'unaided',
      help: 'unaided',
      result: isRight ? 'right' : 'wrong',
      activity: 'check',
      round: state.room.class.round?.number,
      group,
    },
    context.now,
  );
}

function question(state: ClassState, { left, total }: Asking): LessonView {
  const [{ saying = -1, situations } = {}] = left;
  const quotation = sayingsOf(state)[saying]?.quotation;
  return {
    ...(quotation && writingOf(quotation)),
    kind: 'check',
    table: null,
    number: Math.min(total, total - left.length + 1),
    total,
    step: quotation ? (situations ? 'situation' : 'rebuild') : 'done',
    stage: 'unaided',
    cue: quotation && !situations ? cueFor(quotation) : { author: null, meaning: null, opening: '' },
    tiles: [],
    slots: [],
    tries: 0,
    situations: situations?.map((text) => ({ text, wrong: false })) ?? [],
    recall: null,
    entry: null,
    attempts: [],
    saying: situations && quotation?.text,
    sayingPinyin: situations && quotation?.pinyin,
  };
}
