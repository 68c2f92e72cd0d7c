import type { Projection } from '../../../shared/class.ts';
import { stateOf, wasRememberedOn } from '../../../shared/progress.ts';
import { GAMES } from '../../games/catalogue.ts';
import { memoize } from '../../games/memoize.ts';
import { devicesOf } from '../devices.ts';
import { todayIn } from '../learning/attempts.ts';
import type { BookPage } from '../learning/model.ts';
import type { ClassState, Moment } from '../model.ts';
import { recordOf } from '../records.ts';
import { childrenIn, enrolled, faceOf } from '../state.ts';
import { ACTIVITIES } from './activities/catalogue.ts';
import { gamesIn } from './activities/tables.ts';
import { isInLobby, isRunning } from './rounds.ts';
import { leaders, mostNamed, uncoveredInLesson } from './standings.ts';

const rememberedIn = memoize((book: BookPage[]) => book.filter((page) => stateOf(page) === 'remembered'));

export function projection(state: ClassState, moment: Moment): Projection {
  const children = enrolled(state.room);
  // A reload is not an absence. But after a restart, nobody is here until they have connected.
  const here = children.filter(({ id }) =>
    devicesOf(state.room, id).some(
      ({ tokenHash }) => moment.presenceOf(tokenHash) !== 'away' && moment.hasConnected(tokenHash),
    ),
  );
  const { round, settings } = state.room.class;
  const { total = 0, finished = 0 } =
    (round && ACTIVITIES[round.game].progress(state, new Set(here.map(({ id }) => id)))) ?? {};
  const named = settings.leaders ? children : [];
  const escaped = gamesIn(state)
    .filter(({ table }) => GAMES[table.game].outcome(table.state, 0).escaped)
    .sort((a, b) => a.table.movedAt - b.table.movedAt)
    .flatMap(({ seating }) => named.filter(({ id }) => seating.seats.flatMap(childrenIn).includes(id)));
  const remembered = children.flatMap(({ id }) => rememberedIn(recordOf(state, id).book));
  const yesterday = todayIn(state, moment.now) - 1;
  return {
    inLobby: isInLobby(state, moment.now),
    running: isRunning(state, moment),
    children: here.map(faceOf),
    leaders: leaders(
      named.map((child) => {
        const { at, money = 0 } = recordOf(state, child.id).lessonMoney ?? {};
        return { ...faceOf(child), money: at === round?.lesson.at ? money : 0 };
      }),
    ),
    tables: total,
    finished,
    escaped: escaped.slice(0, mostNamed(children.length)).map(faceOf),
    together: {
      uncovered: uncoveredInLesson(state),
      remembered: remembered.length,
      today: remembered.filter((page) => !wasRememberedOn(page, yesterday)).length,
    },
  };
}
