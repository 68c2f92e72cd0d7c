import { defineConfig } from 'vitest/config';

/** These try a sample of their cases in `core`, and all of them in `slow`. */
const SWEEPS = [
  'test/maker/review.test.ts',
  'test/rules/computer.test.ts',
  'test/sockets/random-input.test.ts',
];

export default defineConfig({
  test: {
    setupFiles: ['test/support/setup.ts'],
    maxWorkers: 2,
    isolate: false,
    // Clean-up deletes whole databases and installed packages, which is slow on a busy disk.
    hookTimeout: 300_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'core',
          globalSetup: ['test/support/program.ts'],
          include: ['test/**/*.test.ts'],
          exclude: ['test/slow/**', 'test/bench/**'],
          testTimeout: 120_000,
        },
      },
      {
        extends: true,
        test: {
          name: 'slow',
          include: ['test/slow/*.test.ts', ...SWEEPS],
          env: { FULL_SWEEPS: '1' },
          // A long run of kills is mostly restarts, and the packaged program starts sooner.
          globalSetup: process.env.FAULT_KILLS ? ['test/support/program.ts'] : [],
          testTimeout: 600_000,
        },
      },
    ],
  },
});
