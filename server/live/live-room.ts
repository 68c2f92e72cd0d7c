import { customAlphabet, urlAlphabet } from 'nanoid';
import type { Logger } from 'pino';
import { isRefusal } from '../../shared/refusal.ts';
import type { Presence } from '../../shared/table.ts';
import type { Clock } from '../clock.ts';
import type { World } from '../games/game.ts';
import { attend } from '../rooms/decisions.ts';
import { rulesOf } from '../rooms/kinds.ts';
import type { Context, Room, RoomState } from '../rooms/model.ts';
import { wakeTables } from '../rooms/tables.ts';
import { Alarm } from './alarm.ts';
import { Audience } from './audience.ts';
import { logError } from './errors.ts';
import type { Peers } from './peers.ts';
import { PresenceTracker } from './presence.ts';
import type { SpareTime } from './spare-time.ts';
import type { WritePath } from './write-path.ts';

/** What every room on one server shares. */
export interface NodeParts {
  path: WritePath;
  clock: Clock;
  world: World;
  sharing: boolean;
  spareTime: SpareTime;
  log: Logger;
  peers?: Peers;
}

const RETRY_MS = 1000;
/** A child's id goes into spreadsheets, which would take one that starts with a dash for a formula. */
const newId = customAlphabet(urlAlphabet.replace(/[-_]/g, ''), 12);

/** One room's screens, presence and timers. */
export class LiveRoom {
  readonly audience: Audience;
  readonly presence: PresenceTracker;
  readonly #code: string;
  readonly #node: NodeParts;
  readonly #context: Context;
  readonly #alarm: Alarm;
  readonly #unlisten: () => void;
  #roster?: Room;
  #retrying = false;

  constructor(code: string, node: NodeParts) {
    this.#code = code;
    this.#node = node;
    this.audience = new Audience(node.clock, node.spareTime, this);
    this.presence = new PresenceTracker(
      node.clock,
      (tokenHash) => node.peers?.presenceOf(code, tokenHash) ?? 'offline',
      (tokenHashes) => this.#presenceChanged(tokenHashes),
    );
    this.#context = contextFor(code, node, this.presence);
    this.#alarm = new Alarm(node.clock, () => this.#wake());
    this.#unlisten = node.path.listen(code, (state) => this.#hear(state));
  }

  context(): Context {
    return { ...this.#context, now: this.#node.clock.now() };
  }

  viewFailed(error: unknown): void {
    logError(this.#node.log, this.#code, error, 'A bug in a view kept a change from a screen');
  }

  close(): void {
    this.#unlisten();
    this.#alarm.close();
    this.audience.close();
    this.presence.close();
  }

  #hear(state: RoomState | undefined): void {
    if (state && state.room.devices !== this.#roster?.devices)
      this.presence.expectOnly(new Set(state.room.devices.map(({ tokenHash }) => tokenHash)));
    this.#roster = state?.room;
    if (state) this.#alarm.set(state);
    this.audience.update(state);
  }

  async #wake(): Promise<RoomState | undefined> {
    const state = await this.#node.path.update(this.#code, wakeTables);
    return isRefusal(state) ? undefined : state;
  }

  #presenceChanged(tokenHashes: string[]): void {
    this.audience.showPresenceOf(tokenHashes);
    if (this.#roster && !rulesOf(this.#roster).attend) return;
    if (tokenHashes.some((tokenHash) => this.presence.of(tokenHash) === 'away'))
      this.#node.peers?.tell(this.#code);
    void this.#attend();
  }

  /** If the database is down, the computer still has to stand in once it is back. */
  async #attend(): Promise<void> {
    const { path, clock } = this.#node;
    const state = await path.update(this.#code, attend);
    if (!isRefusal(state) || state.code !== 'unavailable' || this.#retrying) return;
    this.#retrying = true;
    clock.after(RETRY_MS, () => {
      this.#retrying = false;
      if (this.audience.size > 0) void this.#attend();
    });
  }
}

/** With no screen on this node, a room has only other nodes' word for who is there. */
export function contextFor(
  code: string,
  { clock, world, sharing, peers }: NodeParts,
  tracker?: PresenceTracker,
): Context {
  const presenceOf = (tokenHash: string): Presence =>
    tracker?.of(tokenHash) ?? peers?.presenceOf(code, tokenHash) ?? 'offline';
  return {
    now: clock.now(),
    random: world.random,
    content: world.content,
    sharing,
    presenceOf,
    hasConnected: (tokenHash) => tracker?.hasConnected(tokenHash) ?? presenceOf(tokenHash) === 'online',
    newId,
  };
}
