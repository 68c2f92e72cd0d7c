import type { FastifyReply, FastifyRequest } from 'fastify';
import { isRefusal, type Refusal } from '../../shared/refusal.ts';
import { refusals } from '../../shared/refusals.ts';
import type { Rooms } from '../live/rooms.ts';
import { readCode } from '../rooms/codes.ts';
import * as queries from '../rooms/queries.ts';
import { hashToken } from '../rooms/tokens.ts';
import type { RateLimit } from './rate-limits.ts';
import { refuse } from './replies.ts';

export type RoomRoute = { Params: { code: string } };

/** Calls `look` with the request's room code and bearer token. */
export type LookUp = <Found>(
  request: FastifyRequest<RoomRoute>,
  look: (code: string, token: string) => Promise<Found | Refusal>,
) => Promise<Found | Refusal>;

/**
 * Codes are the only lock on a room, so an address gets only so many wrong ones. After that it is told nothing of
 * any room but one that it holds a token for. `perToken` counts every request.
 */
export function roomLookUp(rooms: Rooms, wrongCodes: RateLimit, perToken?: RateLimit): LookUp {
  return async (request, look) => {
    const code = readCode(request.params.code);
    const token = /^Bearer (.+)/i.exec(request.headers.authorization ?? '')?.[1] ?? '';
    const blocked = await wrongCodes.check(request.ip);
    // Joining takes no token, and one must not buy more guesses at a seat code.
    const mayPass = async (): Promise<boolean> =>
      code !== undefined &&
      token !== '' &&
      !request.routeOptions.url?.endsWith('/players') &&
      (await rooms.query(code, token, queries.hasPlace)) === true;
    if (blocked && !(await mayPass())) return blocked;
    const tooFast = await perToken?.spend(hashToken(token));
    if (tooFast) return tooFast;
    const found = code ? await look(code, token) : refusals.wrongCode;
    if (found === refusals.wrongCode || found === refusals.wrongSeatCode) await wrongCodes.spend(request.ip);
    return found;
  };
}

/** A hook that runs before a large body is read, so that not just anyone can make the server read one. */
export function admitting(
  lookUp: LookUp,
  check: (code: string, token: string) => Promise<unknown>,
): (request: FastifyRequest<RoomRoute>, reply: FastifyReply) => Promise<unknown> {
  return async (request, reply) => {
    const allowed = await lookUp(request, check);
    return isRefusal(allowed) ? refuse(reply, allowed) : undefined;
  };
}
