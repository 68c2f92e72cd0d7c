import { Unzip, UnzipInflate, zipSync } from 'fflate';
import readExcelFile from 'read-excel-file/universal';
import { LIMITS } from '../../../shared/limits.ts';
import { listRefusals } from '../../../shared/refusals.ts';
import { FileFault } from '../../user-error.ts';
import type { Row } from './entry.ts';
import { refuseUnlessWorkbook } from './file-kind.ts';

const MOST_CELLS = 5_000_000;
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
    const parts = unpack(zip);
    refuseIfSprawling(parts);
    // Packed again from what was measured, so that the library cannot meet anything larger.
    const sheets = await readExcelFile(new Blob([zipSync(parts, { level: 0 })]));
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
function unpack(zip: Buffer): Record<string, Buffer> {
  const parts: Record<string, Buffer> = {};
  let total = 0;
  const unzip = new Unzip((file) => {
    if (!/\.(xml|rels)$/.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      total += chunk.length;
      if (total > LIMITS.unpackedBytes) throw new FileFault(listRefusals.listUnpacksLarge({}));
      chunks.push(chunk);
      if (isLast) parts[file.name] = Buffer.concat(chunks);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < zip.length; at += UNPACK_STEP) {
    unzip.push(zip.subarray(at, at + UNPACK_STEP), at + UNPACK_STEP >= zip.length);
  }
  return parts;
}

/** The library fills in every empty cell up to the last, so one far-off value could exhaust the memory. */
function refuseIfSprawling(parts: Record<string, Buffer>): void {
  let cells = 0;
  for (const part of Object.values(parts)) {
    let [rows, columns] = [0, 1];
    const places = /<(?:\w{1,9}:)?(?:c|row)\s(?:[^<>]{0,200}?\s)?r=["']([A-Z]*)(\d+)["'][^<>]{0,400}?(\/?)>/g;
    for (const [, letters = '', row, isEmpty] of part.toString('latin1').matchAll(places)) {
      rows = Math.max(rows, Number(row));
      const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
      if (!isEmpty) columns = Math.max(columns, column);
    }
    cells += rows * columns;
  }
  if (cells > MOST_CELLS) throw new FileFault(listRefusals.listSprawls({}));
}
