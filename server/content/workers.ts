import type { Logger } from 'pino';
import { Piscina } from 'piscina';
import { LIMITS } from '../../shared/limits.ts';
import type { Refusal } from '../../shared/refusal.ts';
import { refusals } from '../../shared/refusals.ts';
import type { JOBS } from './jobs.ts';

type Jobs = typeof JOBS;
export type Workers = {
  [Name in keyof Jobs]: (
    ...terms: Parameters<Jobs[Name]>
  ) => Promise<Awaited<ReturnType<Jobs[Name]>> | Refusal>;
};

const IDLE_MS = 120_000;
/** From the moment that a job is asked for, so it allows for the queue. */
const GIVE_UP_MS = 55_000;
/** On a busy machine a file gives way to moves. A form does not: it is quick, and is not saved until it is checked. */
const NICENESS = { forms: 0, files: 5 };

/**
 * Reads and proves what users write in other threads, so that it holds up no game.
 * Forms have a thread of their own: a tangled file must not keep a class waiting for its verdicts.
 */
export function startWorkers(log: Logger): Workers & { close(): Promise<unknown> } {
  const forms = lane(LIMITS.waitingForms, refusals.manyForms, NICENESS.forms, log);
  const files = lane(LIMITS.waitingFiles, refusals.manyFiles, NICENESS.files, log);
  return {
    reviewForm: forms.job('reviewForm'),
    readList: files.job('readList'),
    reviewFile: files.job('reviewFile'),
    writeStory: files.job('writeStory'),
    close: () => Promise.all([forms.close(), files.close()]),
  };
}

interface Lane {
  job<Name extends keyof Jobs>(name: Name): Workers[Name];
  close(): Promise<void>;
}

function lane(most: number, tooMany: typeof refusals.manyForms, niceIncrement: number, log: Logger): Lane {
  const pool = new Piscina({
    filename: new URL('worker.js', import.meta.url).href,
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_MS,
    niceIncrement,
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: 1024 },
  });
  pool.on('error', (error) => log.error({ err: error }, 'A worker failed'));
  let inHand = 0;

  async function run(job: keyof Jobs, terms: unknown[]): Promise<unknown> {
    if (inHand >= most) return tooMany({ most });
    inHand += 1;
    try {
      return await pool.run({ job, terms }, { signal: AbortSignal.timeout(GIVE_UP_MS) });
    } catch (error) {
      // Not the message, which may quote what a child wrote.
      log.warn({ job, fault: (error as Error).name }, 'Something that a user wrote could not be read');
      return refusals.unreadable;
    } finally {
      inHand -= 1;
    }
  }
  return {
    job: <Name extends keyof Jobs>(name: Name) =>
      ((...terms: unknown[]) => run(name, terms)) as Workers[Name],
    close: () => pool.destroy(),
  };
}
