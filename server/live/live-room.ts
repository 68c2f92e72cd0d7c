import { nanoid } from 'nanoid';
import { isRefusal } from '../../shared/refusal.ts';
import type { Presence } from '../../shared/room.ts';
import type { Clock } from '../clock.ts';
import type { World } from '../games/game.ts';
import { attend } from '../rooms/class/rounds.ts';
import { type Context, isClass, type Room, type RoomState } from '../rooms/model.ts';
import { wakeTables } from '../rooms/tables.ts';
import { Alarm } from './alarm.ts';
import { Audience } from './audience.ts';
import type { Peers } from './peers.ts';
import { PresenceTracker } from './presence.ts';
import type { WritePath } from './write-path.ts';

/** What every room on one server shares. */
export interface NodeParts {
  path: WritePath;
  clock: Clock;
  world: World;
  sharing: boolean;
  peers?: Peers;
}

const RETRY_MS = 1000;

/** One room's screens, presence and timers. */
export class LiveRoom {
  readonly audience: Audience;
  readonly presence: PresenceTracker;
  readonly #code: string;
  readonly #node: NodeParts;
  readonly #alarm: Alarm;
  readonly #unlisten: () => void;
  #roster?: Room;
  #retrying = false;

  constructor(code: string, node: NodeParts) {
    this.#code = code;
    this.#node = node;
    this.audience = new Audience(node.clock, this);
    this.presence = new PresenceTracker(
      node.clock,
      (tokenHash) => node.peers?.presenceOf(code, tokenHash) ?? 'offline',
      (tokenHashes) => this.#presenceChanged(tokenHashes),
    );
    this.#alarm = new Alarm(node.clock, () => this.#wake());
    this.#unlisten = node.path.listen(code, (state) => this.#hear(state));
  }

  context(): Context {
    return new RoomContext(this.#code, this.#node, this.presence);
  }

  close(): void {
    this.#unlisten();
    this.#alarm.close();
    this.audience.close();
    this.presence.close();
  }

  #hear(state: RoomState | undefined): void {
    if (state && state.room.members !== this.#roster?.members)
      this.presence.expectOnly(new Set(state.room.members.map(({ tokenHash }) => tokenHash)));
    this.#roster = state?.room;
    if (state) this.#alarm.set(state);
    this.audience.update(state);
  }

  async #wake(): Promise<RoomState | undefined> {
    const state = await this.#node.path.update(this.#code, (before) => wakeTables(before, this.context()));
    return isRefusal(state) ? undefined : state;
  }

  #presenceChanged(tokenHashes: string[]): void {
    this.audience.showPresenceOf(tokenHashes);
    if (this.#roster && !this.#roster.class) return;
    if (tokenHashes.some((tokenHash) => this.presence.of(tokenHash) === 'away'))
      this.#node.peers?.tell(this.#code);
    void this.#attend();
  }

  /** If the database is down, the computer still has to stand in once it is back. */
  async #attend(): Promise<void> {
    const { path, clock } = this.#node;
    const state = await path.update(this.#code, (before) =>
      isClass(before) ? attend(before, this.context()) : before,
    );
    if (!isRefusal(state) || state.code !== 'unavailable' || this.#retrying) return;
    this.#retrying = true;
    clock.after(RETRY_MS, () => {
      this.#retrying = false;
      if (this.audience.size > 0) void this.#attend();
    });
  }
}

/** One is made for every move, so it makes no functions of its own. */
export class RoomContext implements Context {
  readonly now: number;
  readonly random: World['random'];
  readonly content: World['content'];
  readonly sharing: boolean;
  readonly #code: string;
  readonly #peers?: Peers;
  readonly #presence?: PresenceTracker;

  constructor(code: string, { clock, world, sharing, peers }: NodeParts, presence?: PresenceTracker) {
    this.now = clock.now();
    this.random = world.random;
    this.content = world.content;
    this.sharing = sharing;
    this.#code = code;
    this.#peers = peers;
    this.#presence = presence;
  }

  presenceOf(tokenHash: string): Presence {
    return this.#presence?.of(tokenHash) ?? this.#peers?.presenceOf(this.#code, tokenHash) ?? 'offline';
  }

  hasConnected(tokenHash: string): boolean {
    return this.#presence?.hasConnected(tokenHash) ?? this.presenceOf(tokenHash) === 'online';
  }

  newId(): string {
    return nanoid(12);
  }
}
