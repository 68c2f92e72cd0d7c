import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import type { ChildsEntry } from '../../shared/attempts.ts';
import { isRefusal, type Refusal } from '../../shared/refusal.ts';
import { refusals } from '../../shared/refusals.ts';
import type { Clock } from '../clock.ts';
import type { Decision } from '../rooms/decisions.ts';
import type { Context, RoomState } from '../rooms/model.ts';
import { attemptsOf, type Commit, type Store } from '../store/store.ts';
import { decode, decodeAttempt } from './codec/decode.ts';
import { changedAttempts, changedParts } from './codec/encode.ts';
import { logError } from './errors.ts';

/** With no state, the room has been deleted. */
export type Listener = (state: RoomState | undefined) => void;

interface OpenRoom {
  code: string;
  cached?: RoomState;
  /** Settles when the last of the work in hand is done. */
  queue?: Promise<unknown>;
  listener?: Listener;
  cancelReload?: () => void;
}

/** Each attempt that fails means that another node's has succeeded, and in a busy room most do fail. */
const MAX_ATTEMPTS = 100;
const RELOAD_AFTER_MS = 1000;
const LOG_OUTAGE_EVERY_MS = 5000;

/** Every change to a room goes through here: one at a time, stored first, told afterwards. */
export class WritePath {
  readonly #store: Store;
  readonly #clock: Clock;
  readonly #log: Logger;
  readonly #contextOf: (code: string) => Context;
  /** A room is cached only while it has a listener or work in hand. */
  readonly #open = new Map<string, OpenRoom>();
  /** Rooms that have just fallen out of use. They may be out of date, and spare a load the parts that have not changed. */
  readonly #recent = new LRUCache<string, RoomState>({ max: 16, ttl: 5000, ttlAutopurge: true });
  #outageLoggedAt = Number.NEGATIVE_INFINITY;

  constructor(store: Store, clock: Clock, log: Logger, contextOf: (code: string) => Context) {
    this.#store = store;
    this.#clock = clock;
    this.#log = log;
    this.#contextOf = contextOf;
  }

  /** False if the code is in use. */
  create(state: RoomState): Promise<boolean | Refusal> {
    const commit = this.#commitFor(undefined, state);
    return this.#inTurn(commit.code, async () => (await this.#store.commit(commit)) === 'stored');
  }

  /** The room as the database has it, after whatever changes have been asked for so far. */
  read(code: string): Promise<RoomState | Refusal> {
    return this.#inTurn(code, async (open) => {
      const state = (await this.#isCurrent(open)) ? open.cached : await this.#load(open);
      return state ?? refusals.wrongCode;
    });
  }

  /** Those that the room had in this state. It takes no turn, since the room's moves must not wait for it. */
  async attempts({ room: { code }, version }: RoomState): Promise<ChildsEntry[] | Refusal> {
    const entries: ChildsEntry[] = [];
    try {
      for await (const rows of attemptsOf(this.#store, code, version))
        entries.push(...rows.map(decodeAttempt));
      return entries;
    } catch (error) {
      logError(this.#log, code, error, 'Attempts could not be read');
      return refusals.unavailable;
    }
  }

  update(code: string, decide: Decision): Promise<RoomState | Refusal> {
    return this.#inTurn(code, async (open) => {
      let isFresh = !open.cached;
      let before = open.cached ?? (await this.#load(open));
      for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        if (!before) return refusals.wrongCode;
        const { after, commit } = this.#decide(before, decide);
        if (!commit) {
          // Nothing is written, so nothing else would notice that another process has changed the room.
          if (isFresh || (await this.#isCurrent(open))) return after;
        } else if ((await this.#store.commit(commit)) === 'stored') {
          return this.#publish(open, {
            ...after,
            version: commit.to,
            oldParts: undefined,
            logged: undefined,
          });
        }
        before = await this.#load(open);
        isFresh = true;
      }
      throw new Error('The room kept changing under this write');
    });
  }

  remove(code: string): Promise<Refusal | undefined> {
    return this.#inTurn(code, async (open) => {
      await this.#store.remove(code);
      return this.#publish(open, undefined);
    });
  }

  /** For when something has been erased from a room that stays. */
  scrub(code: string): Promise<Refusal | undefined> {
    return this.#inTurn(code, async () => void (await this.#store.scrub()));
  }

  /** A room has one listener, which hears the room as it stands and then every change. */
  listen(code: string, listener: Listener): () => void {
    const open = this.#opened(code);
    open.listener = listener;
    if (open.cached) this.#publish(open, open.cached);
    else void this.read(code);
    return () => {
      open.listener = undefined;
      this.#release(open);
    };
  }

  /** Some node has stored this version. Zero says that it has deleted the room. */
  catchUp(code: string, version: number): void {
    const open = this.#open.get(code);
    const isBehind = (): boolean => version === 0 || (open?.cached?.version ?? 0) < version;
    if (open && isBehind()) void this.#inTurn(code, async () => isBehind() && this.#load(open));
  }

  catchUpAll(): void {
    for (const code of this.#open.keys()) void this.read(code);
  }

  /** Resolves when the work now in hand is done. */
  async drain(): Promise<void> {
    await Promise.all([...this.#open.values()].map((open) => open.queue));
  }

  #inTurn<Result>(code: string, work: (open: OpenRoom) => Promise<Result>): Promise<Result | Refusal> {
    const open = this.#opened(code);
    const outcome = (open.queue ?? Promise.resolve())
      .then(() => work(open))
      .catch((error: unknown) => this.#recover(open, error))
      .finally(() => {
        if (open.queue === outcome) open.queue = undefined;
        this.#release(open);
      });
    open.queue = outcome;
    return outcome;
  }

  #decide(
    before: RoomState,
    decide: Decision,
  ): { after: RoomState; commit: Commit } | { after: RoomState | Refusal; commit?: undefined } {
    try {
      const after = decide(before, this.#contextOf(before.room.code));
      return isRefusal(after) || after === before
        ? { after }
        : { after, commit: this.#commitFor(before, after) };
    } catch (error) {
      logError(this.#log, before.room.code, error, 'A bug in the rules refused a change');
      return { after: refusals.bug };
    }
  }

  #commitFor(before: RoomState | undefined, after: RoomState): Commit {
    const { code, kind } = after.room;
    const from = before?.version ?? 0;
    const [parts, attempts] = [changedParts(before, after), changedAttempts(after)];
    return { code, kind, from, to: from + 1, at: this.#clock.now(), parts, attempts };
  }

  async #isCurrent({ code, cached }: OpenRoom): Promise<boolean> {
    return cached !== undefined && (await this.#store.versionOf(code)) === cached.version;
  }

  /** Reads only the parts that have changed since the cached version. */
  async #load(open: OpenRoom): Promise<RoomState | undefined> {
    const cached = open.cached ?? this.#recent.get(open.code);
    this.#recent.delete(open.code);
    const stored = await this.#store.load(open.code, cached?.oldParts ? 0 : cached?.version);
    if (stored && cached && stored.version < cached.version)
      throw new Error('The database has gone back in time');
    return this.#publish(open, stored && decode(stored, cached));
  }

  #publish<State extends RoomState | undefined>(open: OpenRoom, state: State): State {
    open.cached = state;
    try {
      open.listener?.(state);
    } catch (error) {
      logError(this.#log, open.code, error, 'A bug kept a change from its screens');
    }
    return state;
  }

  /** A failed commit may have gone through, so only the database can say what screens should show. */
  #recover(open: OpenRoom, error: unknown): Refusal {
    open.cached = undefined;
    open.cancelReload?.();
    open.cancelReload = this.#clock.after(RELOAD_AFTER_MS, () => void this.read(open.code));
    // When the database is down every room fails, and one line says as much as thousands.
    if (performance.now() - this.#outageLoggedAt >= LOG_OUTAGE_EVERY_MS) {
      this.#outageLoggedAt = performance.now();
      logError(this.#log, open.code, error, 'A room could not be read or changed');
    }
    return refusals.unavailable;
  }

  #opened(code: string): OpenRoom {
    const open = this.#open.get(code) ?? { code };
    this.#open.set(code, open);
    return open;
  }

  #release(open: OpenRoom): void {
    if (open.queue || open.listener) return;
    open.cancelReload?.();
    this.#open.delete(open.code);
    if (open.cached) this.#recent.set(open.code, open.cached);
  }
}
