import type { GameName } from '../../../../shared/games/catalogue.ts';
import { isRefusal } from '../../../../shared/refusal.ts';
import { GAMES } from '../../../games/catalogue.ts';
import type { ClassState, Seat, Seating, Table } from '../../model.ts';
import { childrenIn, enrolled, roundTables, seatingOf, tableAt, withTable } from '../../state.ts';
import { endTable, isOver } from '../../tables.ts';
import { unfinished } from '../attendance.ts';
import { deal, seatLatecomer, startAgain } from '../dealing.ts';
import { drawFew } from '../plan/teaching.ts';
import { type Activity, shareOfLesson } from './activity.ts';

/** A round of any game: the children are dealt to tables, and the computer fills the seats that are left. */
export function atTables(game: GameName): Activity {
  return {
    start: (state, present, context) => deal(drawFew(state, context), present, game, context),
    admit: (state, id, context) => seatLatecomer(state, id, game, context),
    act: (state, { role, seating }, { type }, context) =>
      type === 'rematch' && role === 'player' ? startAgain(state, seating, context) : undefined,
    isBusy: (state, id) => unfinished(state, seatingOf(state.room, id)) !== undefined,
    shareDone: (state, id) =>
      shareOfLesson(
        state,
        id,
        ({ table, carried }) => !carried && table === seatingOf(state.room, id)?.tableId,
      ),
    isRunning: (state, here) =>
      state.room.seatings.some(
        (seating) =>
          unfinished(state, seating) && seating.seats.flatMap(childrenIn).some((id) => here.has(id)),
      ),
    progress(state) {
      const tables = gamesIn(state);
      return { total: tables.length, finished: tables.filter(({ table }) => isOver(table)).length };
    },
    end: (state, context) =>
      roundTables(state).reduce((ended, table) => {
        const { mayRestart, end } = GAMES[table.game];
        // Once the teacher has ended the round, it is too late to start again.
        if (mayRestart?.(table.state))
          return withTable(ended, {
            ...table,
            version: table.version + 1,
            state: end(table.state, 'host-ended'),
          });
        const next = endTable(ended, table, 'host-ended', context);
        return isRefusal(next) ? ended : next;
      }, state),
  };
}

/** The round's tables, less those that only removed children sat at. */
export function gamesIn(state: ClassState): { seating: Seating; table: Table }[] {
  const ids = new Set(enrolled(state.room).map(({ id }) => id));
  const hasChild = (seat: Seat): boolean => childrenIn(seat).some((id) => ids.has(id));
  return state.room.seatings.flatMap((seating) => {
    const table = tableAt(state, seating);
    return table && !table.trial && !seating.own && seating.seats.some(hasChild) ? [{ seating, table }] : [];
  });
}
