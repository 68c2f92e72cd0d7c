import { setImmediate } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import type { Refusal } from '../../shared/refusal.ts';
import { refusals } from '../../shared/refusals.ts';
import { refuse } from './replies.ts';

/** A browser opens up to six connections, and a school of 600 may share an address. */
const MOST_WAITING = 3600;

/** Pages and their files cost little, so only the API waits. */
export function addTurns(app: FastifyInstance): void {
  const takeTurn = takingTurns(MOST_WAITING);
  app.addHook('onRequest', async (request, reply) => {
    const tooMany = request.routeOptions.url?.startsWith('/api/') && (await takeTurn(request.ip));
    return tooMany ? refuse(reply, tooMany) : undefined;
  });
}

/** Resolves when the address may go ahead, or at once with a refusal. */
type TakeTurn = (address: string) => Promise<Refusal | undefined>;

/**
 * Starts one request from each address in a turn of the event loop, so that moves get in between.
 * Counting them would let one child use up the allowance of a whole school.
 */
export function takingTurns(mostWaiting: number): TakeTurn {
  const lines = new Map<string, { waiting: number; last: Promise<void> }>();
  return async (address) => {
    const line = lines.get(address) ?? { waiting: 0, last: Promise.resolve() };
    if (line.waiting >= mostWaiting) return refusals.manyRequests({ most: mostWaiting });
    lines.set(address, line);
    line.waiting += 1;
    line.last = line.last.then(() => setImmediate());
    await line.last;
    line.waiting -= 1;
    if (line.waiting === 0) lines.delete(address);
    return undefined;
  };
}
