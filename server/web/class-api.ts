import { LIMITS } from '../../shared/limits.ts';
import type { ColumnChoice, Quotation, ReadList } from '../../shared/lists.ts';
import { isRefusal, type Refusal } from '../../shared/refusal.ts';
import { refusals } from '../../shared/refusals.ts';
import type { Rooms } from '../live/rooms.ts';
import { useList } from '../rooms/decisions.ts';
import * as queries from '../rooms/queries.ts';
import type { RateLimit } from './rate-limits.ts';
import type { AddRoute } from './room-routes.ts';
import { columnsSchema } from './schemas.ts';

export interface ListReader {
  readQuoteList(code: string, bytes: Uint8Array, columns?: ColumnChoice): Promise<ReadList | Refusal>;
  readSavedList(code: string, bytes: Uint8Array): Promise<Quotation[] | null | Refusal>;
}

/** A teacher's reports and lists. */
export function addClassApi(route: AddRoute, rooms: Rooms, limit: RateLimit, reader: ListReader): void {
  for (const [name, query] of Object.entries(queries.SPREADSHEETS)) {
    route(`GET /${name}`, {}, async (pass) => {
      const content = await rooms.query(pass, query);
      return isRefusal(content) ? content : { download: { type: 'text/csv; charset=utf-8', name, content } };
    });
  }
  route('GET /learning', {}, (pass) => rooms.query(pass, queries.learning));
  route('GET /projector', {}, (pass) => rooms.query(pass, queries.projector));
  route('GET /quotations', { limit }, (pass) => rooms.query(pass, queries.quotations));

  const upload = { limit, uploader: queries.isTeacher, tooLarge: refusals.longList };
  const file = { ...upload, search: columnsSchema, most: LIMITS.listBytes };
  route('POST /quotations/preview', file, ({ code }, { body, search: { text, ...others } }) =>
    reader.readQuoteList(code, body, text === undefined ? undefined : { ...others, text }),
  );
  // As JSON, a list takes more room than the file that it was read from.
  route('PUT /quotations', { ...upload, most: 2 * LIMITS.listBytes }, async (pass, { body }) => {
    const list = await reader.readSavedList(pass.code, body);
    if (isRefusal(list)) return list;
    return rooms.change(pass, useList(list), list ? body.length : 0, () => ({ ok: true }));
  });
}
