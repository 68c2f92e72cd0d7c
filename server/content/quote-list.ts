import { LIMITS } from '../../shared/limits.ts';
import type { ColumnChoice, ReadList } from '../../shared/lists.ts';
import type { Refusal } from '../../shared/refusal.ts';
import { listRefusals } from '../../shared/refusals.ts';
import { FileFault } from '../user-error.ts';
import { builtInQuotations } from './built-in.ts';
import { collect } from './lists/collect.ts';
import { refuseIfMore } from './lists/entry.ts';
import { isZip, textOf } from './lists/file-kind.ts';
import { readText } from './lists/formats.ts';
import { readWorkbook } from './lists/workbook.ts';
import { readBytes } from './text-file.ts';

/** Reads a list in any format that its content shows. `columns` overrides the guess for a table. */
export async function readQuoteList(bytes: Uint8Array, columns?: ColumnChoice): Promise<ReadList> {
  if (bytes.length > LIMITS.listBytes) throw new FileFault(listRefusals.listIsLarge({}));
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const { entries, table } = isZip(buffer)
    ? await readWorkbook(buffer, columns)
    : readText(textOf(buffer), columns);
  refuseIfMore(entries.length, 'rows');
  return { ...collect(entries, builtInQuotations()), ...(table && { table }) };
}

/** The list in a file, which must hold something to play, or the built-in one without. */
export async function loadQuoteList(path?: string): Promise<ReadList> {
  if (path === undefined) return { quotes: builtInQuotations(), skipped: [] };

  const list = await readQuoteList(readBytes(path, LIMITS.listBytes)).catch((error: unknown) => {
    throw error instanceof FileFault ? named(error.refusal, path) : error;
  });
  if (list.quotes.length > 0) return list;
  const [first] = list.skipped;
  const fault = first
    ? listRefusals.listIsUnplayable({ line: first.line, why: first.reason })
    : listRefusals.listIsEmpty({});
  throw named(fault, path);
}

function named({ reason, params }: Refusal, file: string): FileFault {
  return new FileFault(listRefusals[reason as keyof typeof listRefusals]({ ...params, file } as never));
}
