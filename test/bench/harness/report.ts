import { median } from '../../support/statistics.ts';

/** Columns are `[heading, pick, decimals]`. */
export const PLAY_COLUMNS = [
  ['CPU µs/move', (window) => window.cpuPerMove, 0],
  ['moves/s', (window) => window.movesPerSecond, 0],
  ['p50 ms', (window) => window.p50, 1],
  ['p99 ms', (window) => window.p99, 1],
  ['server CPU %', (window) => window.serverShare * 100, 0],
  ['load CPU %', (window) => window.loadShare * 100, 0],
  ['games ended', (window) => window.games, 0],
  ['refused', (window) => window.refused, 0],
];

export function printTable(title, rows) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell, column) => (column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column]));
  console.log(['', title, ...rows.map((row) => `  ${row.map(pad).join('   ')}`)].join('\n'));
}

/** A row for each variant. `part` chooses among several windows of one trial. */
export function printMedians(title, runs, columns, part = (result) => result) {
  const rows = [...runs[0].keys()].map((variant) => [
    String(variant),
    ...columns.map(([, pick, decimals]) =>
      median(runs.map((run) => pick(part(run.get(variant))))).toFixed(decimals),
    ),
  ]);
  printTable(title, [['', ...columns.map(([heading]) => heading)], ...rows]);
}

/** One ratio for each run: timings drift too much between runs to divide one median by another. */
export function ratios(runs, top, bottom, pick) {
  return runs.map((run) => pick(run.get(top)) / pick(run.get(bottom)));
}

/** Each figure is `{name, values}`, with a value for each run. */
export function printFigures(title, figures) {
  if (figures.length === 0) return;
  const rows = figures.map(({ name, values }) => [
    name,
    median(values).toFixed(3),
    `${Math.min(...values).toFixed(3)} to ${Math.max(...values).toFixed(3)}`,
  ]);
  printTable(title, [['', 'median', 'range'], ...rows]);
}
