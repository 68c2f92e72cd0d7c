import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { LIMITS } from '../../shared/limits.ts';
import type { ColumnChoice, ReadList } from '../../shared/lists.ts';
import { isRefusal, type Refusal } from '../../shared/refusal.ts';

import { HOST_READS } from '../rooms/host-reads.ts';
import type { Rooms } from '../rooms/rooms.ts';
import type { RateLimits } from './rate-limits.ts';
import { answer, refuse } from './replies.ts';
import { type RoomRoute, roomLookUp } from './room-lookup.ts';
import { columnsSchema, parse, parseList } from './schemas.ts';

type ListReader = (bytes: Uint8Array, columns?: ColumnChoice) => Promise<ReadList | Refusal>;

/** The routes that need the host's token. */
export function addHostApi(
  app: FastifyInstance,
  rooms: Rooms,
  limits: RateLimits,
  readList: ListReader,
): void {
  const lookUp = roomLookUp(limits.wrongCodes);

  for (const [name, read] of Object.entries(HOST_READS)) {
    app.get<RoomRoute>(`/api/rooms/:code/${name}`, async (request, reply) => {
      const found = await lookUp(request, (code, token) => rooms.readAsHost(code, token, read));
      if (typeof found === 'string')
        reply.type('text/csv; charset=utf-8').header('content-disposition', `attachment; filename="${name}"`);
      return answer(reply, found);
    });
  }

  app.delete<RoomRoute>('/api/rooms/:code', async (request, reply) =>
    answer(reply, await lookUp(request, (code, token) => rooms.remove(code, token))),
  );

  /** Runs before a large body is read, so that only a teacher can make the server read one. */
  async function onRequest(request: FastifyRequest<RoomRoute>, reply: FastifyReply): Promise<unknown> {
    const allowed = await lookUp(request, (code, token) =>
      rooms.readAsHost(code, token, HOST_READS.projector),
    );
    return isRefusal(allowed) ? refuse(reply, allowed) : undefined;
  }

  app.addContentTypeParser('application/octet-stream', { parseAs: 'buffer' }, (_request, body, done) =>
    done(null, body),
  );

  app.post<RoomRoute>(
    '/api/rooms/:code/quotations/preview',
    { onRequest, bodyLimit: LIMITS.listBytes },
    async (request, reply) => {
      const columns = parse(columnsSchema, request.query);
      if (isRefusal(columns)) return refuse(reply, columns);
      const bytes = Buffer.isBuffer(request.body)
        ? request.body
        : Buffer.from(typeof request.body === 'string' ? request.body : JSON.stringify(request.body ?? ''));
      return answer(
        reply,
        await readList(bytes, columns.text === undefined ? undefined : { ...columns, text: columns.text }),
      );
    },
  );

  // As JSON, a list takes more room than the file that it was read from.
  app.put<RoomRoute>(
    '/api/rooms/:code/quotations',
    { onRequest, bodyLimit: 2 * LIMITS.listBytes },
    async (request, reply) => {
      const list = await parseList(request.body);
      return answer(
        reply,
        isRefusal(list) ? list : await lookUp(request, (code, token) => rooms.useList(code, token, list)),
      );
    },
  );
}
