import { isRefusal, type Refusal } from '../../shared/refusal.ts';
import { refusals } from '../../shared/text/refusals.ts';
import { copyOf, RECEIPT_END, type RoomState } from './model.ts';
import { mapWith } from './slots.ts';
import { identify, type Viewer } from './viewer.ts';
import type { Decide } from './write-path.ts';

const RECEIPTS_KEPT = 32;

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
    const earlier = state.receipts.get(viewer.id) ?? '';
    const receipt = messageId + RECEIPT_END;
    if (earlier.startsWith(receipt) || earlier.includes(RECEIPT_END + receipt)) return state;

    const next = decide(state, viewer);
    if (isRefusal(next)) return next;

    const noted = copyOf(next);
    noted.receipts = mapWith(next.receipts, viewer.id, withoutOldest(earlier) + receipt);
    return noted;
  });
}

function withoutOldest(receipts: string): string {
  let count = 0;
  for (let at = receipts.indexOf(RECEIPT_END); at >= 0; at = receipts.indexOf(RECEIPT_END, at + 1))
    count += 1;
  return count < RECEIPTS_KEPT ? receipts : receipts.slice(receipts.indexOf(RECEIPT_END) + 1);
}

/** Changes nothing, and refuses anyone but the host. */
export function onlyHost(tokenHash: string): Decide {
  return (state) => (identify(state.room, tokenHash)?.role === 'host' ? state : refusals.onlyHost);
}
