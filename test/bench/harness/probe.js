// Loaded into every server with --import, so that all are measured alike and none knows of it.
import { writeFileSync } from 'node:fs';
import { Session } from 'node:inspector/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { isMainThread } from 'node:worker_threads';
import { answer } from './answer.js';

const COLLECTIONS = 3;
const session = new Session();

const handlers = {
  cpuUs() {
    const { user, system } = process.cpuUsage();
    return user + system;
  },
  async memory() {
    session.connect();
    for (let count = 0; count < COLLECTIONS; count++) {
      // Unlike gc(), this shrinks the heap too. Otherwise players would fit for free into what start-up left.
      await session.post('HeapProfiler.collectGarbage');
      // Buffers are freed, and pages handed back, a little afterwards.
      await sleep(150);
    }
    session.disconnect();
    const { heapUsed, external, rss } = process.memoryUsage();
    return { heap: heapUsed + external, rss };
  },
  async startProfile() {
    session.connect();
    await session.post('Profiler.enable');
    await session.post('Profiler.start');
  },
  async saveProfile(file) {
    const { profile } = await session.post('Profiler.stop');
    session.disconnect();
    writeFileSync(file, JSON.stringify(profile));
  },
};

if (isMainThread) answer(handlers);
