/** How many cases to try. `npm run test:full` runs the files that vitest.config.ts lists again, with the larger number. */
export function sweep(quick: number, full: number): number {
  return process.env.FULL_SWEEPS ? full : quick;
}
