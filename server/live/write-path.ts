import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { CODE_LENGTH } from '../../shared/limits.ts';
import { isRefusal, type Refusal } from '../../shared/refusal.ts';
import { refusals } from '../../shared/refusals.ts';
import type { Clock } from '../clock.ts';
import type { RoomState } from '../rooms/model.ts';
import type { Outcome, Store } from '../store/store.ts';
import { decode } from './codec/decode.ts';
import { changedParts } from './codec/encode.ts';

/** Pure. Returning the state that it was given means that nothing changes. */
export type Decide = (state: RoomState) => RoomState | Refusal;
/** With no state, the room has been deleted. */
export type Listener = (state: RoomState | undefined) => void;

interface OpenRoom {
  cached?: RoomState;
  /** Settles when the last of the work in hand is done. */
  queue?: Promise<unknown>;
  queued: number;
  listener?: Listener;
  cancelReload?: () => void;
}

/** Each attempt that fails means that another node's has succeeded, and in a busy room most do fail. */
const MAX_ATTEMPTS = 100;
const RELOAD_AFTER_MS = 1000;
const LOG_FAULTS_EVERY_MS = 5000;

const unchanged: Decide = (state) => state;

/** Every change to a room goes through here: one at a time, stored first, told afterwards. */
export class WritePath {
  readonly #store: Store;
  readonly #clock: Clock;
  readonly #log: Logger;
  /** A room is cached only while it has a listener or work in hand. */
  readonly #open = new Map<string, OpenRoom>();
  /** Rooms that have just fallen out of use. They may be out of date, and spare a load the parts that have not changed. */
  readonly #recent = new LRUCache<string, RoomState>({ max: 16, ttl: 5000, ttlAutopurge: true });
  #loggedAt = Number.NEGATIVE_INFINITY;

  constructor(store: Store, clock: Clock, log: Logger) {
    this.#store = store;
    this.#clock = clock;
    this.#log = log;
  }

  /** False if the code is in use. */
  async create(state: RoomState): Promise<boolean | Refusal> {
    try {
      return (await this.#commit(undefined, state)) === 'stored';
    } catch (error) {
      return this.#unavailable(state.room.code, error);
    }
  }

  read(code: string): Promise<RoomState | Refusal> {
    return this.update(code, unchanged);
  }

  update(code: string, decide: Decide): Promise<RoomState | Refusal> {
    return this.#inTurn(code, (open) => this.#apply(code, open, decide));
  }

  /** Deletes the room, unless `check` refuses. */
  remove(code: string, check: Decide): Promise<RoomState | Refusal> {
    return this.#inTurn(code, async (open) => {
      const last = await this.#apply(code, open, check);
      if (isRefusal(last)) return last;
      await this.#store.remove(code);
      await this.#load(code, open);
      return last;
    });
  }

  /** A room has one listener, which hears the room as it stands and then every change. */
  listen(code: string, listener: Listener): () => void {
    const open = this.#opened(code);
    open.listener = listener;
    if (open.cached) listener(open.cached);
    else void this.read(code);
    return () => {
      open.listener = undefined;
      this.#release(code, open);
    };
  }

  /** Some node has stored this version. Zero says that it has deleted the room. */
  catchUp(code: string, version: number): void {
    const open = this.#open.get(code);
    const isBehind = (): boolean => version === 0 || (open?.cached?.version ?? 0) < version;
    if (!open || !isBehind()) return;
    void this.#inTurn(
      code,
      async () => (isBehind() ? await this.#load(code, open) : open.cached) ?? refusals.wrongCode,
    );
  }

  catchUpAll(): void {
    for (const code of this.#open.keys()) void this.read(code);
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
    const outcome = this.#after(open.queue, code, open, work);
    open.queue = outcome;
    return outcome;
  }

  async #after(
    earlier: Promise<unknown> | undefined,
    code: string,
    open: OpenRoom,
    work: (open: OpenRoom) => Promise<RoomState | Refusal>,
  ): Promise<RoomState | Refusal> {
    open.queued += 1;
    try {
      if (earlier) await earlier;
      return await work(open);
    } catch (error) {
      return this.#recover(code, open, error);
    } finally {
      open.queued -= 1;
      if (open.queued === 0) open.queue = undefined;
      this.#release(code, open);
    }
  }

  async #apply(code: string, open: OpenRoom, decide: Decide): Promise<RoomState | Refusal> {
    let isFresh = !open.cached;
    let before = open.cached ?? (await this.#load(code, open));
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      if (!before) return refusals.wrongCode;
      const decided = decide(before);
      if (isRefusal(decided) || decided === before) {
        // Nothing is written, so nothing else would notice that another process has changed the room.
        if (isFresh || (await this.#store.versionOf(code)) === before.version) return decided;
      } else if ((await this.#commit(before, decided)) === 'stored') {
        return this.#publish(open, { ...decided, version: before.version + 1 });
      }
      before = await this.#load(code, open);
      isFresh = true;
    }
    throw new Error('The room kept changing under this write');
  }

  /** Reads only the parts that have changed since the cached version. */
  async #load(code: string, open: OpenRoom): Promise<RoomState | undefined> {
    const cached = open.cached ?? this.#recent.get(code);
    this.#recent.delete(code);
    const stored = await this.#store.load(code, cached?.version);
    if (stored && cached && stored.version < cached.version)
      throw new Error('The database has gone back in time');
    return this.#publish(open, stored && decode(stored, cached));
  }

  #commit(before: RoomState | undefined, after: RoomState): Promise<Outcome> {
    const { code, kind } = after.room;
    const from = before?.version ?? 0;
    return this.#store.commit({
      code,
      kind,
      from,
      to: from + 1,
      at: this.#clock.now(),
      parts: changedParts(before, after),
    });
  }

  #publish<State extends RoomState | undefined>(open: OpenRoom, state: State): State {
    open.cached = state;
    open.listener?.(state);
    return state;
  }

  /** A failed commit may have gone through, so only the database can say what screens should show. */
  #recover(code: string, open: OpenRoom, error: unknown): Refusal {
    open.cached = undefined;
    open.cancelReload?.();
    open.cancelReload = this.#clock.after(RELOAD_AFTER_MS, () => void this.read(code));
    return this.#unavailable(code, error);
  }

  /** When the database is down every room fails, and one line says as much as thousands. */
  #unavailable(code: string, error: unknown): Refusal {
    if (Math.abs(this.#clock.now() - this.#loggedAt) >= LOG_FAULTS_EVERY_MS) {
      this.#loggedAt = this.#clock.now();
      // A database's error can quote the row, so only these fields are logged.
      const { message, stack } = error as Error;
      this.#log.error(
        { err: { message, stack }, room: code.slice(0, CODE_LENGTH) },
        'A room could not be read or changed',
      );
    }
    return refusals.unavailable;
  }

  #opened(code: string): OpenRoom {
    let open = this.#open.get(code);
    if (!open) {
      open = { cached: undefined, queue: undefined, queued: 0, listener: undefined };
      this.#open.set(code, open);
    }
    return open;
  }

  #release(code: string, open: OpenRoom): void {
    if (open.queued > 0 || open.listener) return;
    open.cancelReload?.();
    this.#open.delete(code);
    if (open.cached) this.#recent.set(code, open.cached);
  }
}
