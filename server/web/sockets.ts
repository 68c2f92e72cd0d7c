import type { Server as HttpServer, IncomingMessage } from 'node:http';
import type { Logger } from 'pino';
import { type DefaultEventsMap, Server, type Socket } from 'socket.io';
import type { z } from 'zod';
import type { TableView } from '../../shared/games/catalogue.ts';
import { LATE_AFTER_MS, LIMITS } from '../../shared/limits.ts';
import type { Ack, ClientEvents, MoveAck, ServerEvents, Stamped } from '../../shared/protocol.ts';
import { isRefusal, type Refusal } from '../../shared/refusal.ts';
import { refusals } from '../../shared/refusals.ts';
import type { RoomView } from '../../shared/room.ts';
import type { Screen } from '../live/audience.ts';
import type { Rooms } from '../live/rooms.ts';
import { readCode } from '../rooms/codes.ts';
import { hashToken } from '../rooms/tokens.ts';
import { parse } from '../schema.ts';
import type { Site } from './links.ts';
import type { Meter } from './metrics.ts';
import type { RateLimit } from './rate-limits.ts';
import { actionSchema, hostSchema, moveSchema, watchSchema } from './schemas.ts';
import { releaseSentPackets } from './sent-packets.ts';
import { dropUnreadConnections } from './unread.ts';

/** `sender` is what its messages are counted under. */
type Ticket = Pick<Screen, 'code' | 'tokenHash'> & { sender?: string };
type OwnSocket = Socket<DefaultEventsMap, ServerEvents, DefaultEventsMap, Ticket>;
type Handler = (screen: SocketScreen, payload: unknown, acknowledged: boolean) => Ack | Promise<Ack>;

export interface SocketParts {
  rooms: Rooms;
  site: Site;
  /** None when limits are off. */
  limit?: RateLimit;
  meter?: Meter;
  log: Logger;
}

/** Even refusing takes time, so a connection that goes on after this many in a row is dropped. */
const MAX_REFUSALS_IN_A_ROW = 200;

class SocketScreen implements Screen {
  readonly code: string;
  readonly tokenHash: string;
  watching?: string;
  tooFast = 0;
  readonly socket: OwnSocket;
  readonly #connectedAt = performance.now();
  #movesInHand = 0;
  #heldTable?: TableView;

  constructor(socket: OwnSocket) {
    this.socket = socket;
    this.code = socket.data.code;
    this.tokenHash = socket.data.tokenHash;
  }

  /** TCP may deliver a tap long after the page has given it up, and told the child to try again. */
  isLate(payload: unknown): boolean {
    const { sentAt, within } = (payload ?? {}) as Partial<Stamped>;
    const most = typeof within === 'number' ? within : LATE_AFTER_MS;
    return typeof sentAt === 'number' && performance.now() - this.#connectedAt - sentAt > most;
  }

  showRoom(room: RoomView): void {
    this.socket.emit('room', room);
  }

  showTable(table: TableView): void {
    if (this.#movesInHand > 0) this.#heldTable = table;
    else this.socket.emit('table', table);
  }

  /** The socket that moved gets its table in the acknowledgement, and not as an event too. */
  async withTableInReply(move: () => Promise<MoveAck>): Promise<MoveAck> {
    this.#movesInHand += 1;
    const reply = await move().finally(() => this.#movesInHand--);
    const held = this.#heldTable;
    this.#heldTable = undefined;
    if (held && !(reply.ok && reply.table.version === held.version)) this.socket.emit('table', held);
    return reply;
  }

  dismiss(reason: Refusal): void {
    this.socket.emit('removed', reason);
    this.socket.disconnect();
  }
}

export function addSockets(http: HttpServer, { rooms, site, limit, meter, log }: SocketParts): () => void {
  const io = new Server<DefaultEventsMap, ServerEvents, DefaultEventsMap, Ticket>(http, {
    serveClient: false,
    maxHttpBufferSize: LIMITS.socketBytes,
    // The defaults take 45 seconds to notice a tablet that has gone to sleep. On polling a ping takes up to two
    // and a half round trips, and moving to a WebSocket three, so these allow for a round trip of six seconds.
    pingInterval: 8000,
    pingTimeout: 16_000,
    upgradeTimeout: 30_000,
    allowRequest: (request, answer) => answer('Wrong origin', isOwnPage(request, site)),
  });

  dropUnreadConnections(http, io as Server);
  releaseSentPackets(io as Server);

  const handlers = eventHandlers(rooms);

  /** The one way in: whatever is sent, it is answered if it can be, and nothing is thrown. */
  async function receive(screen: SocketScreen, event: unknown, args: unknown[]): Promise<void> {
    const startedAt = meter ? performance.now() : 0;
    const ack = typeof args.at(-1) === 'function' ? (args.pop() as (reply: Ack) => void) : undefined;
    const known = typeof event === 'string' && Object.hasOwn(handlers, event);
    let reply: Ack;
    try {
      const tooFast = limit && (await limit.spend(screen.socket.data.sender ?? screen.tokenHash));
      screen.tooFast = tooFast ? screen.tooFast + 1 : 0;
      if (screen.tooFast > MAX_REFUSALS_IN_A_ROW) return void screen.socket.conn.close(true);
      const handle = known ? handlers[event as keyof ClientEvents] : undefined;
      reply =
        tooFast ??
        (screen.isLate(args[0]) ? refusals.tooLate : undefined) ??
        (await handle?.(screen, args[0], ack !== undefined)) ??
        refusals.noSuchEvent;
    } catch (error) {
      log.error({ err: error }, 'A socket message failed');
      reply = refusals.bug;
    }
    ack?.(reply);
    meter?.message(
      known ? event : 'unknown',
      reply.ok ? 'ok' : reply.code,
      (performance.now() - startedAt) / 1000,
    );
  }

  io.use(async (socket, next) => {
    const ticket = ticketOf(socket.handshake);
    // Connecting counts as a message, or a flood could simply come back.
    const sender = ticket
      ? ((await limit?.spend(ticket.tokenHash)) ?? (await rooms.admit(ticket.code, ticket.tokenHash)))
      : refusals.noPlace;
    const refusal = isRefusal(sender) ? sender : await limit?.spend(sender);
    if (refusal) return next(Object.assign(new Error(refusal.message), { data: refusal }));
    Object.assign(socket.data, ticket, { sender });
    next();
  });

  const noteFault = (error: Error): void => log.debug({ err: error }, 'A socket failed');
  io.on('connection', (socket) => {
    const screen = new SocketScreen(socket);
    socket.onAny((event: unknown, ...args: unknown[]) => void receive(screen, event, args));
    socket.on('disconnect', () => rooms.live.disconnect(screen));
    socket.on('error', noteFault);
    rooms.live.connect(screen);
  });

  // Closing the transports, and not the sockets, is what makes pages reconnect by themselves.
  return () => void io.engine.close();
}

export function eventHandlers(rooms: Rooms): Record<keyof ClientEvents, Handler> {
  return {
    move: checked(moveSchema, (screen, message, acknowledged) =>
      acknowledged ? screen.withTableInReply(() => rooms.move(screen, message)) : rooms.move(screen, message),
    ),
    action: checked(actionSchema, (screen, message) => rooms.act(screen, message)),
    host: checked(hostSchema, (screen, message) => rooms.host(screen, message)),
    watch: checked(watchSchema, (screen, { table }) => rooms.watch(screen, table)),
    sync: (screen) => rooms.sync(screen),
  };
}

function checked<Message>(
  schema: z.ZodType<Message>,
  handle: (screen: SocketScreen, message: Message, acknowledged: boolean) => Promise<Ack>,
): Handler {
  return (screen, payload, acknowledged) => {
    const message = parse(schema, payload);
    return isRefusal(message) ? message : handle(screen, message, acknowledged);
  };
}

function ticketOf({ auth, query }: Socket['handshake']): Ticket | undefined {
  if (typeof auth.token !== 'string' || typeof query.room !== 'string') return undefined;
  const code = readCode(query.room);
  return code ? { code, tokenHash: hashToken(auth.token) } : undefined;
}

/** CORS does not cover WebSockets. Programs send no Origin, and are welcome. */
function isOwnPage({ headers }: IncomingMessage, site: Site): boolean {
  if (headers.origin === undefined) return true;
  if (!URL.canParse(headers.origin)) return false;
  const { host } = new URL(headers.origin);
  return host === headers.host || host === site.publicUrl?.host;
}
