import type { ClassView, Dashboard, Projection, TableRow } from '../../../shared/class.ts';
import type { Face } from '../../../shared/table.ts';
import { GAMES } from '../../games/catalogue.ts';
import { earnedBy } from '../credit.ts';
import { draftRows } from '../drafts/views.ts';
import { lessonOf } from '../learning/lessons.ts';
import type { ClassState, Lesson, Member, Moment, Viewer } from '../model.ts';
import { recordOf, totalsOf } from '../records.ts';
import { enrolled } from '../state.ts';
import { memberView, seatViews } from '../table-views.ts';
import { gameTime, turnAt } from '../tables.ts';
import { ACTIVITIES } from './activities/catalogue.ts';
import { gamesIn } from './activities/tables.ts';
import { isNewcomer } from './register.ts';
import { isInLobby, isRunning } from './rounds.ts';
import { leaders, mostNamed } from './standings.ts';

const faceOf = ({ name, avatar }: Member): Face => ({ name, avatar });

export function classView(state: ClassState, viewer: Viewer): ClassView {
  const { settings, round } = state.room.class;
  const me = state.room.members.find(({ id }) => id === viewer.id);
  return {
    settings,
    round: round && { number: round.number, game: round.game },
    me: me ? { name: me.name, avatar: me.avatar, totals: totalsOf(recordOf(state, me.id)) } : null,
  };
}

export function dashboard(state: ClassState, moment: Moment): Dashboard {
  const children = state.room.members.map((member) => ({
    ...memberView(member, moment),
    removed: member.removed === true,
    newcomer: isNewcomer(state, member),
    askedName: member.askedName ?? null,
    seatCode: member.seatCode ?? null,
    lesson: lessonProgress(lessonOf(state, member.id)),
    totals: totalsOf(recordOf(state, member.id)),
  }));
  const tables = gamesIn(state).map(({ seating, table }): TableRow => {
    const { progress, money, struggling } = GAMES[table.game].summary(table.state);
    return {
      id: table.id,
      seats: seatViews(state, seating, moment),
      turn: turnAt(state, table) ?? null,
      progress,
      money,
      earned: seating.seats.map(({ playerId }, seat) => earnedBy(table, seat, playerId)),
      struggling,
      idleMs: Math.max(0, gameTime(state, moment.now) - table.movedAt),
    };
  });
  return { running: isRunning(state, moment), children, tables, drafts: draftRows(state) };
}

function lessonProgress(lesson: Lesson | undefined): number | null {
  if (!lesson || lesson.carried) return null;
  return (lesson.total - lesson.queue.length - Number(lesson.exercise.step !== 'done')) / lesson.total;
}

export function projection(state: ClassState, moment: Moment): Projection {
  const children = enrolled(state.room);
  // A reload is not an absence. But after a restart, nobody is here until they have connected.
  const here = children.filter(
    ({ tokenHash }) => moment.presenceOf(tokenHash) !== 'away' && moment.hasConnected(tokenHash),
  );
  const { round } = state.room.class;
  const { total = 0, finished = 0 } =
    (round && ACTIVITIES[round.game].progress(state, new Set(here.map(({ id }) => id)))) ?? {};
  const escaped = gamesIn(state)
    .filter(({ table }) => GAMES[table.game].outcome(table.state, 0).escaped)
    .sort((a, b) => a.table.movedAt - b.table.movedAt)
    .flatMap(({ seating }) => children.filter(({ id }) => seating.seats[0]?.playerId === id));
  return {
    inLobby: isInLobby(state, moment.now),
    running: isRunning(state, moment),
    children: here.map(faceOf),
    leaders: leaders(
      children.map(({ id, name, avatar }) => ({ name, avatar, money: recordOf(state, id).money })),
    ),
    tables: total,
    finished,
    escaped: escaped.slice(0, mostNamed(children.length)).map(faceOf),
  };
}
