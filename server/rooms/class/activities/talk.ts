import type { Refusal } from '../../../../shared/refusal.ts';
import { refusals } from '../../../../shared/refusals.ts';
import { TALK_STEPS, type TalkCommand, type TalkStep, type TalkView } from '../../../../shared/talk.ts';
import { fingerprint } from '../../../games/quote/draw.ts';
import type { ClassState, Context, Moment, Viewer } from '../../model.ts';
import { withMeeting, withRecord } from '../../records.ts';
import { MET_KEPT, memberOf } from '../../state.ts';
import { notHeldBack } from '../plan/teaching.ts';
import { sayingById } from '../plan/view.ts';
import { connectedInRoom, inTheRoom, isMarkedAbsent, listedInRoom, noteStaged } from '../stage/company.ts';
import type { Talk } from '../stage/model.ts';
import { choicesOf, questionsFor, topics } from '../stage/topics.ts';
import { type Activity, markEnded } from './activity.ts';

/** The teacher leads the class through one saying, a step at a time. */
export const talk: Activity = {
  needsNoDevice: true,
  start(state, _present, context, { saying = topics(state, context)[0]?.id ?? '' }) {
    const quotation = sayingById(state, saying, context);
    if (!quotation) return refusals.noSuchSaying;
    if (notHeldBack(state, [quotation]).length === 0) return refusals.isHeldBack;
    const choices = choicesOf(state, quotation, context);
    const stage: Talk = {
      kind: 'talk',
      quotation,
      story: context.content.talks.people.get(quotation.author ?? '') ?? quotation.about,
      questions: questionsFor(state, quotation, context),
      step: 'saying',
      choices,
      votes: {},
      hands: choices.map(() => 0),
      met: [],
    };
    const listed = listedInRoom(state, context);
    return attend(meet(noteStaged({ ...state, stage }, quotation, context), listed, context), context);
  },
  attend,
  isBusy: (state, id) => talkOf(state)?.met.includes(id) === true,
  isRunning: () => true,
  progress: () => ({ total: 0, finished: 0 }),
  end: markEnded,
  act(state, viewer, action, context) {
    const stage = talkOf(state);
    if (!stage || action.type !== 'vote') return undefined;
    const { choice, playerId = viewer.id } = action;
    if (!takingPart(state, stage, viewer.members, context).includes(playerId)) return refusals.onlyPlayers;
    if (stage.step !== 'vote') return stage.step === 'meaning' ? refusals.voteIsOver : refusals.wrongStep;
    if (!stage.choices[choice]) return refusals.wrongStep;
    return { ...state, stage: { ...stage, votes: { ...stage.votes, [playerId]: choice } } };
  },
  view(state, viewer, moment) {
    const stage = talkOf(state);
    const isIn =
      stage && (viewer.role !== 'player' || takingPart(state, stage, viewer.members, moment).length > 0);
    return isIn ? { talk: talkView(state, stage, viewer, moment) } : {};
  },
};

export function talkCommand(state: ClassState, command: TalkCommand): ClassState | Refusal {
  const stage = talkOf(state);
  if (!stage) return refusals.noTalk;
  if (command.type === 'talk-step')
    return stepsOf(stage).includes(command.step)
      ? { ...state, stage: { ...stage, step: command.step } }
      : refusals.wrongStep;
  if (!stage.choices[command.choice]) return refusals.wrongStep;
  return { ...state, stage: { ...stage, hands: stage.hands.with(command.choice, command.count) } };
}

/** Children who joined by link on other days count only if the talk gets to its end with none of them connected. */
function attend(state: ClassState, context: Context): ClassState {
  const stage = talkOf(state);
  const isDeviceless = stage?.step === 'meaning' && stage.met.every((id) => memberOf(state.room, id)?.listed);
  return meet(state, (isDeviceless ? inTheRoom : connectedInRoom)(state, context), context);
}

function talkOf({ stage }: ClassState): Talk | undefined {
  return stage?.kind === 'talk' ? stage : undefined;
}

function stepsOf({ quotation }: Talk): TalkStep[] {
  return TALK_STEPS.filter((step) => step !== 'person' || quotation.author);
}

function takingPart(state: ClassState, { met }: Talk, children: readonly string[], moment: Moment): string[] {
  return children.filter((id) => {
    const child = memberOf(state.room, id);
    return child && !child.removed && met.includes(id) && !isMarkedAbsent(state, child, moment);
  });
}

/** A bonus round that was left half done would be in front of the talk. */
function meet(state: ClassState, children: string[], { now }: Context): ClassState {
  const stage = talkOf(state);
  const newcomers = children.filter((id) => !stage?.met.includes(id));
  if (!stage || newcomers.length === 0) return state;
  const { quotation } = stage;
  return newcomers.reduce(
    (next, id) =>
      withRecord(next, id, (record) => ({
        book: withMeeting(record, quotation, now),
        met: [...record.met, fingerprint(quotation)].slice(-MET_KEPT),
        lesson: undefined,
      })),
    { ...state, stage: { ...stage, met: [...stage.met, ...newcomers] } } as ClassState,
  );
}

function talkView(state: ClassState, stage: Talk, viewer: Viewer, moment: Moment): TalkView {
  const { quotation, step, votes, hands } = stage;
  const [isLast, isChild] = [step === 'meaning', viewer.role === 'player'];
  const voted = takingPart(state, stage, Object.keys(votes), moment);
  const counts = (at: number): { votes: number; hands: number } => {
    const raised = hands[at] ?? 0;
    return { votes: raised + voted.filter((id) => votes[id] === at).length, hands: raised };
  };
  const right = stage.choices.findIndex((choice) => 'text' in choice && choice.text === quotation.meaning);
  return {
    steps: stepsOf(stage),
    step,
    text: quotation.text,
    language: quotation.language,
    pinyin: quotation.pinyin,
    author: quotation.author ?? null,
    source: quotation.source ?? null,
    story: stage.story ?? null,
    questions: stage.questions ?? null,
    choices:
      isLast || step === 'vote'
        ? stage.choices.map((choice, at) => ({ ...choice, ...((isLast || !isChild) && counts(at)) }))
        : [],
    right: isLast && right >= 0 ? right : null,
    meaning: isLast && right < 0 ? quotation.meaning : undefined,
    turnout: isChild
      ? undefined
      : { voted: voted.length, voters: new Set([...connectedInRoom(state, moment), ...voted]).size },
    yours: isChild
      ? takingPart(state, stage, viewer.members, moment).map((id) => ({ id, choice: votes[id] ?? null }))
      : undefined,
  };
}
