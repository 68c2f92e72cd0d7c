import type { FastifyInstance } from 'fastify';
import { LIMITS } from '../../shared/limits.ts';
import type { ColumnChoice, Quotation, ReadList } from '../../shared/lists.ts';
import { isRefusal, type Refusal } from '../../shared/refusal.ts';
import { refusals } from '../../shared/refusals.ts';
import type { Rooms } from '../live/rooms.ts';
import * as queries from '../rooms/queries.ts';
import { parse } from '../schema.ts';
import type { RateLimits } from './rate-limits.ts';
import { addFileRoutes, answer, bytesOf, refuse } from './replies.ts';
import { admitting, type RoomRoute, roomLookUp } from './room-lookup.ts';
import { columnsSchema } from './schemas.ts';

interface ListReader {
  readQuoteList(code: string, bytes: Uint8Array, columns?: ColumnChoice): Promise<ReadList | Refusal>;
  readSavedList(code: string, bytes: Uint8Array): Promise<Quotation[] | null | Refusal>;
}

/** The routes that need the host's token. */
export function addHostApi(app: FastifyInstance, rooms: Rooms, limits: RateLimits, reader: ListReader): void {
  const lookUp = roomLookUp(rooms, limits.wrongCodes);
  const lookUpList = roomLookUp(rooms, limits.wrongCodes, limits.lists);

  for (const [name, query] of Object.entries<queries.Query>(queries.HOST_QUERIES)) {
    const look = name === 'quotations' ? lookUpList : lookUp;
    app.get<RoomRoute>(`/api/rooms/:code/${name}`, async (request, reply) => {
      const found = await look(request, (code, token) => rooms.query(code, token, query));
      if (typeof found === 'string')
        reply.type('text/csv; charset=utf-8').header('content-disposition', `attachment; filename="${name}"`);
      return answer(reply, found);
    });
  }

  app.delete<RoomRoute>('/api/rooms/:code', async (request, reply) =>
    answer(reply, await lookUp(request, (code, token) => rooms.remove(code, token))),
  );

  const onRequest = admitting(lookUpList, (code, token) => rooms.query(code, token, queries.isTeacher));
  const config = { tooLarge: refusals.longList };

  addFileRoutes(app, (scope) => {
    const path = '/api/rooms/:code/quotations';
    scope.post<RoomRoute>(
      `${path}/preview`,
      { onRequest, config, bodyLimit: LIMITS.listBytes },
      async (request, reply) => {
        const query = parse(columnsSchema, request.query);
        if (isRefusal(query)) return refuse(reply, query);
        const columns = query.text === undefined ? undefined : { ...query, text: query.text };
        return answer(
          reply,
          await lookUp(request, (code) => reader.readQuoteList(code, bytesOf(request), columns)),
        );
      },
    );

    // As JSON, a list takes more room than the file that it was read from.
    scope.put<RoomRoute>(
      path,
      { onRequest, config, bodyLimit: 2 * LIMITS.listBytes },
      async (request, reply) => {
        const saved = await lookUp(request, async (code, token) => {
          const list = await reader.readSavedList(code, bytesOf(request));
          return isRefusal(list) ? list : rooms.useList(code, token, list);
        });
        return answer(reply, saved);
      },
    );
  });
}
