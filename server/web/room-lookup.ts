import type { FastifyRequest } from 'fastify';
import { tidyCode } from '../../shared/letters.ts';
import { isRefusal, type Refusal } from '../../shared/refusal.ts';
import { refusals } from '../../shared/text/refusals.ts';
import type { RateLimit } from './rate-limits.ts';

export type RoomRoute = { Params: { code: string } };

/** Calls `look` with the request's room code and bearer token. */
export type LookUp = <Found>(
  request: FastifyRequest<RoomRoute>,
  look: (code: string, token: string) => Promise<Found | Refusal>,
) => Promise<Found | Refusal>;

/** Codes are the only lock on a room, so an address gets only so many wrong ones. */
export function roomLookUp(wrongCodes: RateLimit): LookUp {
  return async (request, look) => {
    const blocked = await wrongCodes.check(request.ip);
    if (blocked) return blocked;
    const code = tidyCode(request.params.code);
    const token = /^Bearer (.+)/i.exec(request.headers.authorization ?? '')?.[1] ?? '';
    const found = /^[A-Z]+$/.test(code) ? await look(code, token) : refusals.wrongCode;
    if (isRefusal(found) && found.code === 'not-found') await wrongCodes.spend(request.ip);
    return found;
  };
}
