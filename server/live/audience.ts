import type { TableView } from '../../shared/games/catalogue.ts';
import type { Refusal } from '../../shared/refusal.ts';
import { refusals } from '../../shared/refusals.ts';
import type { RoomView } from '../../shared/room.ts';
import type { Clock } from '../clock.ts';
import type { Context, RoomState, Viewer } from '../rooms/model.ts';
import { changedKeys, tableAt } from '../rooms/state.ts';
import { tableView } from '../rooms/table-views.ts';
import { identify, whyNoPlace } from '../rooms/viewer.ts';
import { roomView } from '../rooms/views.ts';
import { Allowance } from './allowance.ts';
import { Backlog } from './backlog.ts';
import type { SpareTime } from './spare-time.ts';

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

interface Source {
  context(): Context;
  viewFailed(error: unknown): void;
}

/** `play` is a change to tables alone. `news` may be anything else, and `now` is what the screen itself asked for. */
type Cause = 'play' | 'news' | 'now';

/** Who a screen is, and what it was last sent. */
interface Place {
  readonly screen: Screen;
  viewer?: Viewer;
  room?: string;
  tableId?: string;
  tableVersion?: number;
  wakeAt?: number | null;
  /** An overview's. */
  allowance?: Allowance;
}

// Children's play reaches a class's dashboard and projector at most this often. A larger class has a
// larger dashboard and gets it less often, so each move bears the same share of its cost. While the
// teacher watches a table, the size of the class does not count.
const OVERVIEW_MS = { least: 250, forEachChild: 30 };
const FEW_TABLES = 3;

/** Keeps the screens of one room up to date. */
export class Audience {
  readonly #clock: Clock;
  readonly #spareTime: SpareTime;
  readonly #source: Source;
  /** Places that have yet to be shown a change to many tables, such as a round's start. */
  readonly #behind = new Backlog<Place>((place) => this.#refresh(place, 'news'));
  #places: Place[] = [];
  /** Players' places by their table, and everyone else's under null. Kept while nothing but tables changes. */
  #byTable?: Map<string | null, Place[]>;
  #state?: RoomState;
  #cancelOverview?: () => void;

  constructor(clock: Clock, spareTime: SpareTime, source: Source) {
    this.#clock = clock;
    this.#spareTime = spareTime;
    this.#source = source;
  }

  get size(): number {
    return this.#places.length;
  }

  add(screen: Screen): void {
    this.#places = [...this.#places, { screen }];
    this.#byTable = undefined;
    this.resend(screen);
  }

  resend(screen: Screen): void {
    const place = this.#places.find((one) => one.screen === screen);
    if (place) place.room = place.tableVersion = undefined;
    this.refresh(screen);
  }

  /** Sends whatever has changed, at once. */
  refresh(screen: Screen): void {
    const place = this.#places.find((one) => one.screen === screen);
    if (place) this.#refresh(place, 'now');
  }

  /** False if it had already gone. */
  remove(screen: Screen): boolean {
    const place = this.#places.find((one) => one.screen === screen);
    if (!place) return false;
    this.#places = this.#places.filter((one) => one !== place);
    this.#behind.drop(place);
    this.#byTable = undefined;
    return true;
  }

  /** With no state, the room is gone. */
  update(state: RoomState | undefined): void {
    // So that no screen skips a state.
    this.#behind.finish();
    const before = this.#state;
    this.#state = state;
    if (!state) {
      for (const { screen } of this.#places) screen.dismiss(refusals.roomDeleted);
      return;
    }
    // What was spent under one allowance is not owed under the other.
    if (!before?.stage !== !state.stage) for (const place of this.#places) place.allowance?.renew();
    const isSameRoom =
      state.room === before?.room && state.plan === before.plan && state.stage === before.stage;
    if (isSameRoom && state.records === before.records && state.drafts === before.drafts) {
      this.#showPlay(changedKeys(before.tables, state.tables));
      return;
    }
    this.#byTable = undefined;
    if (before && !isSameRoom && changedKeys(before.tables, state.tables).length > FEW_TABLES) {
      this.#behind.add(this.#places);
      return;
    }
    for (const place of this.#places) {
      const isNews = !isSameRoom || concerns(place, before, state);
      this.#refresh(place, isNews ? 'news' : 'play');
    }
  }

  /** A child's presence shows at their own table and in the overviews, and nowhere else. */
  showPresenceOf(tokenHashes: string[]): void {
    const room = this.#state?.room;
    const seatings = tokenHashes.map((tokenHash) => room && identify(room, tokenHash)?.seating);
    for (const place of this.#places) {
      const { role, seating } = place.viewer ?? {};
      if (role !== 'player' || (seating && seatings.includes(seating))) this.#refresh(place, 'news');
    }
  }

  close(): void {
    this.#cancelOverview?.();
  }

  /** A move need not go through the rest of the class. */
  #showPlay(tableIds: string[]): void {
    if (!this.#byTable) {
      this.#byTable = new Map();
      for (const place of this.#places) {
        const id = place.viewer?.role === 'player' ? (place.viewer.seating?.tableId ?? '') : null;
        this.#byTable.set(id, [...(this.#byTable.get(id) ?? []), place]);
      }
    }
    for (const id of [...tableIds, null])
      for (const place of this.#byTable?.get(id) ?? []) this.#refresh(place, 'play');
  }

  /** This also runs from timers, where a throw would stop the server. */
  #refresh(place: Place, cause: Cause): void {
    this.#behind.drop(place);
    try {
      this.#send(place, cause);
    } catch (error) {
      this.#source.viewFailed(error);
    }
  }

  #send(place: Place, cause: Cause): void {
    const [{ screen }, state] = [place, this.#state];
    if (!state) return;
    const was = place.viewer;
    if (cause !== 'play') place.viewer = identify(state.room, screen.tokenHash);
    const { viewer } = place;
    if (!viewer) screen.dismiss(whyNoPlace(state.room, screen.tokenHash, was));
    else if (viewer.role === 'player') this.#refreshPlayer(place, state, viewer, cause !== 'play');
    else if (viewer.seating?.isBoard && this.#followBoard(place, state, viewer)) return;
    else if (!isOverview(viewer) || cause === 'now') this.#sendRoom(place, state, viewer);
    else if (cause === 'play') this.#overviewSoon(state.room.members.length);
    else this.#sendWithinAllowance(place, state, viewer);
  }

  #refreshPlayer(place: Place, state: RoomState, viewer: Viewer, withRoom: boolean): void {
    const table = tableAt(state, viewer.seating);
    const hasMoved = place.tableVersion !== table?.version || place.tableId !== table?.id;
    // A timer that starts again leaves the table's version alone, so the time left goes in `room`.
    if (withRoom || (!hasMoved && place.wakeAt !== table?.wakeAt)) this.#sendRoom(place, state, viewer);
    place.tableId = table?.id;
    place.tableVersion = table?.version;
    place.wakeAt = table?.wakeAt;
    const view = hasMoved && tableView(state, viewer, this.#clock.now());
    if (view) place.screen.showTable(view);
  }

  /** A move on a show's board is not paced. False if there has been none. */
  #followBoard(place: Place, state: RoomState, viewer: Viewer): boolean {
    const table = tableAt(state, viewer.seating);
    if (place.tableId === table?.id && place.tableVersion === table?.version) return false;
    [place.tableId, place.tableVersion] = [table?.id, table?.version];
    this.#sendRoom(place, state, viewer);
    const view = viewer.seats.length > 0 && tableView(state, viewer, this.#clock.now());
    if (view) place.screen.showTable(view);
    return true;
  }

  #sendWithinAllowance(place: Place, state: RoomState, viewer: Viewer): void {
    place.allowance ??= new Allowance(() => {
      if (this.#places.includes(place)) this.#refresh(place, 'news');
    });
    place.allowance.spend(Boolean(state.stage), () => this.#sendRoom(place, state, viewer));
  }

  /** Most changes to a class make no difference to what one child sees, and then nothing is sent. Returns what is. */
  #sendRoom(place: Place, state: RoomState, viewer: Viewer): RoomView | undefined {
    const { screen } = place;
    const watched =
      viewer.role === 'host' && state.room.seatings.find(({ tableId }) => tableId === screen.watching);
    const seenAs = watched ? { ...viewer, seating: watched, seats: [] } : viewer;
    const view = roomView(state, seenAs, this.#source.context());
    // A dashboard is large and always differs, since it says how long each table has been idle.
    const json = view.dashboard ? undefined : JSON.stringify(view);
    if (json && json === place.room) return undefined;
    place.room = json;
    screen.showRoom(view);
    return view;
  }

  #overviewSoon(children: number): void {
    if (this.#cancelOverview) return;
    const isWatching = this.#places.some(({ screen }) => screen.watching);
    const waitMs = Math.max(OVERVIEW_MS.least, isWatching ? 0 : OVERVIEW_MS.forEachChild * children);
    const send = (): void => {
      this.#cancelOverview = undefined;
      for (const place of this.#places)
        if (place.viewer && isOverview(place.viewer)) this.#refresh(place, 'now');
    };
    // With hundreds of classes, overviews would otherwise take their time from the children's moves.
    this.#cancelOverview = this.#clock.after(waitMs, isWatching ? send : () => this.#spareTime.run(send));
  }
}

/** A view of a whole class. */
function isOverview({ isTeacher, role }: Viewer): boolean {
  return isTeacher || role === 'projector';
}

/** Whether this screen needs its `room` snapshot at once, after a change that left the roster as it was. */
function concerns({ viewer }: Place, before: RoomState, after: RoomState): boolean {
  if (!viewer) return true;
  if (viewer.role === 'player') {
    return viewer.members.some(
      (id) =>
        (after.records !== before.records && after.records.get(id) !== before.records.get(id)) ||
        (after.drafts !== before.drafts && after.drafts.get(id) !== before.drafts.get(id)),
    );
  }
  // A teacher sees at once that a room has been handed in.
  return (
    after.drafts !== before.drafts &&
    (after.drafts.size !== before.drafts.size ||
      [...after.drafts].some(([id, { status }]) => status !== before.drafts.get(id)?.status))
  );
}
