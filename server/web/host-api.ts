import type { FastifyInstance } from 'fastify';
import { LIMITS } from '../../shared/limits.ts';
import type { ColumnChoice, ReadList } from '../../shared/lists.ts';
import { isRefusal, type Refusal } from '../../shared/refusal.ts';
import { refusals } from '../../shared/refusals.ts';
import { HOST_READS } from '../rooms/host-reads.ts';
import type { Rooms } from '../rooms/rooms.ts';
import { columnsSchema, parseList } from './list-schemas.ts';
import type { RateLimits } from './rate-limits.ts';
import { answer, bytesOf, refuse } from './replies.ts';
import { admitting, type RoomRoute, roomLookUp } from './room-lookup.ts';
import { parse } from './schemas.ts';

type ListReader = (bytes: Uint8Array, columns?: ColumnChoice) => Promise<ReadList | Refusal>;

/** The routes that need the host's token. */
export function addHostApi(
  app: FastifyInstance,
  rooms: Rooms,
  limits: RateLimits,
  readList: ListReader,
): void {
  const lookUp = roomLookUp(rooms, limits.wrongCodes);
  const lookUpList = roomLookUp(rooms, limits.wrongCodes, limits.lists);

  for (const [name, read] of Object.entries(HOST_READS)) {
    const look = read === HOST_READS.quotations ? lookUpList : lookUp;
    app.get<RoomRoute>(`/api/rooms/:code/${name}`, async (request, reply) => {
      const found = await look(request, (code, token) => rooms.readAsHost(code, token, read));
      if (typeof found === 'string')
        reply.type('text/csv; charset=utf-8').header('content-disposition', `attachment; filename="${name}"`);
      return answer(reply, found);
    });
  }

  app.delete<RoomRoute>('/api/rooms/:code', async (request, reply) =>
    answer(reply, await lookUp(request, (code, token) => rooms.remove(code, token))),
  );

  const onRequest = admitting(lookUpList, (code, token) =>
    rooms.readAsHost(code, token, HOST_READS.projector),
  );
  const config = { tooLarge: refusals.longList };

  app.post<RoomRoute>(
    '/api/rooms/:code/quotations/preview',
    { onRequest, config, bodyLimit: LIMITS.listBytes },
    async (request, reply) => {
      const columns = parse(columnsSchema, request.query);
      if (isRefusal(columns)) return refuse(reply, columns);
      return answer(
        reply,
        await readList(
          bytesOf(request),
          columns.text === undefined ? undefined : { ...columns, text: columns.text },
        ),
      );
    },
  );

  // As JSON, a list takes more room than the file that it was read from.
  app.put<RoomRoute>(
    '/api/rooms/:code/quotations',
    { onRequest, config, bodyLimit: 2 * LIMITS.listBytes },
    async (request, reply) => {
      const list = await parseList(request.body);
      return answer(
        reply,
        isRefusal(list) ? list : await lookUp(request, (code, token) => rooms.useList(code, token, list)),
      );
    },
  );
}
