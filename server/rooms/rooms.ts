import { nanoid } from 'nanoid';
import type { Logger } from 'pino';
import type { BookEntry } from '../../shared/learning.ts';
import type {
  Ack,
  ActionMessage,
  HostAck,
  HostMessage,
  Joined,
  JoinRequest,
  MoveAck,
  MoveMessage,
  NewRoom,
} from '../../shared/protocol.ts';
import { isRefusal, type Refusal } from '../../shared/refusal.ts';
import type { StoryCard } from '../../shared/story.ts';
import { refusals } from '../../shared/text/refusals.ts';
import type { Clock } from '../clock.ts';
import type { Quotation, World } from '../games/game.ts';
import type { Store } from '../store/store.ts';
import { act } from './actions.ts';
import { Alarm } from './alarm.ts';
import { Audience, type Screen } from './audience.ts';
import { attend } from './class/rounds.ts';
import { newCode, newLongCode } from './codes.ts';
import { Drafts, type Reviewer } from './drafts/drafts.ts';
import { Shelf } from './drafts/shelf.ts';
import { command } from './host.ts';
import type { HostRead } from './host-reads.ts';
import { joinedWith } from './members.ts';
import { type Context, isClass, type RoomState } from './model.ts';
import { newRoom } from './new-room.ts';
import { type DecideFor, once, onlyHost } from './receipts.ts';

import { join } from './roster.ts';
import { playMove, wakeTables } from './tables.ts';
import { hashToken } from './tokens.ts';
import { identify, turnAway } from './viewer.ts';
import { answerAt, bookView, roomPreview, storyCard, tableView } from './views.ts';
import { WritePath } from './write-path.ts';

/** A room that somebody is looking at. */
export interface RoomsParts {
  store: Store;
  clock: Clock;
  world: World;
  reviewer: Reviewer;
  /** For rooms made outside a class: whether they get links, and the space that they may take in all. */
  makers: { sharing: boolean; megabytes: number };
  log: Logger;
}

/** About what an empty maker's room takes, or a friend's new game in one. */
const SMALL_PART_BYTES = 2048;

interface Watched {
  audience: Audience;
  close(): void;
}

/** What the web layer may ask of rooms. Each method hands a pure decision to the write path. */
export class Rooms {
  readonly drafts: Drafts;
  readonly #shelf: Shelf;
  readonly #sharing: boolean;
  readonly #path: WritePath;
  readonly #clock: Clock;
  readonly #world: World;
  readonly #watched = new Map<string, Watched>();

  constructor({ store, clock, world, reviewer, makers, log }: RoomsParts) {
    this.#path = new WritePath(store, clock, log);
    this.#clock = clock;
    this.#world = world;
    this.#sharing = makers.sharing;
    this.#shelf = new Shelf(store, clock, makers.megabytes);
    this.drafts = new Drafts(this.#path, reviewer, this.#shelf);
  }

  async create(request: NewRoom): Promise<{ code: string; hostToken: string } | Refusal> {
    if (request.kind === 'solo' && request.story !== undefined) {
      const offered = this.stories().some(({ id, game }) => id === request.story && game === request.game);
      if (!offered) return refusals.noSuchStory;
    }
    const full = request.kind === 'maker' && (await this.#shelf.take(SMALL_PART_BYTES));
    if (full) return full;
    const code = (request.kind === 'maker' ? newLongCode : newCode)(this.#world.random);
    const hostToken = nanoid();
    const created = await this.#path.create(newRoom(code, request, hostToken));
    if (isRefusal(created)) return created;
    return created ? { code, hostToken } : this.create(request);
  }

  stories(): StoryCard[] {
    return this.#world.content.stories.map(storyCard);
  }

  async preview(code: string): Promise<ReturnType<typeof roomPreview>> {
    const state = await this.#path.read(code);
    return isRefusal(state) ? state : roomPreview(state, this.#context(code));
  }

  async join(code: string, request: JoinRequest): Promise<Joined | Refusal> {
    const found = await this.#path.read(code);
    if (isRefusal(found)) return found;
    const full = found.room.kind === 'maker' && (await this.#shelf.take(SMALL_PART_BYTES));
    if (full) return full;
    const key = request.retryKey ?? nanoid();
    const state = await this.#path.update(code, (before) => join(before, request, key, this.#context(code)));
    return isRefusal(state) ? state : (joinedWith(state.room, key) ?? refusals.noPlace);
  }

  /** A wrong code and a wrong token are refused alike, so this is no way to find codes. */
  async admit(code: string, tokenHash: string): Promise<Ack> {
    const state = await this.#path.read(code);
    if (isRefusal(state)) return state.code === 'not-found' ? refusals.noPlace : state;
    return identify(state.room, tokenHash) ? { ok: true } : turnAway(state.room, tokenHash);
  }

  connect(screen: Screen): void {
    const watched = this.#watched.get(screen.code) ?? this.#watch(screen.code);
    watched.audience.add(screen);
  }

  resend(screen: Screen): void {
    this.#watched.get(screen.code)?.audience.resend(screen);
  }

  disconnect(screen: Screen): void {
    const watched = this.#watched.get(screen.code);
    watched?.audience.remove(screen);
    if (watched?.audience.size === 0) watched.close();
  }

  /** `acknowledged` says that the mover will read its table from the reply. */
  async move(screen: Screen, message: MoveMessage, acknowledged: boolean): Promise<MoveAck> {
    const decide = once(screen.tokenHash, message.id, (state, viewer) =>
      playMove(state, viewer, message, this.#context(screen.code)),
    );
    const state = await this.#path.update(screen.code, decide, acknowledged ? screen : undefined);
    if (isRefusal(state)) return state;
    const viewer = identify(state.room, screen.tokenHash);
    const table = viewer && tableView(state, viewer, this.#clock.now());
    return table ? { ok: true, table } : refusals.onlyPlayers;
  }

  async act(screen: Screen, { id, action }: ActionMessage): Promise<Ack> {
    const state = await this.#submit(screen, id, (before, viewer) =>
      act(before, viewer, action, this.#context(screen.code)),
    );
    return isRefusal(state) ? state : { ok: true };
  }

  async host(screen: Screen, { id, command: order }: HostMessage): Promise<HostAck> {
    // A peek is checked afresh each time: a receipt would let a reused id skip the check.
    const decide: DecideFor = (before, viewer) => command(before, viewer, order, this.#context(screen.code));
    const state = await this.#submit(screen, order.type === 'peek' ? nanoid() : id, decide);
    if (isRefusal(state)) return state;
    return order.type === 'peek'
      ? { ok: true, answer: answerAt(state.tables.get(order.table)) }
      : { ok: true };
  }

  async watch(screen: Screen, table: string | null): Promise<Ack> {
    const state = await this.#path.update(screen.code, onlyHost(screen.tokenHash));
    if (isRefusal(state)) return state;
    screen.watching = table ?? undefined;
    this.resend(screen);
    return { ok: true };
  }

  async readAsHost(code: string, token: string, read: HostRead): Promise<unknown> {
    const state = await this.#path.update(code, onlyHost(hashToken(token)));
    return isRefusal(state) ? state : read(state, token, this.#world.content);
  }

  /** Null goes back to the server's list. Games under way keep their quotations. */
  async useList(code: string, token: string, list: Quotation[] | null): Promise<Ack> {
    const state = await this.#path.update(code, (before) => {
      const allowed = onlyHost(hashToken(token))(before);
      if (isRefusal(allowed)) return allowed;
      return before.room.class ? { ...before, list: list ?? undefined } : refusals.onlyInClass;
    });
    return isRefusal(state) ? state : { ok: true };
  }

  async book(code: string, token: string): Promise<BookEntry[] | Refusal> {
    const state = await this.#path.read(code);
    if (isRefusal(state)) return state;
    const viewer = identify(state.room, hashToken(token));
    return viewer?.role === 'player' ? bookView(state, viewer) : refusals.onlyPlayers;
  }

  async remove(code: string, token: string): Promise<Ack> {
    const state = await this.#path.remove(code, onlyHost(hashToken(token)));
    return isRefusal(state) ? state : { ok: true };
  }

  async close(): Promise<void> {
    for (const watched of this.#watched.values()) watched.close();
    await this.#path.drain();
  }

  #submit(screen: Screen, id: string, decide: DecideFor): Promise<RoomState | Refusal> {
    return this.#path.update(screen.code, once(screen.tokenHash, id, decide));
  }

  #watch(code: string): Watched {
    const audience = new Audience(this.#clock, this.#sharing, () => {
      void this.#path.update(code, (state) => (isClass(state) ? attend(state, this.#context(code)) : state));
    });
    const alarm = new Alarm(this.#clock, async () => {
      const state = await this.#path.update(code, (before) => wakeTables(before, this.#context(code)));
      return isRefusal(state) ? undefined : state;
    });
    const unlisten = this.#path.listen(code, (state, origin) => {
      if (state) alarm.set(state);
      audience.update(state, origin);
    });
    const close = (): void => {
      unlisten();
      alarm.close();
      audience.close();
      this.#watched.delete(code);
    };
    const watched = { audience, close };
    this.#watched.set(code, watched);
    return watched;
  }

  #context(code: string): Context {
    const attendance = this.#watched.get(code)?.audience.attendance;
    return {
      ...this.#world,
      now: this.#clock.now(),
      sharing: this.#sharing,
      presenceOf: (tokenHash) => attendance?.of(tokenHash) ?? 'offline',
      hasConnected: (tokenHash) => attendance?.hasConnected(tokenHash) ?? false,
      newId: () => nanoid(12),
    };
  }
}
