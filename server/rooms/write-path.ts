import type { Logger } from 'pino';
import { isRefusal, type Refusal } from '../../shared/refusal.ts';
import { refusals } from '../../shared/text/refusals.ts';
import type { Clock } from '../clock.ts';
import type { Store } from '../store/store.ts';
import { changedParts, decode } from './codec.ts';
import type { RoomState } from './model.ts';

/** Pure. Returning the state that it was given means that nothing changes. */
export type Decide = (state: RoomState) => RoomState | Refusal;
/** `origin` is whatever the writer passed to `update`. With no state, the room has been deleted. */
export type Listener = (state: RoomState | undefined, origin?: unknown) => void;

interface OpenRoom {
  cached?: RoomState;
  queue: Promise<unknown>;
  queued: number;
  listeners: Set<Listener>;
  cancelReload?: () => void;
}

const MAX_ATTEMPTS = 5;
const RELOAD_AFTER_MS = 1000;

/** Every change to a room goes through here: one at a time, stored first, told afterwards. */
export class WritePath {
  readonly #store: Store;
  readonly #clock: Clock;
  readonly #log: Logger;
  /** A room is cached only while it has listeners or work in hand. */
  readonly #open = new Map<string, OpenRoom>();

  constructor(store: Store, clock: Clock, log: Logger) {
    this.#store = store;
    this.#clock = clock;
    this.#log = log;
  }

  /** False if the code is in use. */
  async create(state: RoomState): Promise<boolean | Refusal> {
    try {
      return await this.#commit(undefined, state);
    } catch (error) {
      return this.#unavailable(state.room.code, error);
    }
  }

  read(code: string): Promise<RoomState | Refusal> {
    return this.update(code, (state) => state);
  }

  update(code: string, decide: Decide, origin?: unknown): Promise<RoomState | Refusal> {
    return this.#inTurn(code, (open) => this.#apply(code, open, decide, origin));
  }

  /** Deletes the room, unless `check` refuses. */
  remove(code: string, check: Decide): Promise<RoomState | Refusal> {
    return this.#inTurn(code, async (open) => {
      const last = await this.#apply(code, open, check, undefined);
      if (isRefusal(last)) return last;
      await this.#store.remove(code);
      await this.#load(code, open);
      return last;
    });
  }

  /** The listener hears the room as it stands, then every change. */
  listen(code: string, listener: Listener): () => void {
    const open = this.#opened(code);
    open.listeners.add(listener);
    if (open.cached) listener(open.cached);
    else void this.read(code);
    return () => {
      open.listeners.delete(listener);
      this.#release(code, open);
    };
  }

  /** Resolves when the work now in hand is done. */
  async drain(): Promise<void> {
    await Promise.all([...this.#open.values()].map((open) => open.queue));
  }

  #inTurn(
    code: string,
    work: (open: OpenRoom) => Promise<RoomState | Refusal>,
  ): Promise<RoomState | Refusal> {
    const open = this.#opened(code);
    open.queued += 1;
    const outcome = open.queue
      .then(() => work(open))
      .catch((error: unknown) => this.#recover(code, open, error))
      .finally(() => {
        open.queued -= 1;
        this.#release(code, open);
      });
    open.queue = outcome;
    return outcome;
  }

  async #apply(code: string, open: OpenRoom, decide: Decide, origin: unknown): Promise<RoomState | Refusal> {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const wasCached = open.cached !== undefined;
      const before = open.cached ?? (await this.#load(code, open));
      if (!before) return refusals.wrongCode;

      const decided = decide(before);
      if (isRefusal(decided) || decided === before) {
        // Nothing is written, so nothing else would notice that another process has changed the room.
        if (!wasCached || (await this.#store.versionOf(code)) === before.version) return decided;
      } else if (await this.#commit(before, decided)) {
        return this.#publish(open, { ...decided, version: before.version + 1 }, origin);
      }
      open.cached = undefined;
    }
    throw new Error('The room kept changing under this write');
  }

  async #load(code: string, open: OpenRoom): Promise<RoomState | undefined> {
    const stored = await this.#store.load(code);
    return this.#publish(open, stored && decode(stored));
  }

  async #commit(before: RoomState | undefined, after: RoomState): Promise<boolean> {
    const parts = changedParts(before, after);
    const { code, kind } = after.room;
    const commit = { code, kind, from: before?.version ?? 0, at: this.#clock.now(), parts };
    return (await this.#store.commit(commit)) === 'stored';
  }

  #publish<State extends RoomState | undefined>(open: OpenRoom, state: State, origin?: unknown): State {
    open.cached = state;
    for (const listener of open.listeners) listener(state, origin);
    return state;
  }

  /** A failed commit may have gone through, so only the database can say what screens should show. */
  #recover(code: string, open: OpenRoom, error: unknown): Refusal {
    open.cached = undefined;
    open.cancelReload?.();
    open.cancelReload = this.#clock.after(RELOAD_AFTER_MS, () => void this.read(code));
    return this.#unavailable(code, error);
  }

  #unavailable(code: string, error: unknown): Refusal {
    this.#log.error({ err: error, room: code }, 'A room could not be read or changed');
    return refusals.unavailable;
  }

  #opened(code: string): OpenRoom {
    const open = this.#open.get(code) ?? { queue: Promise.resolve(), queued: 0, listeners: new Set() };
    this.#open.set(code, open);
    return open;
  }

  #release(code: string, open: OpenRoom): void {
    if (open.queued > 0 || open.listeners.size > 0) return;
    open.cancelReload?.();
    this.#open.delete(code);
  }
}
