// Loaded into every server with --import, so that all are measured alike and none knows of it.
import { writeFileSync } from 'node:fs';
import { Session } from 'node:inspector/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { isMainThread } from 'node:worker_threads';
import { answer } from './answer.js';

const COLLECTIONS = 3;
let session;

const handlers = {
  cpuUs() {
    const { user, system } = process.cpuUsage();
    return user + system;
  },
  async memory() {
    // Buffers are freed, and pages handed back, a little after the collection that finds them.
    for (let count = 0; count < COLLECTIONS; count++) {
      globalThis.gc();
      await sleep(150);
    }
    const { heapUsed, external, rss } = process.memoryUsage();
    return { heap: heapUsed + external, rss };
  },
  async startProfile() {
    session = new Session();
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
