import type { FastifyInstance } from 'fastify';
import { renderSVG } from 'uqr';
import { isRefusal, type Refusal } from '../../shared/refusal.ts';
import type { RoomPreview } from '../../shared/room.ts';
import type { Pass, Rooms } from '../live/rooms.ts';
import * as queries from '../rooms/queries.ts';
import { joinLink, type Site } from './links.ts';
import type { AddRoute } from './room-routes.ts';
import { joinSchema } from './schemas.ts';

/** The routes for finding and joining rooms. */
export function addApi(app: FastifyInstance, route: AddRoute, rooms: Rooms, site: Site): void {
  async function preview(pass: Pass, host: string): Promise<RoomPreview | Refusal> {
    const found = await rooms.query(pass, queries.preview);
    return isRefusal(found) ? found : { ...found, ...joinLink(site, host, found.code) };
  }

  app.get('/api/stories', async () => rooms.stories());

  route('POST /players', { body: joinSchema, status: 201, isOpen: true }, (pass, { body }) =>
    rooms.join(pass, body),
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
