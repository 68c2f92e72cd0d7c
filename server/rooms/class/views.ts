import type { ClassView, Dashboard, Face, Projection, TableRow } from '../../../shared/class.ts';
import type { SeatIndex } from '../../../shared/games/quote.ts';
import type { SeatView } from '../../../shared/room.ts';
import { GAMES } from '../../games/catalogue.ts';
import { earnedBy } from '../credit.ts';
import { draftRows } from '../drafts/views.ts';
import { isFinished, lessonOf } from '../learning/lessons.ts';
import {
  type ClassState,
  enrolled,
  type Lesson,
  type Member,
  type Moment,
  type Seating,
  tableAt,
} from '../model.ts';
import { recordOf, totalsOf } from '../records.ts';
import { gameTime, turnAt } from '../tables.ts';
import type { Viewer } from '../viewer.ts';
import { isRunning } from './attendance.ts';
import { isNewcomer } from './register.ts';
import { isInLobby } from './rounds.ts';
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

export function dashboard(
  state: ClassState,
  moment: Moment,
  seatsOf: (seating: Seating) => SeatView[],
): Dashboard {
  const children = state.room.members.map((member) => ({
    id: member.id,
    name: member.name,
    avatar: member.avatar,
    presence: moment.presenceOf(member.tokenHash),
    removed: member.removed === true,
    newcomer: isNewcomer(state, member),
    askedName: member.askedName ?? null,
    seatCode: member.seatCode ?? null,
    lesson: lessonProgress(lessonOf(state, member.id)),
    totals: totalsOf(recordOf(state, member.id)),
  }));
  const ids = new Set(enrolled(state.room).map(({ id }) => id));
  const tables = state.room.seatings.flatMap((seating): TableRow[] => {
    const table = tableAt(state, seating);
    if (!table || table.trial || !seating.seats.some(({ playerId }) => ids.has(playerId ?? ''))) return [];
    const { progress, money, struggling } = GAMES[table.game].summary(table.state);
    const idleMs = Math.max(0, gameTime(state, moment.now) - table.movedAt);
    return [
      {
        id: table.id,
        seats: seatsOf(seating),
        turn: turnAt(table),
        progress,
        money,
        earned: seating.seats.map(({ playerId }, seat) => earnedBy(table, seat as SeatIndex, playerId)),
        struggling,
        idleMs,
      },
    ];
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
  const isHere = ({ tokenHash }: Member): boolean =>
    moment.presenceOf(tokenHash) !== 'away' && moment.hasConnected(tokenHash);
  const games = state.room.seatings.flatMap((seating) => {
    const table = tableAt(state, seating);
    const child = children.find(({ id }) => seating.seats.some(({ playerId }) => playerId === id));
    return table && !table.trial && child ? [{ table, child }] : [];
  });
  const lessons = children.flatMap(({ id }) => lessonOf(state, id) ?? []).filter(({ table }) => !table);
  const builders =
    state.room.class.round?.game === 'build'
      ? children.filter((child) => state.drafts.has(child.id) || isHere(child))
      : [];
  const built = builders.filter(({ id }) =>
    ['handed-in', 'approved'].includes(state.drafts.get(id)?.status ?? ''),
  );
  const finished = games
    .filter(({ table }) => turnAt(table) === null)
    .sort((a, b) => a.table.movedAt - b.table.movedAt);
  return {
    inLobby: isInLobby(state, moment.now),
    running: isRunning(state, moment),
    children: children.filter(isHere).map(faceOf),
    leaders: leaders(
      children.map(({ id, name, avatar }) => ({ name, avatar, money: recordOf(state, id).money })),
    ),
    tables: games.length + lessons.length + builders.length,
    finished: finished.length + lessons.filter(isFinished).length + built.length,
    escaped: finished
      .filter(({ table }) => GAMES[table.game].outcome(table.state, 0).escaped)
      .slice(0, mostNamed(children.length))
      .map(({ child }) => faceOf(child)),
  };
}
