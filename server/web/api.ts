import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { renderSVG } from 'uqr';
import { tidyCode } from '../../shared/letters.ts';
import type { CreatedRoom } from '../../shared/protocol.ts';
import { isRefusal, type Refusal, type RefusalCode } from '../../shared/refusal.ts';
import type { RoomPreview } from '../../shared/room.ts';
import { refusals } from '../../shared/text/refusals.ts';
import type { Rooms } from '../rooms/rooms.ts';
import { hashToken } from '../rooms/tokens.ts';
import { joinLink, type Site } from './links.ts';
import type { RateLimits } from './rate-limits.ts';
import { joinSchema, newRoomSchema, parse } from './schemas.ts';

type RoomRoute = { Params: { code: string } };

const STATUS: Partial<Record<RefusalCode, number>> = {
  'invalid-input': 400,
  forbidden: 403,
  'not-found': 404,
  'room-finished': 410,
  'too-fast': 429,
  unavailable: 503,
};

export function refuse(
  reply: FastifyReply,
  { code, message }: Refusal,
  status = STATUS[code] ?? 409,
): FastifyReply {
  return reply.code(status).send({ code, message });
}

/** Gives fastify's own errors, such as broken JSON, the same shape as any other refusal. */
export function refuseError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const status = error.statusCode ?? 500;
  if (status === 413) return refuse(reply, refusals.longMessage, status);
  if (status < 500) return refuse(reply, refusals.malformed(error.message), status);
  request.log.error({ err: error }, 'A request failed');
  return refuse(reply, refusals.unavailable);
}

export function addApi(app: FastifyInstance, rooms: Rooms, site: Site, limits: RateLimits): void {
  /** Codes are the only lock on a room, so an address gets only so many wrong ones. */
  async function withCode<Found>(
    request: FastifyRequest<RoomRoute>,
    look: (code: string) => Promise<Found | Refusal>,
  ): Promise<Found | Refusal> {
    const blocked = await limits.wrongCodes.check(request.ip);
    if (blocked) return blocked;
    const code = tidyCode(request.params.code);
    const found = /^[A-Z]+$/.test(code) ? await look(code) : refusals.wrongCode;
    if (isRefusal(found) && found.code === 'not-found') await limits.wrongCodes.spend(request.ip);
    return found;
  }

  async function preview(request: FastifyRequest<RoomRoute>): Promise<RoomPreview | Refusal> {
    const found = await withCode(request, (code) => rooms.preview(code));
    return isRefusal(found) ? found : { ...found, ...joinLink(site, request.host, found.code) };
  }

  async function checkPassword(
    request: FastifyRequest,
    given: string | undefined,
  ): Promise<Refusal | undefined> {
    if (!site.teacherPassword) return undefined;
    const blocked = await limits.wrongPasswords.check(request.ip);
    // Comparing hashes gives nothing away by how long it takes.
    if (blocked || hashToken(given ?? '') === hashToken(site.teacherPassword)) return blocked;
    if (given) await limits.wrongPasswords.spend(request.ip);
    return refusals.wrongPassword;
  }

  function asHost<Found>(
    request: FastifyRequest<RoomRoute>,
    look: (code: string, token: string) => Promise<Found | Refusal>,
  ): Promise<Found | Refusal> {
    const token = /^Bearer (.+)/i.exec(request.headers.authorization ?? '')?.[1] ?? '';
    return withCode(request, (code) => look(code, token));
  }

  app.get('/api/stories', async () => rooms.stories());

  app.post('/api/rooms', async (request, reply) => {
    const body = parse(newRoomSchema, request.body);
    if (isRefusal(body)) return refuse(reply, body);
    const barred = body.kind === 'class' ? await checkPassword(request, body.password) : undefined;
    const room = barred ?? (await limits.newRooms.spend(request.ip)) ?? (await rooms.create(body));
    if (isRefusal(room)) return refuse(reply, room);
    const created: CreatedRoom = { ...room, joinUrl: joinLink(site, request.host, room.code).joinUrl };
    return reply.code(201).send(created);
  });

  app.post<RoomRoute>('/api/rooms/:code/players', async (request, reply) => {
    const body = parse(joinSchema, request.body ?? {});
    const joined = isRefusal(body) ? body : await withCode(request, (code) => rooms.join(code, body));
    return isRefusal(joined) ? refuse(reply, joined) : reply.code(201).send(joined);
  });

  app.get<RoomRoute>('/api/rooms/:code', async (request, reply) => {
    const found = await preview(request);
    return isRefusal(found) ? refuse(reply, found) : reply.header('cache-control', 'no-store').send(found);
  });

  app.delete<RoomRoute>('/api/rooms/:code', async (request, reply) => {
    const removed = await asHost(request, (code, token) => rooms.remove(code, token));
    return isRefusal(removed) ? refuse(reply, removed) : removed;
  });

  app.get<RoomRoute>('/api/rooms/:code/projector', async (request, reply) => {
    const pass = await asHost(request, (code, token) => rooms.projector(code, token));
    return isRefusal(pass) ? refuse(reply, pass) : reply.header('cache-control', 'no-store').send(pass);
  });

  app.get<RoomRoute>('/api/rooms/:code/report.csv', async (request, reply) => {
    const report = await asHost(request, (code, token) => rooms.report(code, token));
    if (isRefusal(report)) return refuse(reply, report);
    const headers = {
      'cache-control': 'no-store',
      'content-disposition': 'attachment; filename="report.csv"',
    };
    return reply.type('text/csv; charset=utf-8').headers(headers).send(report.csv);
  });

  app.get<RoomRoute>('/api/rooms/:code/qr.svg', async (request, reply) => {
    const found = await preview(request);
    if (isRefusal(found)) return refuse(reply, found);
    const picture = renderSVG(found.joinUrl, { border: 4, ecc: 'M' });
    return reply.type('image/svg+xml').header('cache-control', 'no-store').send(picture);
  });
}
