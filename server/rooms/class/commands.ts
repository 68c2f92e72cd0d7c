import type { Settings } from '../../../shared/class.ts';
import type { HostCommand } from '../../../shared/protocol.ts';
import { isRefusal, type Refusal } from '../../../shared/refusal.ts';
import { refusals } from '../../../shared/refusals.ts';
import { GAMES } from '../../games/catalogue.ts';
import { draftCommand } from '../drafts/marking.ts';
import { type ClassState, type Context, enrolled, withClass } from '../model.ts';
import { advance, endTable, rearm, turnAt } from '../tables.ts';
import { isNewcomer, releaseSeat, rename, setRemoved } from './register.ts';
import { attend, endRound, startRound } from './rounds.ts';

type Order = Exclude<HostCommand, { type: 'pause' | 'resume' }>;

export function classCommand(state: ClassState, order: Order, context: Context): ClassState | Refusal {
  const next = applyCommand(state, order, context);
  return isRefusal(next) ? next : attend(next, context);
}

function applyCommand(state: ClassState, order: Order, context: Context): ClassState | Refusal {
  switch (order.type) {
    case 'start-round':
      return startRound(state, order.game ?? 'quote', order.story, context);
    case 'end-round':
      return endRound(state, context);
    case 'settings':
      return changeSettings(state, order.settings, context);
    case 'rename':
      return rename(state, order.playerId, order.name);
    case 'move-seat':
    case 'free-seat':
      return releaseSeat(state, order.playerId, context);
    case 'remove':
    case 'restore':
      return setRemoved(state, order.playerIds, order.type === 'remove');
    case 'remove-newcomers':
      return removeNewcomers(state, order.from, context);
    case 'approve-room':
    case 'return-room':
    case 'delete-room':
    case 'play-rooms':
      return draftCommand(state, order, context);
    default:
      return atTable(state, order, context);
  }
}

function atTable(
  state: ClassState,
  order: Extract<Order, { table?: string }>,
  context: Context,
): ClassState | Refusal {
  const table = state.tables.get(order.table ?? '');
  if (!table) return refusals.noSuchTable;
  // The answer goes in the acknowledgement, and nothing changes.
  if (order.type === 'peek') return state;
  if (turnAt(table) === null) return refusals.gameOver;
  if (order.type === 'end-game') return endTable(state, table, 'host-ended', context);
  const { hint, skip } = GAMES[table.game];
  const next =
    order.type === 'give-hint' ? hint(table.state) : (skip?.(table.state, 'teacher') ?? refusals.noTurns);
  return advance(state, table, next, context);
}

function changeSettings(state: ClassState, changes: Partial<Settings>, context: Context): ClassState {
  const before = state.room.class.settings;
  const next = withClass(state, { settings: { ...before, ...changes } });
  if (next.room.class.settings.turnSeconds === before.turnSeconds) return next;
  return [...next.tables.values()].reduce((timed, table) => rearm(timed, table, context), next);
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
