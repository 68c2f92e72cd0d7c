import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { CLASS_FILE } from '../../shared/class-file.ts';
import { LIMITS } from '../../shared/limits.ts';
import { isRefusal, type Refusal } from '../../shared/refusal.ts';
import { listRefusals, refusals } from '../../shared/refusals.ts';
import type { ReadRegister } from '../../shared/register.ts';
import type { Rooms } from '../live/rooms.ts';
import { inSlices } from '../live/steps.ts';
import { classFileJson } from '../rooms/class/file.ts';
import * as requests from '../rooms/class/requests.ts';
import * as queries from '../rooms/queries.ts';
import { hashToken } from '../rooms/tokens.ts';
import type { RateLimit } from './rate-limits.ts';
import { type AddRoute, fileName } from './room-routes.ts';
import { choiceSchema, registerSchema } from './schemas.ts';

export interface RegisterReader {
  readRegister(code: string, bytes: Uint8Array, choice?: number): Promise<ReadRegister | Refusal>;
}

const BYTES_OF_CHILD = 512;

/** A class's register, devices and keys. */
export function addClassApi(route: AddRoute, rooms: Rooms, limit: RateLimit, reader: RegisterReader): void {
  route('GET /projector', {}, (pass) => rooms.query(pass, queries.projector));

  route('GET /register', {}, (pass) => rooms.query(pass, requests.register));
  route(
    'PUT /register',
    { body: registerSchema, most: LIMITS.registerBytes, tooLarge: refusals.longRegister },
    (pass, { body }) =>
      rooms.change(
        pass,
        requests.addToRegister(body.names),
        body.names.length * BYTES_OF_CHILD,
        requests.register,
      ),
  );
  const file = {
    limit,
    uploader: requests.isOwner,
    most: LIMITS.listBytes,
    tooLarge: listRefusals.listIsLarge({}),
  };
  route('POST /register/preview', { ...file, search: choiceSchema }, ({ code }, { body, search }) =>
    reader.readRegister(code, body, search.choice),
  );
  route('GET /pictures/:id', {}, (pass, { id }) => rooms.query(pass, requests.pictures(id)));
  route('DELETE /device', {}, (pass) =>
    rooms.change(pass, requests.signOut(hashToken(pass.token)), 0, () => ({ ok: true })),
  );

  route('GET /substitute', {}, (pass) => rooms.query(pass, requests.substitute));
  route('POST /substitute', {}, (pass) =>
    rooms.change(pass, requests.invite(pass.token), 0, requests.substitute),
  );
  route('DELETE /substitute', {}, (pass) => rooms.change(pass, requests.withdraw, 0, requests.substitute));

  route('GET /export', { limit }, async (pass) => {
    const whole = await rooms.withAttempts(pass);
    if (isRefusal(whole)) return whole;
    const json = await inSlices(classFileJson(whole.state, whole.entries));
    // A file that could not be opened again would be worse than none.
    if (json.length > LIMITS.classFileUnpackedBytes) return refusals.classIsLarge;
    const name = fileName(whole.state.room.class.settings.name, 'class', CLASS_FILE.extension);
    return { download: { type: 'application/octet-stream', name, content: await promisify(gzip)(json) } };
  });
}
