import { LIMITS } from '../../shared/limits.ts';
import type { ColumnChoice, ReadList } from '../../shared/lists.ts';
import { builtInQuotations } from './built-in.ts';
import { collect } from './lists/collect.ts';
import { refuseIfMore } from './lists/entry.ts';
import { ListFault } from './lists/fault.ts';
import { isZip, textOf } from './lists/file-kind.ts';
import { readText } from './lists/formats.ts';
import { readWorkbook } from './lists/workbook.ts';
import { readBytes, sizeName } from './text-file.ts';

/** Reads a list in any format that its content shows. `columns` overrides the guess for a table. */
export async function readQuoteList(bytes: Uint8Array, columns?: ColumnChoice): Promise<ReadList> {
  if (bytes.length > LIMITS.listBytes) {
    throw new ListFault('read', `it is larger than the limit of ${sizeName(LIMITS.listBytes)}`);
  }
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
    throw error instanceof ListFault ? new ListFault(error.verb, error.reason, path) : error;
  });
  if (list.quotes.length > 0) return list;
  const [first] = list.skipped;
  const why = first ? `no line can be played (line ${first.line}: ${first.reason})` : 'it is empty';
  throw new ListFault('use', `${why}, so write one quotation on each line`, path);
}
