import { nanoid } from 'nanoid';
import type { Logger } from 'pino';
import type { ChildsEntry } from '../../shared/attempts.ts';
import type { StoryCard } from '../../shared/games/story.ts';
import { LIMITS } from '../../shared/limits.ts';
import type {
  Ack,
  ActionMessage,
  CreatedRoom,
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
import { GAMES } from '../games/catalogue.ts';
import type { World } from '../games/game.ts';
import { gameBytes } from '../games/story/deal.ts';
import { addSpareKey, spareToken } from '../rooms/class/keys.ts';
import { wholeClass } from '../rooms/class/requests.ts';
import { newCode, newLongCode } from '../rooms/codes.ts';
import * as decisions from '../rooms/decisions.ts';
import { hasLapsed } from '../rooms/devices.ts';
import { KINDS } from '../rooms/kinds.ts';
import type { ClassState, RoomState } from '../rooms/model.ts';
import * as queries from '../rooms/queries.ts';
import { tableView } from '../rooms/table-views.ts';
import { hashToken } from '../rooms/tokens.ts';
import { identify, joinedOn, joinedWith, whyNoPlace } from '../rooms/viewer.ts';
import { storyCard } from '../rooms/views.ts';
import type { Store } from '../store/store.ts';
import type { Screen } from './audience.ts';
import { LiveRooms } from './live-rooms.ts';
import { type Megabytes, StorageQuota } from './quotas.ts';
import { SpareTime } from './spare-time.ts';
import { WritePath } from './write-path.ts';

/** What a request says of who is asking, and of which room. */
export interface Pass {
  code: string;
  token: string;
}

export type NewKey = Omit<CreatedRoom, 'joinUrl'>;

/** For a room that does not start empty. */
export interface Contents {
  fill(empty: RoomState): RoomState | Refusal;
  bytes: number;
  /** The code that it would like, if that is free. */
  code?: string;
}

export interface RoomsParts {
  store: Store;
  clock: Clock;
  world: World;
  /** Whether rooms built outside a class get links. */
  sharing: boolean;
  megabytes: Megabytes;
  log: Logger;
}

/** About what an empty room takes, or a member and their game of anything but a long story. */
const SMALL_PART_BYTES = 2048;
const STORY_GAME_BYTES = 40_000;

/** What the web layer may ask of rooms. Each method hands a decision to the write path, or puts a query. */
export class Rooms {
  readonly live: LiveRooms;
  readonly #quota: StorageQuota;
  readonly #path: WritePath;
  readonly #world: World;

  constructor({ store, clock, world, sharing, megabytes, log }: RoomsParts) {
    this.#path = new WritePath(store, clock, log, (code) => this.live.context(code));
    this.#world = world;
    this.#quota = new StorageQuota(store, clock, megabytes);
    this.live = new LiveRooms({ path: this.#path, clock, world, sharing, spareTime: new SpareTime(), log });
  }

  stories(): StoryCard[] {
    return this.#world.content.stories.map(storyCard);
  }

  async create(request: NewRoom, contents?: Contents): Promise<NewKey | Refusal> {
    const code = contents?.code || (KINDS[request.kind].longCode ? newLongCode : newCode)(this.#world.random);
    const hostToken = nanoid();
    const empty = decisions.newRoom(code, request, hostToken, this.live.context(code));
    const state = isRefusal(empty) || !contents ? empty : contents.fill(empty);
    if (isRefusal(state)) return state;
    const bytes = SMALL_PART_BYTES + (contents?.bytes ?? 0);
    const created = (await this.#quota.take(request.kind, bytes)) ?? (await this.#path.create(state));
    if (isRefusal(created)) return created;
    return created ? { code, hostToken } : this.create(request, contents && { ...contents, code: undefined });
  }

  async join({ code, token }: Pass, request: JoinRequest): Promise<Joined | Refusal> {
    const { retryKey = nanoid(), signInCode, playerId } = request;
    // One key that is used with two children's cards must not give the second the first one's token.
    const key = retryKey + (signInCode ?? playerId ?? '');
    const onDevice = request.together ? hashToken(token) : undefined;
    // A child's devices are capped, so a full database need not keep out one who is on the register.
    const bytesFor = (signInCode ?? playerId) ? () => 0 : bytesOfJoining;
    const state = await this.#grow({ code, token }, bytesFor, decisions.join({ ...request, onDevice }, key));
    if (isRefusal(state)) return state;
    const joined = joinedWith(state.room, key) ?? (onDevice ? joinedOn(state.room, token) : undefined);
    return playerId && joined?.playerId !== playerId ? refusals.wrongPictures : (joined ?? refusals.noPlace);
  }

  /** Answers with the sender's name for rate limits. A wrong code and a wrong token are refused alike, so this is no way to find codes. */
  async admit(code: string, tokenHash: string): Promise<string | Refusal> {
    const state = await this.#readFor(code, tokenHash);
    if (isRefusal(state)) return state.code === 'not-found' ? refusals.noPlace : state;
    if (!identify(state.room, tokenHash)) return whyNoPlace(state.room, tokenHash);
    if (this.live.connectionsOf(code, tokenHash) >= LIMITS.screens) return refusals.manyScreens;
    return this.#answer(state, { code, tokenHash }, queries.sender);
  }

  async move({ code, tokenHash }: Screen, message: MoveMessage): Promise<MoveAck> {
    const state = await this.#path.update(code, decisions.move(tokenHash, message));
    if (isRefusal(state)) return state;
    const viewer = identify(state.room, tokenHash);
    const table = viewer && tableView(state, viewer, this.live.context(code).now);
    return table ? { ok: true, table } : refusals.onlyPlayers;
  }

  async act(screen: Screen, message: ActionMessage): Promise<Ack> {
    return this.#decide(screen, decisions.act(screen.tokenHash, message));
  }

  async host(screen: Screen, message: HostMessage): Promise<HostAck> {
    if (message.command.type !== 'peek') {
      const reply = await this.#decide(screen, decisions.command(screen.tokenHash, message));
      return (reply.ok && message.command.type === 'erase' && (await this.#path.scrub(screen.code))) || reply;
    }
    const state = await this.#path.read(screen.code);
    const answer = this.#answer(state, screen, queries.peek(message.command.table));
    return isRefusal(answer) ? answer : { ok: true, answer };
  }

  async watch(screen: Screen, table: string | null): Promise<Ack> {
    const allowed = this.#answer(await this.#path.read(screen.code), screen, queries.isHost);
    if (isRefusal(allowed)) return allowed;
    screen.watching = table ?? undefined;
    this.live.audienceOf(screen)?.resend(screen);
    return { ok: true };
  }

  /** Sends the snapshots again, after making sure that they are the database's. */
  async sync(screen: Screen): Promise<Ack> {
    const state = await this.#path.read(screen.code);
    if (!isRefusal(state)) this.live.audienceOf(screen)?.resend(screen);
    return acknowledge(state);
  }

  async query<Answer>(pass: Pass, query: queries.Query<Answer>): Promise<Answer | Refusal> {
    return this.#answer(await this.#readFor(pass.code, hashToken(pass.token)), pass, query);
  }

  /** A whole class, for its own teacher. */
  async withAttempts(pass: Pass): Promise<{ state: ClassState; entries: ChildsEntry[] } | Refusal> {
    const state = await this.query(pass, wholeClass);
    if (isRefusal(state)) return state;
    const entries = await this.#path.attempts(state);
    return isRefusal(entries) ? entries : { state, entries };
  }

  /** Makes a change that adds about this many bytes, and answers from the room as that leaves it. */
  async change<Answer>(
    pass: Pass,
    decide: decisions.ViewerDecision,
    bytes: number,
    query: queries.Query<Answer>,
  ): Promise<Answer | Refusal> {
    const state = await this.#grow(pass, () => bytes, decisions.asViewer(hashToken(pass.token), decide));
    return this.#answer(state, pass, query);
  }

  /** For the launcher, which has to have checked its own key. */
  async spareKey(code: string, secret: string): Promise<{ token: string } | Refusal> {
    const state = await this.#path.update(code, (before) => addSpareKey(before, secret));
    return isRefusal(state) ? state : { token: spareToken(state.room, secret) };
  }

  async remove(pass: Pass): Promise<Ack> {
    const allowed = await this.query(pass, queries.mayDelete);
    return isRefusal(allowed) ? allowed : ((await this.#path.remove(pass.code)) ?? { ok: true });
  }

  async close(): Promise<void> {
    await this.live.close();
    await this.#path.drain();
  }

  /** The sender's own screen shows the outcome before it is acknowledged. */
  async #decide(screen: Screen, decision: decisions.Decision): Promise<Ack> {
    const state = await this.#path.update(screen.code, decision);
    if (!isRefusal(state)) this.live.audienceOf(screen)?.refresh(screen);
    return acknowledge(state);
  }

  /** A room with no screens does not notice time pass, so a sign-in that has lapsed is ended when it is next used. */
  async #readFor(code: string, tokenHash: string): Promise<RoomState | Refusal> {
    const state = await this.#path.read(code);
    const device = isRefusal(state)
      ? undefined
      : state.room.devices.find((one) => one.tokenHash === tokenHash);
    return device && hasLapsed(device, this.live.context(code).now)
      ? this.#path.update(code, decisions.attend)
      : state;
  }

  async #grow(
    { code, token }: Pass,
    bytesFor: (state: RoomState) => number,
    decision: decisions.Decision,
  ): Promise<RoomState | Refusal> {
    const state = await this.#readFor(code, hashToken(token));
    if (isRefusal(state)) return state;
    return (await this.#quota.take(state.room.kind, bytesFor(state))) ?? this.#path.update(code, decision);
  }

  #answer<Answer>(
    state: RoomState | Refusal,
    asker: Pass | Pick<Screen, 'code' | 'tokenHash'>,
    query: queries.Query<Answer>,
  ): Answer | Refusal {
    if (isRefusal(state)) return state;
    const [token, tokenHash] =
      'token' in asker ? [asker.token, hashToken(asker.token)] : ['', asker.tokenHash];
    return query(state, { viewer: identify(state.room, tokenHash), token }, this.live.context(asker.code));
  }
}

function bytesOfJoining({ room, story }: RoomState): number {
  return SMALL_PART_BYTES + (!story && GAMES[room.game].pins.content ? STORY_GAME_BYTES : gameBytes(story));
}

function acknowledge(outcome: RoomState | Refusal): Ack {
  return isRefusal(outcome) ? outcome : { ok: true };
}
