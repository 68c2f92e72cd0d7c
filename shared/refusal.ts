export type RefusalCode =
  | 'invalid-input'
  | 'letter-taken'
  | 'cannot-afford'
  | 'not-your-turn'
  | 'game-over'
  | 'not-now'
  | 'stale'
  | 'forbidden'
  | 'not-found'
  | 'room-finished'
  | 'room-full'
  | 'too-fast'
  | 'unavailable';

export interface Refusal {
  ok: false;
  code: RefusalCode;
  message: string;
}

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === 'object' && value !== null && 'ok' in value && value.ok === false;
}
