/** A sample's size, or what it must reach. `npm run test:full` runs the files that vitest.config.ts lists again, in full. */
export function sweep<Value>(quick: Value, full: Value): Value {
  return process.env.FULL_SWEEPS ? full : quick;
}
