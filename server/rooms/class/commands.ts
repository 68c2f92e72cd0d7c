import type { Settings } from '../../../shared/class.ts';
import type { HostCommand } from '../../../shared/protocol.ts';
import type { Refusal } from '../../../shared/refusal.ts';
import { refusals } from '../../../shared/refusals.ts';
import { GAMES } from '../../games/catalogue.ts';
import type { ClassState, Context, Seat } from '../model.ts';
import { enrolled, withClass } from '../state.ts';
import { advance, endTable, isOver, pause, replaceSeats, resume } from '../tables.ts';
import { seatFor } from './attendance.ts';
import { draftCommand } from './marking.ts';
import { isNewcomer, releaseSeat, rename, setRemoved } from './register.ts';
import { endRound, startRound } from './rounds.ts';

export function applyCommand(
  state: ClassState,
  command: HostCommand,
  context: Context,
): ClassState | Refusal {
  switch (command.type) {
    case 'pause':
      return pause(state, context);
    case 'resume':
      return resume(state, context);
    case 'start-round':
      return startRound(state, command.game ?? 'quote', command.story, context);
    case 'end-round':
      return endRound(state, context);
    case 'settings':
      return changeSettings(state, command.settings, context);
    case 'rename':
      return rename(state, command.playerId, command.name);
    case 'move-seat':
    case 'free-seat':
      return releaseSeat(state, command.playerId, context);
    case 'remove':
    case 'restore':
      return setRemoved(state, command.playerIds, command.type === 'remove');
    case 'remove-newcomers':
      return removeNewcomers(state, command.from, context);
    case 'approve-room':
    case 'return-room':
    case 'delete-room':
    case 'play-rooms':
      return draftCommand(state, command, context);
    default:
      return atTable(state, command, context);
  }
}

function atTable(
  state: ClassState,
  command: Extract<HostCommand, { table?: string }>,
  context: Context,
): ClassState | Refusal {
  const table = state.tables.get(command.table ?? '');
  if (!table) return refusals.noSuchTable;
  if (isOver(table)) return refusals.gameOver;
  if (command.type === 'end-game') return endTable(state, table, 'host-ended', context);
  const { hint, skip } = GAMES[table.game];
  const next =
    command.type === 'give-hint' ? hint(table.state) : (skip?.(table.state, 'teacher') ?? refusals.noTurns);
  return advance(state, table, next, context);
}

function changeSettings(state: ClassState, changes: Partial<Settings>, context: Context): ClassState {
  const before = state.room.class.settings;
  const next = withClass(state, { settings: { ...before, ...changes } });
  if (next.room.class.settings.turnSeconds === before.turnSeconds) return next;
  const retimed = (seat: Seat): Seat =>
    seat.playerId ? { ...seat, turnSeconds: seatFor(next, seat.playerId).turnSeconds } : seat;
  return next.room.seatings.reduce(
    (timed, seating) => replaceSeats(timed, seating, seating.seats.map(retimed), context),
    next,
  );
}

/** It locks the class too, or a flood would simply come back. */
function removeNewcomers(
  state: ClassState,
  from: string | undefined,
  context: Context,
): ClassState | Refusal {
  const children = enrolled(state.room);
  const first = children.findIndex((child) =>
    from === undefined ? isNewcomer(state, child) : child.id === from,
  );
  if (first < 0) return refusals.noNewcomers;
  const ids = children.slice(first).map(({ id }) => id);
  return setRemoved(changeSettings(state, { locked: true }, context), ids, true);
}
