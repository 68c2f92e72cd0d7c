import type { Logger } from 'pino';
import { CODE_LENGTH } from '../../shared/limits.ts';

/** A database's error can quote the row, so only these fields are logged. */
export function logError(log: Logger, code: string, error: unknown, what: string): void {
  const { message, stack } = error as Error;
  log.error({ err: { message, stack }, room: code.slice(0, CODE_LENGTH) }, what);
}
