import type { PlayerAction } from '../../../../shared/protocol.ts';
import type { Refusal } from '../../../../shared/refusal.ts';
import type { RoomView } from '../../../../shared/room.ts';
import type { ClassState, Context, Viewer } from '../../model.ts';
import { clearTables } from '../../records.ts';
import { withClass, withRoom } from '../../state.ts';

/** One kind of round. Each function is called only while that is the class's latest. */
export interface Activity {
  /** The class has just been cleared, and `present` are the children to start with. */
  start(state: ClassState, present: string[], context: Context): ClassState | Refusal;
  /** For each child who is present while it runs. It leaves alone one who has something to do. */
  admit?(state: ClassState, memberId: string, context: Context): ClassState;
  /** A child who is not `here` does not hold it up. */
  isRunning(state: ClassState, here: ReadonlySet<string>): boolean;
  /** For the projector. */
  progress(state: ClassState, here: ReadonlySet<string>): { total: number; finished: number };
  end(state: ClassState, context: Context): ClassState;
  /** Undefined for an action that is none of this round's. */
  act?(
    state: ClassState,
    viewer: Viewer,
    action: PlayerAction,
    context: Context,
  ): ClassState | Refusal | undefined;
  view?(state: ClassState, viewer: Viewer): Partial<RoomView>;
}

/** For a round with no games of its own. Any table is a draft being tried. */
export function markEnded(state: ClassState): ClassState {
  const { round } = state.room.class;
  return withClass(withRoom(clearTables(state), { seatings: [] }), {
    round: round && { ...round, ended: true },
  });
}
