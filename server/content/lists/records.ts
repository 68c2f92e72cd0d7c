import { MOST_COLUMNS, type Row, refuseIfMore, type Table } from './entry.ts';

export interface Value {
  text: string;
  line: number;
}

/** One quotation's values by key. */
export type KeyedRecord = Map<string, Value>;

/** Lines up records whose keys may be missing, reordered or in another case. */
export function tableOfRecords(records: KeyedRecord[]): Table {
  refuseIfMore(records.length, 'rows');
  const keys: string[] = [];
  const columnOf = new Map<string, number>();
  const rows = records.map((record): Row => {
    const cells: string[] = [];
    const cellLines: number[] = [];
    for (const [key, { text, line }] of record) {
      const folded = key.toLowerCase();
      if (!columnOf.has(folded) && keys.length < MOST_COLUMNS) columnOf.set(folded, keys.push(key) - 1);
      const column = columnOf.get(folded);
      if (column === undefined) continue;
      cells[column] = text;
      cellLines[column] = line;
    }
    return { line: cellLines.find(Boolean) ?? 1, cells: Array.from(cells, (cell) => cell ?? ''), cellLines };
  });
  return { rows, keys };
}
