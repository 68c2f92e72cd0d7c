import { nanoid } from 'nanoid';
import type { Logger } from 'pino';
import type { StoryCard } from '../../shared/games/story.ts';
import type { BookEntry } from '../../shared/learning.ts';
import { LIMITS } from '../../shared/limits.ts';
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
import { refusals } from '../../shared/refusals.ts';
import type { Clock } from '../clock.ts';
import type { Quotation, World } from '../games/game.ts';
import { gameBytes } from '../games/story/deal.ts';
import { newCode, newLongCode } from '../rooms/codes.ts';
import { act } from '../rooms/duel/actions.ts';
import { command } from '../rooms/host.ts';
import type { HostRead } from '../rooms/host-reads.ts';
import { joinedWith } from '../rooms/members.ts';
import type { RoomState } from '../rooms/model.ts';
import { newRoom } from '../rooms/new-room.ts';
import { asViewer, type DecideFor, once, onlyHost } from '../rooms/receipts.ts';
import { join } from '../rooms/roster.ts';
import { playMove } from '../rooms/tables.ts';
import { hashToken } from '../rooms/tokens.ts';
import { identify, whyNoPlace } from '../rooms/viewer.ts';
import { answerAt, bookView, roomPreview, storyCard, tableView } from '../rooms/views.ts';
import type { Store } from '../store/store.ts';
import type { Screen } from './audience.ts';
import { Drafts, type Reviewer } from './drafts.ts';
import { LiveRooms } from './live-rooms.ts';
import { type Megabytes, StorageQuota } from './quotas.ts';
import { WritePath } from './write-path.ts';

export interface RoomsParts {
  store: Store;
  clock: Clock;
  world: World;
  reviewer: Reviewer;
  /** Whether rooms built outside a class get links. */
  sharing: boolean;
  megabytes: Megabytes;
  log: Logger;
}

/** About what an empty room takes, or a member and their game of anything but a long story. */
const SMALL_PART_BYTES = 2048;
const STORY_GAME_BYTES = 40_000;

/** What the web layer may ask of rooms. Each method hands a pure decision to the write path. */
export class Rooms {
  readonly live: LiveRooms;
  readonly drafts: Drafts;
  readonly #quota: StorageQuota;
  readonly #path: WritePath;
  readonly #clock: Clock;
  readonly #world: World;

  constructor({ store, clock, world, reviewer, sharing, megabytes, log }: RoomsParts) {
    this.#path = new WritePath(store, clock, log);
    this.#clock = clock;
    this.#world = world;
    this.#quota = new StorageQuota(store, clock, megabytes);
    this.live = new LiveRooms({ path: this.#path, clock, world, sharing });
    this.drafts = new Drafts(this.#path, reviewer, this.#quota);
  }

  async create(request: NewRoom): Promise<{ code: string; hostToken: string } | Refusal> {
    if (request.kind === 'solo' && request.story !== undefined) {
      const offered = this.stories().some(({ id, game }) => id === request.story && game === request.game);
      if (!offered) return refusals.noSuchStory;
    }
    const full = await this.#quota.take(request.kind, SMALL_PART_BYTES);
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

  async preview(code: string, token: string): Promise<ReturnType<typeof roomPreview>> {
    const state = await this.#path.read(code);
    return isRefusal(state)
      ? state
      : roomPreview(state, identify(state.room, hashToken(token)), this.live.context(code));
  }

  async knowsToken(code: string, token: string): Promise<boolean> {
    const state = await this.#path.read(code);
    return !isRefusal(state) && identify(state.room, hashToken(token)) !== undefined;
  }

  async join(code: string, request: JoinRequest): Promise<Joined | Refusal> {
    const key = request.retryKey ?? nanoid();
    const found = await this.#path.read(code);
    if (isRefusal(found)) return found;
    const { kind, game } = found.room;
    const ownGame = kind === 'solo' && game !== 'quote' ? STORY_GAME_BYTES : gameBytes(found.story);
    const isKnown = request.seatCode !== undefined && kind === 'class';
    const full = !isKnown && (await this.#quota.take(kind, SMALL_PART_BYTES + ownGame));
    if (full) return full;
    const state = await this.#path.update(code, (before) =>
      join(before, request, key, this.live.context(code)),
    );
    return isRefusal(state) ? state : (joinedWith(state.room, key) ?? refusals.noPlace);
  }

  /** A wrong code and a wrong token are refused alike, so this is no way to find codes. */
  async admit(code: string, tokenHash: string): Promise<Ack> {
    const state = await this.#path.read(code);
    if (isRefusal(state)) return state.code === 'not-found' ? refusals.noPlace : state;
    if (!identify(state.room, tokenHash)) return whyNoPlace(state.room, tokenHash);
    return this.live.connectionsOf(code, tokenHash) < LIMITS.screens ? { ok: true } : refusals.manyScreens;
  }

  /** Sends the snapshots again, after making sure that they are the database's. */
  async sync(screen: Screen): Promise<Ack> {
    const state = await this.#path.read(screen.code);
    if (isRefusal(state)) return state;
    this.live.resend(screen);
    return { ok: true };
  }

  async move(screen: Screen, message: MoveMessage): Promise<MoveAck> {
    const decide = once(screen.tokenHash, message.id, (state, viewer) =>
      playMove(state, viewer, message, this.live.context(screen.code)),
    );
    const state = await this.#path.update(screen.code, decide);
    if (isRefusal(state)) return state;
    const viewer = identify(state.room, screen.tokenHash);
    const table = viewer && tableView(state, viewer, this.#clock.now());
    return table ? { ok: true, table } : refusals.onlyPlayers;
  }

  async act(screen: Screen, { id, action }: ActionMessage): Promise<Ack> {
    const decide = once(screen.tokenHash, id, (state, viewer) =>
      act(state, viewer, action, this.live.context(screen.code)),
    );
    return acknowledge(await this.#path.update(screen.code, decide));
  }

  async host(screen: Screen, { id, command: order }: HostMessage): Promise<HostAck> {
    const decide: DecideFor = (before, viewer) =>
      command(before, viewer, order, this.live.context(screen.code));
    if (order.type !== 'peek') {
      const state = await this.#path.update(screen.code, once(screen.tokenHash, id, decide));
      if (!isRefusal(state)) this.live.resend(screen);
      return acknowledge(state);
    }
    // A peek changes nothing, so it has no receipt.
    const state = await this.#path.update(screen.code, asViewer(screen.tokenHash, decide));
    return isRefusal(state) ? state : { ok: true, answer: answerAt(state.tables.get(order.table)) };
  }

  async watch(screen: Screen, table: string | null): Promise<Ack> {
    const state = await this.#path.update(screen.code, onlyHost(screen.tokenHash));
    if (isRefusal(state)) return state;
    screen.watching = table ?? undefined;
    this.live.resend(screen);
    return { ok: true };
  }

  async readAsHost(code: string, token: string, read: HostRead): Promise<unknown> {
    const state = await this.#path.update(code, onlyHost(hashToken(token)));
    return isRefusal(state) ? state : read(state, token, this.#world.content);
  }

  /** Null goes back to the server's list. Games under way keep their quotations. */
  async useList(code: string, token: string, list: Quotation[] | null): Promise<Ack> {
    const full = list && (await this.#quota.take('class', Buffer.byteLength(JSON.stringify(list))));
    if (full) return full;
    const state = await this.#path.update(code, (before) => {
      const allowed = onlyHost(hashToken(token))(before);
      if (isRefusal(allowed)) return allowed;
      return before.room.class ? { ...before, list: list ?? undefined } : refusals.onlyInClass;
    });
    return acknowledge(state);
  }

  async book(code: string, token: string): Promise<BookEntry[] | Refusal> {
    const state = await this.#path.read(code);
    if (isRefusal(state)) return state;
    const viewer = identify(state.room, hashToken(token));
    return viewer?.role === 'player' ? bookView(state, viewer) : refusals.onlyPlayers;
  }

  async remove(code: string, token: string): Promise<Ack> {
    const state = await this.#path.remove(code, onlyHost(hashToken(token)));
    return acknowledge(state);
  }

  async close(): Promise<void> {
    await this.live.close();
    await this.#path.drain();
  }
}

function acknowledge(outcome: RoomState | Refusal): Ack {
  return isRefusal(outcome) ? outcome : { ok: true };
}
