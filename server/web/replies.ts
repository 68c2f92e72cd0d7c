import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { isRefusal, type Refusal, type RefusalCode } from '../../shared/refusal.ts';
import { refusals } from '../../shared/refusals.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** For a route with a body limit of its own. */
    tooLarge?: Refusal;
  }
}

const DISCARDED_BYTES = 64 * 1024 * 1024;

const STATUS: Partial<Record<RefusalCode, number>> = {
  'invalid-input': 400,
  forbidden: 403,
  'not-found': 404,
  'room-finished': 410,
  'too-fast': 429,
  'server-fault': 500,
  unavailable: 503,
};

export function refuse(
  reply: FastifyReply,
  { code, message, reason, params }: Refusal,
  status = STATUS[code] ?? 409,
): FastifyReply {
  return reply.code(status).send({ code, message, reason, params });
}

/** Nothing about a room may be cached. */
export function answer(reply: FastifyReply, outcome: unknown, status = 200): FastifyReply {
  return isRefusal(outcome)
    ? refuse(reply, outcome)
    : reply.code(status).header('cache-control', 'no-store').send(outcome);
}

/** Gives fastify's own errors, such as broken JSON, the same shape as any other refusal. */
export function refuseError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const status = error.statusCode ?? 500;
  if (status === 413) {
    // Fastify would hang up, and a sender who has not finished would get a broken pipe in place of the reason.
    if (Number(request.headers['content-length']) <= DISCARDED_BYTES) reply.removeHeader('connection');
    return refuse(reply, request.routeOptions?.config?.tooLarge ?? refusals.longMessage, status);
  }
  if (status < 500) return refuse(reply, refusals.malformed, status);
  request.log.error({ err: error }, 'A request failed');
  return refuse(reply, refusals.bug);
}
