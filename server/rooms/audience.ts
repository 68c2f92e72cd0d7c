import type { Refusal } from '../../shared/refusal.ts';
import type { RoomView, TableView } from '../../shared/room.ts';
import { refusals } from '../../shared/text/refusals.ts';
import type { Clock } from '../clock.ts';
import { enrolled, type RoomState, tableAt } from './model.ts';
import { Attendance } from './presence.ts';
import { identify, turnAway, type Viewer } from './viewer.ts';
import { roomView, tableView } from './views.ts';

/** One connection, as rooms see it. */
export interface Screen {
  readonly code: string;
  readonly tokenHash: string;
  /** The table that a teacher is looking at. */
  watching?: string;
  showRoom(room: RoomView): void;
  showTable(table: TableView): void;
  dismiss(reason: Refusal): void;
}

/** What a screen was last sent. Empty means that it is owed everything. */
interface Sent {
  room?: string;
  tableVersion?: number;
}

/** Moves reach a class's dashboard and projector at most this often. */
const OVERVIEW_EVERY_MS = 250;

/** Keeps the screens of one room up to date. */
export class Audience {
  readonly attendance: Attendance;
  readonly #clock: Clock;
  readonly #sharing: boolean;
  readonly #screens = new Map<Screen, Sent>();
  #state?: RoomState;
  #cancelOverview?: () => void;

  constructor(clock: Clock, sharing: boolean, onPresence: () => void) {
    this.#clock = clock;
    this.#sharing = sharing;
    this.attendance = new Attendance(clock, () => {
      this.#refreshAll(true);
      onPresence();
    });
  }

  get size(): number {
    return this.#screens.size;
  }

  add(screen: Screen): void {
    this.attendance.arrive(screen.tokenHash);
    this.resend(screen);
  }

  resend(screen: Screen): void {
    const sent: Sent = {};
    this.#screens.set(screen, sent);
    this.#refresh(screen, sent, true);
  }

  remove(screen: Screen): void {
    if (this.#screens.delete(screen)) this.attendance.leave(screen.tokenHash);
  }

  /** `mover` gets its table in the acknowledgement, and so not here. With no state, the room is gone. */
  update(state: RoomState | undefined, mover?: unknown): void {
    if (!state) {
      this.#state = undefined;
      for (const screen of this.#screens.keys()) screen.dismiss(refusals.roomDeleted);
      return;
    }
    const roomChanged = state.room !== this.#state?.room;
    if (roomChanged) for (const member of enrolled(state.room)) this.attendance.expect(member.tokenHash);
    const beyondTables =
      roomChanged || state.records !== this.#state?.records || state.drafts !== this.#state?.drafts;
    this.#state = state;
    this.#refreshAll(beyondTables, mover);
  }

  close(): void {
    this.attendance.close();
    this.#cancelOverview?.();
  }

  #refreshAll(beyondTables: boolean, mover?: unknown): void {
    for (const [screen, sent] of this.#screens) this.#refresh(screen, sent, beyondTables, screen === mover);
  }

  #refresh(screen: Screen, sent: Sent, beyondTables: boolean, isMover = false): void {
    const state = this.#state;
    if (!state) return;
    const viewer = identify(state.room, screen.tokenHash);
    if (!viewer) {
      screen.dismiss(turnAway(state.room, screen.tokenHash, true));
      return;
    }
    if (viewer.role !== 'player') {
      if (beyondTables || !state.room.class) this.#sendRoom(screen, sent, state, viewer);
      else this.#overviewSoon();
      return;
    }

    if (beyondTables) this.#sendRoom(screen, sent, state, viewer);
    const tableVersion = tableAt(state, viewer.seating)?.version;
    const table =
      sent.tableVersion !== tableVersion && !isMover && tableView(state, viewer, this.#clock.now());
    sent.tableVersion = tableVersion;
    if (table) screen.showTable(table);
  }

  /** Most changes to a class make no difference to what one child sees, and then nothing is sent. */
  #sendRoom(screen: Screen, sent: Sent, state: RoomState, viewer: Viewer): void {
    const watched =
      viewer.role === 'host' && state.room.seatings.find(({ tableId }) => tableId === screen.watching);
    const moment = { now: this.#clock.now(), sharing: this.#sharing, presenceOf: this.attendance.of };
    const view = roomView(state, watched ? { ...viewer, seating: watched, seats: [] } : viewer, moment);
    const signature = JSON.stringify(view);
    if (signature !== sent.room) screen.showRoom(view);
    sent.room = signature;
  }

  #overviewSoon(): void {
    this.#cancelOverview ??= this.#clock.after(OVERVIEW_EVERY_MS, () => {
      this.#cancelOverview = undefined;
      for (const [screen, sent] of this.#screens) {
        if (this.#state && identify(this.#state.room, screen.tokenHash)?.role !== 'player')
          this.#refresh(screen, sent, true);
      }
    });
  }
}
