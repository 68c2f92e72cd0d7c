import { isRefusal, type Refusal } from '../../shared/refusal.ts';
import { refusals } from '../../shared/refusals.ts';
import { RECEIPT_END, type Receipts, type RoomState } from './model.ts';
import { identify, type Viewer } from './viewer.ts';
import type { Decide } from './write-path.ts';

const KEPT = { latest: 8, earlier: 32 };
const NONE: Receipts = { latest: '', earlier: '' };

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
    const receipts = state.receipts.get(viewer.id) ?? NONE;
    const receipt = messageId + RECEIPT_END;
    if (holds(receipts.latest, receipt) || holds(receipts.earlier, receipt)) return state;

    const next = decide(state, viewer);
    if (isRefusal(next)) return next;

    return { ...next, receipts: new Map(next.receipts).set(viewer.id, withReceipt(receipts, receipt)) };
  });
}

function holds(ids: string, receipt: string): boolean {
  const at = ids.indexOf(receipt);
  return at === 0 || (at > 0 && ids.includes(RECEIPT_END + receipt));
}

function withReceipt({ latest, earlier }: Receipts, receipt: string): Receipts {
  if (countOf(latest) < KEPT.latest) return { latest: latest + receipt, earlier };
  const ids = (earlier + latest).split(RECEIPT_END);
  return { latest: receipt, earlier: ids.slice(-KEPT.earlier - 1).join(RECEIPT_END) };
}

function countOf(ids: string): number {
  let count = 0;
  for (let at = ids.indexOf(RECEIPT_END); at >= 0; at = ids.indexOf(RECEIPT_END, at + 1)) count += 1;
  return count;
}

/** Changes nothing, and refuses anyone but the host. */
export function onlyHost(tokenHash: string): Decide {
  return (state) => (identify(state.room, tokenHash)?.role === 'host' ? state : refusals.onlyHost);
}
