import type { Refusal } from '../../shared/refusal.ts';
import type { Presence, RoomView, TableView } from '../../shared/room.ts';
import { refusals } from '../../shared/text/refusals.ts';
import type { Clock } from '../clock.ts';
import { type Room, type RoomState, tableAt } from './model.ts';
import { Attendance } from './presence.ts';
import { identify, type Viewer } from './viewer.ts';
import { roomView, tableView } from './views.ts';

/** One connection, as rooms see it. */
export interface Screen {
  readonly code: string;
  readonly tokenHash: string;
  showRoom(room: RoomView): void;
  showTable(table: TableView): void;
  dismiss(reason: Refusal): void;
}

/** What a screen was last sent. Empty means that it is owed everything. */
interface Sent {
  room?: Room;
  viewer?: Viewer;
  tableVersion?: number;
}

/** Keeps the screens of one room up to date. */
export class Audience {
  readonly #screens = new Map<Screen, Sent>();
  readonly #attendance: Attendance;
  #state?: RoomState;

  constructor(clock: Clock) {
    this.#attendance = new Attendance(clock, () => {
      for (const sent of this.#screens.values()) sent.room = undefined;
      this.#refreshAll();
    });
  }

  get size(): number {
    return this.#screens.size;
  }

  readonly presenceOf = (playerId: string): Presence => {
    const member = this.#state?.room.members.find(({ id }) => id === playerId);
    return member ? this.#attendance.of(member.tokenHash) : 'away';
  };

  add(screen: Screen): void {
    this.#attendance.arrive(screen.tokenHash);
    this.resend(screen);
  }

  resend(screen: Screen): void {
    const sent: Sent = {};
    this.#screens.set(screen, sent);
    this.#refresh(screen, sent);
  }

  remove(screen: Screen): void {
    if (this.#screens.delete(screen)) this.#attendance.leave(screen.tokenHash);
  }

  /** `mover` gets its table in the acknowledgement, and so not here. */
  update(state: RoomState, mover?: unknown): void {
    if (state.room !== this.#state?.room) {
      for (const member of state.room.members) this.#attendance.expect(member.tokenHash);
    }
    this.#state = state;
    this.#refreshAll(mover);
  }

  close(): void {
    this.#attendance.close();
  }

  #refreshAll(mover?: unknown): void {
    for (const [screen, sent] of this.#screens) this.#refresh(screen, sent, screen === mover);
  }

  #refresh(screen: Screen, sent: Sent, isMover = false): void {
    const state = this.#state;
    if (!state) return;
    const roomChanged = sent.room !== state.room;
    const viewer = roomChanged ? identify(state.room, screen.tokenHash) : sent.viewer;
    if (!viewer) {
      screen.dismiss(refusals.seatFreed);
      return;
    }

    const tableVersion = tableAt(state, viewer.seating)?.version;
    const tableChanged = sent.tableVersion !== tableVersion;
    Object.assign(sent, { room: state.room, viewer, tableVersion });

    const seated = viewer.role === 'player';
    if (roomChanged || (tableChanged && !seated)) screen.showRoom(roomView(state, viewer, this.presenceOf));
    const table = tableChanged && seated && !isMover && tableView(state, viewer);
    if (table) screen.showTable(table);
  }
}
