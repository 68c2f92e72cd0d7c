import type { FastifyInstance, FastifyRequest } from 'fastify';
import { renderSVG } from 'uqr';
import { isRefusal, type Refusal } from '../../shared/refusal.ts';
import { refusals } from '../../shared/refusals.ts';
import type { RoomPreview } from '../../shared/room.ts';
import type { Pass, Rooms } from '../live/rooms.ts';
import { KINDS } from '../rooms/kinds.ts';
import * as queries from '../rooms/queries.ts';
import { hashToken } from '../rooms/tokens.ts';
import { parse } from '../schema.ts';
import { joinLink, type Site } from './links.ts';
import type { RateLimits } from './rate-limits.ts';
import { answer, refuse } from './replies.ts';
import type { AddRoute } from './room-routes.ts';
import { joinSchema, newRoomSchema } from './schemas.ts';

/** The routes for making, finding and joining rooms. */
export function addApi(
  app: FastifyInstance,
  route: AddRoute,
  rooms: Rooms,
  site: Site,
  limits: RateLimits,
): void {
  async function preview(pass: Pass, host: string): Promise<RoomPreview | Refusal> {
    const found = await rooms.query(pass, queries.preview);
    return isRefusal(found) ? found : { ...found, ...joinLink(site, host, found.code) };
  }

  async function checkPassword(
    { ip }: FastifyRequest,
    given: string | undefined,
  ): Promise<Refusal | undefined> {
    if (!site.teacherPassword) return undefined;
    const blocked = await limits.wrongPasswords.check(ip);
    // Comparing hashes gives nothing away by how long it takes.
    if (blocked || hashToken(given ?? '') === hashToken(site.teacherPassword)) return blocked;
    if (given) await limits.wrongPasswords.spend(ip);
    return refusals.wrongPassword;
  }

  app.get('/api/stories', async () => rooms.stories());

  app.post('/api/rooms', async (request, reply) => {
    const body = parse(newRoomSchema, request.body);
    if (isRefusal(body)) return refuse(reply, body);
    const password = 'password' in body ? body.password : undefined;
    const barred = KINDS[body.kind].needsPassword && (await checkPassword(request, password));
    const room = barred ?? (await limits.newRooms.spend(request.ip)) ?? (await rooms.create(body));
    if (isRefusal(room)) return refuse(reply, room);
    return answer(reply, { ...room, joinUrl: joinLink(site, request.host, room.code).joinUrl }, 201);
  });

  route('POST /players', { body: joinSchema, status: 201, isOpen: true }, ({ code }, { body }) =>
    rooms.join(code, body),
  );
  route('GET /', {}, (pass, { host }) => preview(pass, host));
  route('DELETE /', {}, (pass) => rooms.remove(pass));
  route('GET /book', {}, (pass) => rooms.query(pass, queries.book));
  route('GET /qr.svg', {}, async (pass, { host }) => {
    const found = await preview(pass, host);
    if (isRefusal(found)) return found;
    return {
      download: { type: 'image/svg+xml', content: renderSVG(found.joinUrl, { border: 4, ecc: 'M' }) },
    };
  });
}
