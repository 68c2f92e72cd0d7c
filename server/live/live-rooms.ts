import type { Context } from '../rooms/model.ts';
import type { Network } from '../store/store.ts';
import type { Audience, Screen } from './audience.ts';
import { contextFor, LiveRoom, type NodeParts } from './live-room.ts';
import { Peers } from './peers.ts';

/** The rooms that have a screen on this node. All that is here is lost in a restart, and none of it is missed. */
export class LiveRooms {
  readonly #node: NodeParts;
  readonly #rooms = new Map<string, LiveRoom>();

  constructor(node: NodeParts) {
    this.#node = node;
  }

  get counts(): { rooms: number; screens: number } {
    const screens = [...this.#rooms.values()].reduce((sum, { audience }) => sum + audience.size, 0);
    return { rooms: this.#rooms.size, screens };
  }

  /** Keeps up with the other nodes on the database. */
  async joinNetwork(network: Network): Promise<void> {
    const { path, clock } = this.#node;
    const peers = new Peers(network, clock, {
      codes: () => this.#rooms.keys(),
      listOf: (code) => this.#rooms.get(code)?.presence.list,
      reconsider: (code) => this.#rooms.get(code)?.presence.reconsider(),
    });
    this.#node.peers = peers;
    await network.listen({
      changed: (code, version) => path.catchUp(code, version),
      message: (text) => peers.hear(text),
      reconnected() {
        path.catchUpAll();
        peers.greet();
      },
    });
  }

  connect(screen: Screen): void {
    const room = this.#rooms.get(screen.code) ?? new LiveRoom(screen.code, this.#node);
    this.#rooms.set(screen.code, room);
    room.presence.count(screen.tokenHash, 1);
    this.#node.peers?.tell(screen.code);
    room.audience.add(screen);
  }

  audienceOf({ code }: Screen): Audience | undefined {
    return this.#rooms.get(code)?.audience;
  }

  disconnect(screen: Screen): void {
    const room = this.#rooms.get(screen.code);
    if (!room?.audience.remove(screen)) return;
    this.#node.peers?.tell(screen.code);
    room.presence.count(screen.tokenHash, -1);
    if (room.audience.size > 0) return;
    room.close();
    this.#rooms.delete(screen.code);
  }

  connectionsOf(code: string, tokenHash: string): number {
    return this.#rooms.get(code)?.presence.connectionsOf(tokenHash) ?? 0;
  }

  context(code: string): Context {
    return this.#rooms.get(code)?.context() ?? contextFor(code, this.#node);
  }

  async close(): Promise<void> {
    for (const room of this.#rooms.values()) room.close();
    this.#rooms.clear();
    await this.#node.peers?.close();
  }
}
