// How long games wait while one client, in another process, floods a server that has its rate limits on.
import { setTimeout } from 'node:timers/promises';
import { cleanUp, tempFolder } from '../support/folders.ts';
import { PROJECT, run, startServer } from '../support/process.ts';
import { percentiles } from '../support/statistics.ts';

const MOVE_EVERY_MS = 10;
const quotes = Array.from({ length: 20_000 }, (_, at) => ({
  text: `Step ${at} is the one that counts, so take it well.`,
  meaning: 'Whatever you are doing now deserves your care, since it is the only thing that you can change.',
}));
const asJson = (value) => ({ type: 'application/json', body: JSON.stringify(value) });
const asFile = { type: 'application/octet-stream', body: quotes.map(({ text }) => text).join('\n') };
const SENDING_LISTS = ['ok', 'manyLists', 'manyFiles'];

/** Each is given a class with a full list and nobody connected, which is the dearest room to read. `meets` lists what its tries may come to. */
const FLOODS = {
  Nothing: () => ({ atOnce: 0 }),
  'Socket messages': () => ({ kind: 'messages', atOnce: 1, meets: ['transport close', 'manyMessages'] }),
  'Made-up tokens, in turn': () => ({ kind: 'strangers', atOnce: 1, meets: ['noPlace'] }),
  'Made-up tokens': () => ({ kind: 'strangers', meets: ['noPlace'] }),
  'A page': () => ({ path: '/' }),
  'A link, in turn': (room) => ({ path: room, atOnce: 1 }),
  'A link': (room) => ({ path: room }),
  'A QR code': (room) => ({ path: `${room}/qr.svg` }),
  Joining: (room) => ({ path: `${room}/players`, method: 'POST', ...asJson({}), meets: ['ok', 'classFull'] }),
  'Fetching a list': (room) => ({ path: `${room}/quotations`, meets: ['ok', 'manyLists'] }),
  'Reading a list': (room) => ({
    path: `${room}/quotations/preview`,
    method: 'POST',
    ...asFile,
    meets: SENDING_LISTS,
  }),
  'Saving a list': (room) => ({
    path: `${room}/quotations`,
    method: 'PUT',
    ...asJson({ quotes }),
    meets: SENDING_LISTS,
  }),
  'Making and deleting rooms': () => ({
    kind: 'deletions',
    ...asJson({ kind: 'duel' }),
    meets: ['ok', 'manyNewRooms'],
  }),
};

// Or a failure would leave its server running.
process.on('uncaughtException', (error) => {
  console.error(error);
  cleanUp().finally(() => process.exit(1));
});

for (const [name, planFor] of Object.entries(FLOODS)) {
  if (process.argv[2] && !name.includes(process.argv[2])) continue;
  const server = await startServer(['--data', tempFolder()]);
  const screens = [];
  for (let count = 0; count < 60; count++)
    screens.push(await server.seat((await server.createRoom({ kind: 'duel', oneScreen: true })).code));
  const { code, hostToken: token } = await server.createRoom({ kind: 'class' });
  const saved = await server.asHost({ code, token }, '/quotations', 'PUT', { quotes });
  if (!saved.ok) throw new Error(await saved.text());

  const url = `http://127.0.0.1:${server.port}`;
  const plan = {
    url,
    code,
    token,
    kind: 'request',
    atOnce: 50,
    meets: ['ok'],
    ...planFor(`/api/rooms/${code}`),
  };
  let flood = null;
  run([`${PROJECT}test/tools/flood.js`], { command: [process.execPath], input: JSON.stringify(plan) }).then(
    (ended) => {
      flood = ended;
    },
  );
  // Moves keep to their own pace, so that a long stall counts for every move that it holds up.
  const moves = [];
  const refused = [];
  while (!flood && moves.length < 5000) {
    const sent = performance.now();
    moves.push(
      screens[moves.length % screens.length].solve('wrong').then(
        ({ ok, message }) => {
          if (!ok) refused.push(message);
          return performance.now() - sent;
        },
        () => 10_000,
      ),
    );
    await setTimeout(MOVE_EVERY_MS);
  }
  if (flood?.status !== 0) throw new Error(`The flood failed: ${flood?.stderr}`);
  const [p50, p99, slowest] = percentiles(await Promise.all(moves), [0.5, 0.99, 1]).map(Math.round);
  const outcomes = JSON.parse(flood.stdout);
  const tries = Object.values(outcomes).reduce((sum, count) => sum + count, 0);
  console.log(`${name}: ${tries} tries; p50 ${p50}, p99 ${p99}, slowest ${slowest} ms`, outcomes);
  await cleanUp();
  if (plan.atOnce > 0 && tries === 0) throw new Error('The flood never arrived');
  const strange = Object.keys(outcomes).find((outcome) => !plan.meets.includes(outcome));
  if (strange) throw new Error(`The flood met ${strange}`);
  if (refused.length > 0) throw new Error(`${refused.length} moves were refused: ${refused[0]}`);
}
