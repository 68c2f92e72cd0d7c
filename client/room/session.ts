import type { HostCommand, Move, PlayerAction } from '../../shared/protocol.ts';
import { isRefusal, type Refusal } from '../../shared/refusal.ts';
import type { RoomPreview, RoomView, TableView } from '../../shared/room.ts';
import { previewRoom } from '../net/api.ts';
import { Connection } from '../net/connection.ts';
import type { Identity } from '../net/identities.ts';
import { redraw } from '../ui/page.ts';

export interface SessionEvents {
  table(table: TableView): void;
  removed(reason: Refusal): void;
}

/** All that this tab knows of its room: the newest snapshots, and ways to ask for a change. */
export class Session {
  readonly identity: Identity;
  room?: RoomView;
  table?: TableView;
  invitation?: RoomPreview;
  /** Why the last action or host's command was refused. */
  problem = '';
  readonly #connection: Connection;
  readonly #events: SessionEvents;
  #moving = false;
  #asking = false;

  constructor(identity: Identity, events: SessionEvents) {
    this.identity = identity;
    this.#events = events;
    this.#connection = new Connection(identity, {
      table: (table) => this.#keep(table),
      room: (room) => {
        this.room = room;
        this.problem = '';
        if (room.table) this.#keep(room.table);
        redraw();
      },
      removed: events.removed,
      change: () => {
        if (this.online) void this.#fetchInvitation();
        redraw();
      },
    });
  }

  get online(): boolean {
    return this.#connection.online;
  }

  /** Resolves to the refusal, if any. While one move is on its way, a second tap is dropped. */
  async move(move: Move): Promise<Refusal | undefined> {
    if (this.#moving || !this.table) return undefined;
    this.#moving = true;
    const reply = await this.#connection.send('move', {
      table: this.table.id,
      seen: this.table.version,
      move,
    });
    this.#moving = false;
    if (isRefusal(reply)) return reply;
    this.#keep(reply.table);
    return undefined;
  }

  act(action: PlayerAction): Promise<void> {
    return this.#ask(() => this.#connection.send('action', { action }));
  }

  host(command: HostCommand): Promise<void> {
    return this.#ask(() => this.#connection.send('host', { command }));
  }

  async #ask(send: () => Promise<unknown>): Promise<void> {
    if (this.#asking) return;
    this.#asking = true;
    const reply = await send();
    this.#asking = false;
    this.problem = isRefusal(reply) ? reply.message : '';
    redraw();
  }

  #keep(table: TableView): void {
    if (table.id === this.table?.id && table.version <= this.table.version) return;
    this.table = table;
    this.problem = '';
    this.#events.table(table);
    redraw();
  }

  async #fetchInvitation(): Promise<void> {
    const preview = await previewRoom(this.identity.code);
    if (!isRefusal(preview)) this.invitation = preview;
    redraw();
  }
}
