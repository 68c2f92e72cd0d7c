import { pino } from 'pino';
import { buildApp } from '../../server/app.ts';
import {
  allBuiltInQuotations,
  builtInTalks,
  loadVocabulary,
} from '../../server/content/built-in/quotations.ts';
import { builtInStories } from '../../server/content/built-in/stories.ts';
import { startWorkers } from '../../server/content/workers.ts';
import { decode } from '../../server/live/codec/decode.ts';
import { openSqlite } from '../../server/store/sqlite.ts';
import { bundleClient } from '../../server/web/bundle.ts';
import { loadedDie, manualClock } from './chance.ts';
import { visitors } from './client.ts';
import { afterTest, tempFolder } from './folders.ts';
import { withoutCollecting } from './sqlite.ts';

export const KNOWLEDGE = {
  text: 'Knowledge is power.',
  author: 'A wise saying',
  meaning: 'The more you know, the more you can do.',
  theme: 'learning',
};

export const DAY = 24 * 60 * 60 * 1000;

/** Every school has the same ones, since each process takes a second to start. A script closes them when it is done. */
export const workers = startWorkers();

let assets = null;
let builtIn = null;

/** The real app and a real database on loopback. Only the die, the clock and the quotations are the test's. */
export async function openSchool({
  quotes = [KNOWLEDGE],
  stories = undefined,
  rolls = [],
  random = loadedDie(rolls),
  clock = manualClock(),
  site = {},
  wrapWorkers = (real) => real,
  launcher = undefined,
  meter = undefined,
  rateLimit = true,
  makers = {},
  keepDays = { games: 30, classes: 400 },
  megabytes = 20_000,
  wrapStore = (store) => store,
  folder = tempFolder(),
  openStore = () => openSqlite(folder, { sole: true }),
  port = 0,
} = {}) {
  assets ??= await bundleClient();
  builtIn ??= {
    builtIn: allBuiltInQuotations(),
    talks: builtInTalks(),
    stories: builtInStories(),
    vocabulary: loadVocabulary(),
  };
  const logs = [];
  let running = null;

  const school = {
    ...visitors(() => school.url),
    assets,
    clock,
    random,
    folder,
    logs,
    port,
    url: '',
    async start(list = quotes) {
      const store = await openStore();
      const app = await buildApp({
        store: wrapStore(store),
        workers: wrapWorkers(workers),
        meter,
        clock,
        random,
        content: {
          ...builtIn,
          quotations: list.map((quote) => (quote.text ? quote : { text: quote })),
          stories: stories ?? builtIn.stories,
        },
        assets,
        site: { lanAddress: () => undefined, ...site },
        log: pino({ level: 'debug' }, { write: (line) => logs.push(line) }),
        rateLimit,
        launcher,
        sharing: makers.sharing ?? true,
        megabytes: { makers: makers.megabytes ?? 200, database: megabytes },
        keepDays,
      });
      // Or fetch would keep a connection across a restart, and find it dead.
      app.server.prependListener('request', ({ headers }, response) => {
        if (headers['user-agent'] === 'node') response.setHeader('connection', 'close');
      });
      school.url = await app.listen({ host: '127.0.0.1', port: school.port });
      school.port = app.server.address().port;
      running = { app, store };
    },
    stored: async (code) => decode(await running.store.load(code)),
    async stop() {
      await running?.app.close();
      await running?.store.close();
      running = null;
    },
    async restart(list) {
      await school.stop();
      await school.start(list);
    },
  };
  await school.start();
  afterTest(() => {
    school.leave();
    return withoutCollecting(school.stop);
  });
  return school;
}
