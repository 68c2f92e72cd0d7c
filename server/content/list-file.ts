import { QUOTE_LANGUAGES, type SayingLanguage } from '../../shared/languages.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { ReadList } from '../../shared/lists.ts';
import { isRefusal, type Refusal } from '../../shared/refusal.ts';
import { listRefusals } from '../../shared/refusals.ts';
import { commandText } from '../../shared/text/untranslated/cli.ts';
import { UserError } from '../user-error.ts';
import { builtInQuotations } from './built-in/quotations.ts';
import { readBytes } from './text-file.ts';
import { startWorkers, type Workers } from './workers.ts';

/** The list in a file, which must hold something to play, or the built-in one without. */
export async function loadQuoteList(
  path?: string,
  seconds?: number,
  language?: SayingLanguage,
): Promise<ReadList> {
  if (path === undefined) {
    if (language === 'und') throw new UserError(commandText.noCollection(QUOTE_LANGUAGES));
    return { quotes: builtInQuotations(language), skipped: [], language: language ?? 'en' };
  }

  const workers = startWorkers(undefined, seconds);
  return readListFile(workers, path, language).finally(workers.close);
}

export async function readListFile(
  workers: Workers,
  path: string,
  language?: SayingLanguage,
): Promise<ReadList> {
  const list = await workers.readQuoteList(path, readBytes(path, LIMITS.listBytes), undefined, language);
  if (isRefusal(list)) throw naming(path, list);
  if (list.quotes.length > 0) return list;
  const [first] = list.skipped;
  if (!first) throw naming(path, listRefusals.listIsEmpty({}));
  const isOtherScript = list.skipped.some(({ key }) => key === 'otherScript');
  throw new UserError(
    isOtherScript ? commandText.otherScript(path) : commandText.unplayable(path, first.line, first.reason),
  );
}

function naming(file: string, { reason, params, message }: Refusal): UserError {
  if (!Object.hasOwn(listRefusals, reason)) return new UserError(`${file}: ${message}`);
  return new UserError(
    listRefusals[reason as keyof typeof listRefusals]({ ...params, file } as never).message,
  );
}
