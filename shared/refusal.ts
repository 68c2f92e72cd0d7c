export type RefusalCode =
  | 'invalid-input'
  | 'letter-taken'
  | 'cannot-afford'
  | 'not-your-turn'
  | 'game-over'
  | 'not-now'
  | 'stale'
  | 'paused'
  | 'forbidden'
  | 'not-found'
  | 'room-finished'
  | 'room-full'
  | 'room-locked'
  | 'too-fast'
  | 'too-late'
  | 'unavailable';

export interface Refusal {
  ok: false;
  code: RefusalCode;
  message: string;
  /** The token may start working again, so it is worth keeping. */
  mayReturn?: true;
}

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === 'object' && value !== null && 'ok' in value && value.ok === false;
}
