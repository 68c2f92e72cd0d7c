import { isRefusal, type Refusal } from '../../shared/refusal.ts';
import { request } from '../net/api.ts';
import type { Session } from '../room/session.ts';

/** A request about this class, whose refusal is shown at the top of the page. */
export async function ask<Reply>(
  session: Session,
  path: string,
  details: { method?: string; body?: object } = {},
): Promise<Reply | Refusal> {
  const { code, token } = session.identity;
  const reply = await request<Reply>(`rooms/${code}/${path}`, { ...details, token });
  session.tell(isRefusal(reply) ? reply : '');
  return reply;
}
