import { nanoid } from 'nanoid';
import type { Logger } from 'pino';
import type {
  Ack,
  ActionMessage,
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
import type { World } from '../games/game.ts';
import type { Store } from '../store/store.ts';
import { act } from './actions.ts';
import { Alarm } from './alarm.ts';
import { Audience, type Screen } from './audience.ts';
import { newCode } from './codes.ts';
import { command } from './host.ts';
import type { Context } from './model.ts';
import { type DecideFor, once } from './receipts.ts';
import { join, joinedWith, newRoom } from './roster.ts';
import { playMove, wakeTables } from './tables.ts';
import { identify } from './viewer.ts';
import { roomPreview, storyCard, tableView } from './views.ts';
import { WritePath } from './write-path.ts';

/** A room that somebody is looking at. */
interface Watched {
  audience: Audience;
  close(): void;
}

/** What the web layer may ask of rooms. Each method hands a pure decision to the write path. */
export class Rooms {
  readonly #path: WritePath;
  readonly #clock: Clock;
  readonly #world: World;
  readonly #watched = new Map<string, Watched>();

  constructor(store: Store, clock: Clock, world: World, log: Logger) {
    this.#path = new WritePath(store, clock, log);
    this.#clock = clock;
    this.#world = world;
  }

  async create(request: NewRoom): Promise<{ code: string; hostToken: string } | Refusal> {
    if (request.kind === 'solo' && request.story !== undefined) {
      const offered = this.stories().some(({ id, game }) => id === request.story && game === request.game);
      if (!offered) return refusals.noSuchStory;
    }
    const code = newCode(this.#world.random);
    const hostToken = nanoid();
    const created = await this.#path.create(newRoom(code, request, hostToken));
    if (isRefusal(created)) return created;
    return created ? { code, hostToken } : this.create(request);
  }

  stories(): StoryCard[] {
    return this.#world.content.stories.map(storyCard);
  }

  async preview(code: string): Promise<ReturnType<typeof roomPreview> | Refusal> {
    const state = await this.#path.read(code);
    return isRefusal(state) ? state : roomPreview(state);
  }

  async join(code: string, request: JoinRequest): Promise<Joined | Refusal> {
    const key = request.retryKey ?? nanoid();
    const state = await this.#path.update(code, (before) => join(before, request, key, this.#context()));
    return isRefusal(state) ? state : (joinedWith(state.room, key) ?? refusals.noPlace);
  }

  /** A wrong code and a wrong token are refused alike, so this is no way to find codes. */
  async admit(code: string, tokenHash: string): Promise<Ack> {
    const state = await this.#path.read(code);
    if (isRefusal(state)) return state.code === 'not-found' ? refusals.noPlace : state;
    return identify(state.room, tokenHash) ? { ok: true } : refusals.noPlace;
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
      playMove(state, viewer, message, this.#context()),
    );
    const state = await this.#path.update(screen.code, decide, acknowledged ? screen : undefined);
    if (isRefusal(state)) return state;
    const viewer = identify(state.room, screen.tokenHash);
    const table = viewer?.role === 'player' && tableView(state, viewer);
    return table ? { ok: true, table } : refusals.onlyPlayers;
  }

  act(screen: Screen, { id, action }: ActionMessage): Promise<Ack> {
    const presenceOf = this.#watched.get(screen.code)?.audience.presenceOf ?? (() => 'offline');
    return this.#submit(screen, id, (state, viewer) =>
      act(state, viewer, action, presenceOf, this.#context()),
    );
  }

  host(screen: Screen, message: HostMessage): Promise<Ack> {
    return this.#submit(screen, message.id, (state, viewer) =>
      command(state, viewer, message.command, this.#context()),
    );
  }

  async close(): Promise<void> {
    for (const watched of this.#watched.values()) watched.close();
    await this.#path.drain();
  }

  async #submit(screen: Screen, id: string, decide: DecideFor): Promise<Ack> {
    const state = await this.#path.update(screen.code, once(screen.tokenHash, id, decide));
    return isRefusal(state) ? state : { ok: true };
  }

  #watch(code: string): Watched {
    const audience = new Audience(this.#clock);
    const alarm = new Alarm(this.#clock, async () => {
      const state = await this.#path.update(code, (before) => wakeTables(before, this.#context()));
      return isRefusal(state) ? undefined : state;
    });
    const unlisten = this.#path.listen(code, (state, origin) => {
      alarm.set(state);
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

  #context(): Context {
    return { ...this.#world, now: this.#clock.now(), newId: () => nanoid(12) };
  }
}
