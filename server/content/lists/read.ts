import { LIMITS } from '../../../shared/limits.ts';
import type { ColumnChoice, ReadList } from '../../../shared/lists.ts';
import { listRefusals } from '../../../shared/refusals.ts';
import { FileFault } from '../../user-error.ts';
import { builtInQuotations } from '../built-in/quotations.ts';
import { collect } from './collect.ts';
import { refuseIfMore } from './entry.ts';
import { isZip, textOf } from './file-kind.ts';
import { readText } from './formats.ts';
import { readWorkbook } from './workbook.ts';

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
