import { isRefusal, type Refusal } from '../../shared/refusal.ts';
import { refusals } from '../../shared/refusals.ts';
import type { Decide } from '../live/write-path.ts';
import type { RoomState } from './model.ts';
import { identify, type Viewer } from './viewer.ts';

const KEPT = 32;

export type DecideFor = (state: RoomState, viewer: Viewer) => RoomState | Refusal;

export function asViewer(tokenHash: string, decide: DecideFor): Decide {
  return (state) => {
    const viewer = identify(state.room, tokenHash);
    return viewer ? decide(state, viewer) : refusals.noPlace;
  };
}

/** Checks the token, and makes a message count once: its receipt is stored along with its effect. */
export function once(tokenHash: string, messageId: string, decide: DecideFor): Decide {
  return asViewer(tokenHash, (state, viewer) => {
    const receipts = state.receipts.get(viewer.id) ?? [];
    if (receipts.includes(messageId)) return state;
    const next = decide(state, viewer);
    if (isRefusal(next)) return next;
    return {
      ...next,
      receipts: new Map(next.receipts).set(viewer.id, [...receipts, messageId].slice(-KEPT)),
    };
  });
}

/** Changes nothing, and refuses anyone but the host. */
export function onlyHost(tokenHash: string): Decide {
  return (state) => (identify(state.room, tokenHash)?.role === 'host' ? state : refusals.onlyHost);
}
