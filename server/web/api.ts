import type { FastifyInstance, FastifyRequest } from 'fastify';
import { renderSVG } from 'uqr';
import { isRefusal, type Refusal } from '../../shared/refusal.ts';
import { refusals } from '../../shared/refusals.ts';
import type { RoomPreview } from '../../shared/room.ts';
import type { Rooms } from '../live/rooms.ts';
import { KINDS } from '../rooms/kinds.ts';
import * as queries from '../rooms/queries.ts';
import { hashToken } from '../rooms/tokens.ts';
import { parse } from '../schema.ts';
import { joinLink, type Site } from './links.ts';
import type { RateLimits } from './rate-limits.ts';
import { answer, refuse } from './replies.ts';
import { type RoomRoute, roomLookUp } from './room-lookup.ts';
import { joinSchema, newRoomSchema } from './schemas.ts';

/** The routes for making, finding and joining rooms. */
export function addApi(app: FastifyInstance, rooms: Rooms, site: Site, limits: RateLimits): void {
  const lookUp = roomLookUp(rooms, limits.wrongCodes);

  async function preview(request: FastifyRequest<RoomRoute>): Promise<RoomPreview | Refusal> {
    const found = await lookUp(request, (code, token) => rooms.query(code, token, queries.preview));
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

  app.get('/api/stories', async () => rooms.stories());

  app.post('/api/rooms', async (request, reply) => {
    const body = parse(newRoomSchema, request.body);
    if (isRefusal(body)) return refuse(reply, body);
    const barred =
      KINDS[body.kind].needsPassword &&
      (await checkPassword(request, 'password' in body ? body.password : undefined));
    const room = barred ?? (await limits.newRooms.spend(request.ip)) ?? (await rooms.create(body));
    return answer(
      reply,
      isRefusal(room) ? room : { ...room, joinUrl: joinLink(site, request.host, room.code).joinUrl },
      201,
    );
  });

  app.post<RoomRoute>('/api/rooms/:code/players', async (request, reply) => {
    const body = parse(joinSchema, request.body ?? {});
    return answer(
      reply,
      isRefusal(body) ? body : await lookUp(request, (code) => rooms.join(code, body)),
      201,
    );
  });

  app.get<RoomRoute>('/api/rooms/:code', async (request, reply) => answer(reply, await preview(request)));

  app.get<RoomRoute>('/api/rooms/:code/qr.svg', async (request, reply) => {
    const found = await preview(request);
    return isRefusal(found)
      ? refuse(reply, found)
      : answer(reply.type('image/svg+xml'), renderSVG(found.joinUrl, { border: 4, ecc: 'M' }));
  });

  app.get<RoomRoute>('/api/rooms/:code/book', async (request, reply) =>
    answer(reply, await lookUp(request, (code, token) => rooms.query(code, token, queries.book))),
  );
}
