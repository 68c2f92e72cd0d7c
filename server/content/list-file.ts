import { LIMITS } from '../../shared/limits.ts';
import type { ReadList } from '../../shared/lists.ts';
import { isRefusal, type Refusal } from '../../shared/refusal.ts';
import { listRefusals } from '../../shared/refusals.ts';
import { UserError } from '../user-error.ts';
import { builtInQuotations } from './built-in/quotations.ts';
import { readBytes } from './text-file.ts';
import { startWorkers } from './workers.ts';

/** The list in a file, which must hold something to play, or the built-in one without. */
export async function loadQuoteList(path?: string, seconds?: number): Promise<ReadList> {
  if (path === undefined) return { quotes: builtInQuotations(), skipped: [] };

  const bytes = readBytes(path, LIMITS.listBytes);
  const workers = startWorkers(undefined, seconds);
  const list = await workers.readQuoteList(path, bytes).finally(workers.close);
  if (isRefusal(list)) throw naming(path, list);
  if (list.quotes.length > 0) return list;
  const [first] = list.skipped;
  throw naming(
    path,
    first
      ? listRefusals.listIsUnplayable({ line: first.line, why: first.reason })
      : listRefusals.listIsEmpty({}),
  );
}

function naming(file: string, { reason, params, message }: Refusal): UserError {
  if (!Object.hasOwn(listRefusals, reason)) return new UserError(`${file}: ${message}`);
  return new UserError(
    listRefusals[reason as keyof typeof listRefusals]({ ...params, file } as never).message,
  );
}
