/** Whether to run the tests that need this program. Skipping them is loud, and under CI it is a failure. */
export function isInstalled(program, found) {
  if (found) return true;
  if (process.env.CI) throw new Error(`${program} is not installed, and CI may not skip its tests.`);
  process.stderr.write(`\n*** ${program} is not installed, so its tests are SKIPPED. ***\n\n`);
  return false;
}
