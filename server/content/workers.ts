import { fileURLToPath } from 'node:url';
import type { Logger } from 'pino';
import workerpool from 'workerpool';
import { LIMITS } from '../../shared/limits.ts';
import type { Refusal } from '../../shared/refusal.ts';
import { listRefusals, refusals } from '../../shared/refusals.ts';
import type { Jobs } from './jobs.ts';

/** `sender` is whoever the job is for, such as a room's code. */
export type Workers = {
  [Name in keyof Jobs]: (
    sender: string,
    ...terms: Parameters<Jobs[Name]>
  ) => Promise<Awaited<ReturnType<Jobs[Name]>> | Refusal>;
};

const IDLE_MS = 120_000;
/** The rest of a worker's memory is for its code and its buffers. */
const HEAP_MEGABYTES = LIMITS.readingMegabytes / 2;
/** A proof gives up by itself, so this is only for a story that cannot even be read. */
const STORY_SECONDS = 3 * LIMITS.proofSeconds;

/** How many processes a lane has, and how many jobs may wait: for one sender, and in all. */
type LaneSize = { processes: number; each: number; all: number; tooMany: typeof refusals.manyFiles };
const { waitingForms, waitingFiles: each, waitingFilesInAll: all } = LIMITS;
const FORMS: LaneSize = { processes: 1, each: waitingForms, all: waitingForms, tooMany: refusals.manyForms };
const FILES: LaneSize = { processes: 3, each, all, tooMany: refusals.manyFiles };

/**
 * Reads and proves what users write in other processes, so that nothing in it can stall or end the server.
 * Forms have a process of their own: a tangled file must not keep a class waiting for its verdicts.
 */
export function startWorkers(
  log?: Logger,
  listSeconds: number = LIMITS.readingSeconds,
): Workers & { close(): Promise<unknown> } {
  const [forms, files] = [new Lane(FORMS, log), new Lane(FILES, log)];
  const listIsTooHard = listRefusals.listIsTooHard({ seconds: listSeconds });
  return {
    readQuoteList: files.job('readQuoteList', listSeconds, listIsTooHard),
    readSavedList: files.job('readSavedList', listSeconds, refusals.longList),
    readRegister: files.job('readRegister', listSeconds, listIsTooHard),
    readClassFile: files.job('readClassFile', STORY_SECONDS, refusals.classFileIsLarge),
    reviewFile: files.job('reviewFile', STORY_SECONDS, refusals.storyIsTooHard),
    writeStory: files.job('writeStory', STORY_SECONDS, refusals.storyIsTooHard),
    reviewForm: forms.job('reviewForm', STORY_SECONDS, refusals.storyIsTooHard),
    close: () => Promise.all([forms.close(), files.close()]),
  };
}

/** A pool of processes. Each sender's jobs take turns, so that no one sender can hold them all. */
class Lane {
  readonly #pool: workerpool.Pool;
  readonly #size: LaneSize;
  readonly #log?: Logger;
  readonly #jobs = new Map<Promise<unknown>, string>();
  readonly #idle = setTimeout(() => this.#jobs.size === 0 && this.#pool.terminate(), IDLE_MS).unref();
  #closed = false;

  constructor(size: LaneSize, log?: Logger) {
    this.#pool = workerpool.pool(fileURLToPath(new URL('worker.js', import.meta.url)), {
      workerType: 'process',
      maxWorkers: size.processes,
      forkOpts: { serialization: 'advanced', execArgv: [`--max-old-space-size=${HEAP_MEGABYTES}`] },
      // Or V8's report of a fatal error would land in the server's log.
      emitStdStreams: true,
    });
    this.#size = size;
    this.#log = log;
  }

  job<Name extends keyof Jobs>(name: Name, seconds: number, tooHard: Refusal): Workers[Name] {
    const run = async (earlier: Promise<unknown> | undefined, terms: unknown[]): Promise<unknown> => {
      await earlier;
      if (this.#closed) return refusals.unavailable;
      try {
        return await this.#pool.exec('run', [name, terms, seconds]);
      } catch (error) {
        const wasEnded = error instanceof workerpool.TerminateError;
        // Not the message, which may quote what a child wrote.
        this.#log?.warn({ job: name, wasEnded }, 'Something that a user wrote could not be read');
        return wasEnded ? tooHard : refusals.unreadable;
      }
    };
    return (async (sender: string, ...terms: unknown[]) => {
      const { each, all, tooMany } = this.#size;
      const own = [...this.#jobs].flatMap(([job, from]) => (from === sender ? [job] : []));
      if (own.length >= each) return tooMany({ most: each });
      if (this.#jobs.size >= all) return tooMany({ most: all });
      const job = run(own.at(-1), terms);
      this.#jobs.set(job, sender);
      return job.finally(() => {
        this.#jobs.delete(job);
        this.#idle.refresh();
      });
    }) as Workers[Name];
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#pool.terminate(true);
    clearTimeout(this.#idle);
  }
}
