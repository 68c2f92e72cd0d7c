import type { Server as HttpServer, IncomingMessage } from 'node:http';
import type { Logger } from 'pino';
import { type DefaultEventsMap, Server, type Socket } from 'socket.io';
import type { z } from 'zod';
import { tidyCode } from '../../shared/letters.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { Ack, ClientEvents, ServerEvents } from '../../shared/protocol.ts';
import { isRefusal } from '../../shared/refusal.ts';
import { refusals } from '../../shared/text/refusals.ts';
import type { Screen } from '../rooms/audience.ts';
import type { Rooms } from '../rooms/rooms.ts';
import { hashToken } from '../rooms/tokens.ts';
import type { Site } from './links.ts';
import type { RateLimit } from './rate-limits.ts';
import { actionSchema, hostSchema, moveSchema, parse, watchSchema } from './schemas.ts';

type Pass = Pick<Screen, 'code' | 'tokenHash'>;
type Handler = (screen: Screen, payload: unknown, acknowledged: boolean) => Promise<Ack>;

export function addSockets(
  http: HttpServer,
  rooms: Rooms,
  site: Site,
  limit: RateLimit,
  log: Logger,
): () => void {
  const io = new Server<DefaultEventsMap, ServerEvents, DefaultEventsMap, Pass>(http, {
    serveClient: false,
    maxHttpBufferSize: LIMITS.socketBytes,
    // The defaults take 45 seconds to notice a tablet that has gone to sleep.
    pingInterval: 8000,
    pingTimeout: 7000,
    allowRequest: (request, answer) => answer('Wrong origin', isOwnPage(request, site)),
  });

  const handlers: Record<keyof ClientEvents, Handler> = {
    move: checked(moveSchema, (screen, message, acknowledged) => rooms.move(screen, message, acknowledged)),
    action: checked(actionSchema, (screen, message) => rooms.act(screen, message)),
    host: checked(hostSchema, (screen, message) => rooms.host(screen, message)),
    watch: checked(watchSchema, (screen, { table }) => rooms.watch(screen, table)),
    sync: async (screen) => {
      rooms.resend(screen);
      return { ok: true };
    },
  };

  /** The one way in: whatever is sent, it is answered if it can be, and nothing is thrown. */
  async function receive(screen: Screen, event: unknown, args: unknown[]): Promise<void> {
    const ack = typeof args.at(-1) === 'function' ? (args.pop() as (reply: Ack) => void) : undefined;
    const known = typeof event === 'string' && Object.hasOwn(handlers, event);
    let reply: Ack;
    try {
      reply =
        (await limit.spend(screen.tokenHash)) ??
        (known
          ? await handlers[event as keyof ClientEvents](screen, args[0], ack !== undefined)
          : refusals.malformed('there is no such event'));
    } catch (error) {
      log.error({ err: error, room: screen.code }, 'A socket message failed');
      reply = refusals.unavailable;
    }
    ack?.(reply);
  }

  io.use(async (socket, next) => {
    const pass = passOf(socket.handshake);
    const admitted = pass ? await rooms.admit(pass.code, pass.tokenHash) : refusals.noPlace;
    if (isRefusal(admitted)) return next(Object.assign(new Error(admitted.message), { data: admitted }));
    Object.assign(socket.data, pass);
    next();
  });

  io.on('connection', (socket) => {
    const screen: Screen = {
      ...socket.data,
      showRoom: (room) => socket.emit('room', room),
      showTable: (table) => socket.emit('table', table),
      dismiss(reason) {
        socket.emit('removed', reason);
        socket.disconnect();
      },
    };
    socket.onAny((event: unknown, ...args: unknown[]) => void receive(screen, event, args));
    socket.on('disconnect', () => rooms.disconnect(screen));
    socket.on('error', (error) => log.debug({ err: error }, 'A socket failed'));
    rooms.connect(screen);
  });

  // Closing the transports, and not the sockets, is what makes pages reconnect by themselves.
  return () => void io.engine.close();
}

function checked<Message>(
  schema: z.ZodType<Message>,
  handle: (screen: Screen, message: Message, acknowledged: boolean) => Promise<Ack>,
): Handler {
  return async (screen, payload, acknowledged) => {
    const message = parse(schema, payload);
    return isRefusal(message) ? message : handle(screen, message, acknowledged);
  };
}

function passOf({ auth, query }: Socket['handshake']): Pass | undefined {
  if (typeof auth.token !== 'string' || typeof query.room !== 'string') return undefined;
  const code = tidyCode(query.room);
  return /^[A-Z]+$/.test(code) ? { code, tokenHash: hashToken(auth.token) } : undefined;
}

/** CORS does not cover WebSockets. Programs send no Origin, and are welcome. */
function isOwnPage({ headers }: IncomingMessage, site: Site): boolean {
  if (headers.origin === undefined) return true;
  if (!URL.canParse(headers.origin)) return false;
  const { host } = new URL(headers.origin);
  return host === headers.host || host === site.publicUrl?.host;
}
