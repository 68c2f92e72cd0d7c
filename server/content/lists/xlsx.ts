import { Unzip, UnzipInflate } from 'fflate';
import readExcelFile from 'read-excel-file/universal';
import { LIMITS } from '../../../shared/limits.ts';
import { listRefusals } from '../../../shared/refusals.ts';
import { FileFault } from '../../user-error.ts';
import type { Row } from './entry.ts';
import { refuseUnlessWorkbook } from './file-kind.ts';

/** Deflate packs at most about 1,000 to 1, so one step overshoots the limit by 8 MB at worst. */
const UNPACK_STEP = 8 * 1024;

export interface Sheet {
  name: string;
  rows: Row[];
}

/** The sheets that have something in them. */
export async function sheetsOf(zip: Buffer): Promise<Sheet[]> {
  refuseUnlessWorkbook(zip);
  try {
    refuseIfUnpacksLarge(zip);
    const sheets = await readExcelFile(new Blob([new Uint8Array(zip)]));
    return sheets
      .map(({ sheet: name, data }) => ({
        name,
        rows: data.flatMap((cells, at) =>
          cells.some((cell) => cell !== null) ? [{ line: at + 1, cells: cells.map(cellText) }] : [],
        ),
      }))
      .filter(({ rows }) => rows.length > 0);
  } catch (error) {
    throw error instanceof FileFault ? error : new FileFault(listRefusals.listIsDamaged({}));
  }
}

function cellText(cell: unknown): string {
  return cell instanceof Date ? (cell.toJSON()?.slice(0, 10) ?? '') : String(cell ?? '');
}

/** Counts the bytes as they come, since the sizes that a zip file declares can be false. */
function refuseIfUnpacksLarge(zip: Buffer): void {
  let total = 0;
  const unzip = new Unzip((file) => {
    if (!/\.(xml|rels)$/.test(file.name)) return;
    file.ondata = (error, chunk) => {
      if (error) throw error;
      total += chunk.length;
      if (total > LIMITS.unpackedBytes) throw new FileFault(listRefusals.listUnpacksLarge({}));
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < zip.length; at += UNPACK_STEP) {
    unzip.push(zip.subarray(at, at + UNPACK_STEP), at + UNPACK_STEP >= zip.length);
  }
}
