import { unescape as percentDecoded } from 'node:querystring';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { LIMITS } from '../../shared/limits.ts';
import type { CreatedRoom } from '../../shared/protocol.ts';
import { isRefusal, type Refusal } from '../../shared/refusal.ts';
import { refusals } from '../../shared/refusals.ts';
import { type ClassFileReader, copyClass, importClass } from '../live/class-copies.ts';
import type { NewKey, Rooms } from '../live/rooms.ts';
import { KINDS } from '../rooms/kinds.ts';
import { hashToken } from '../rooms/tokens.ts';
import { parse } from '../schema.ts';
import { joinLink, type Site } from './links.ts';
import type { RateLimits } from './rate-limits.ts';
import { answer, refuse } from './replies.ts';
import { type AddRoute, takeBytes } from './room-routes.ts';
import { copySchema, newRoomSchema } from './schemas.ts';

interface Parts {
  rooms: Rooms;
  site: Site;
  limits: RateLimits;
  reader: ClassFileReader;
}

/** The routes that make a room: an empty one, a class like another, or a class from its file. */
export function addNewRoomsApi(
  app: FastifyInstance,
  route: AddRoute,
  { rooms, site, limits, reader }: Parts,
): void {
  async function checkPassword(ip: string, given: string | undefined): Promise<Refusal | undefined> {
    if (!site.teacherPassword) return undefined;
    const blocked = await limits.wrongPasswords.check(ip);
    // Comparing hashes gives nothing away by how long it takes.
    if (blocked || hashToken(given ?? '') === hashToken(site.teacherPassword)) return blocked;
    if (given) await limits.wrongPasswords.spend(ip);
    return refusals.wrongPassword;
  }

  function withLink(room: NewKey | Refusal, host: string): CreatedRoom | Refusal {
    return isRefusal(room) ? room : { ...room, joinUrl: joinLink(site, host, room.code).joinUrl };
  }

  app.post('/api/rooms', async ({ body: sent, ip, host }, reply) => {
    const body = parse(newRoomSchema, sent);
    if (isRefusal(body)) return refuse(reply, body);
    const barred =
      KINDS[body.kind].needsPassword &&
      (await checkPassword(ip, 'password' in body ? body.password : undefined));
    const room = barred ?? (await limits.newRooms.spend(ip)) ?? (await rooms.create(body));
    return answer(reply, withLink(room, host), 201);
  });

  route(
    'POST /copy',
    { body: copySchema, status: 201, limit: limits.lists },
    async (pass, { body, ip, host }) => {
      const barred = (await checkPassword(ip, body.password)) ?? (await limits.newRooms.spend(ip));
      return withLink(barred ?? (await copyClass(rooms, pass, body.name)), host);
    },
  );

  /** Asked before the file is received. */
  async function mayImport({ ip, headers }: FastifyRequest, reply: FastifyReply): Promise<unknown> {
    const password = percentDecoded(String(headers['x-teacher-password'] ?? ''));
    const barred = (await checkPassword(ip, password)) ?? (await limits.lists.spend(ip));
    return barred && refuse(reply, barred);
  }

  app.register(async (scope) => {
    takeBytes(scope);
    const options = {
      onRequest: mayImport,
      bodyLimit: LIMITS.classFileBytes,
      config: { tooLarge: refusals.classFileIsLarge },
    };
    scope.post<{ Body?: Buffer }>(
      '/api/rooms/import',
      options,
      async ({ body = Buffer.alloc(0), ip, host }, reply) =>
        answer(reply, withLink(await importClass(rooms, reader, ip, body), host), 201),
    );
  });
}
