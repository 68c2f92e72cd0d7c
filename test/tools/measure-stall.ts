// How long a game waits for the server while a teacher brings in a list of 20,000 quotations.
import { cleanUp, tempFolder } from '../support/folders.ts';
import { startServer } from '../support/process.ts';

const server = await startServer(['--port', '0', '--data', tempFolder(), '--no-rate-limit']);
const screen = await server.seat((await server.createRoom({ kind: 'duel', oneScreen: true })).code);
const { teacher } = await server.openClass(30);
const rows = Array.from(
  { length: 20_000 },
  (_, at) => `"Step ${at} is the one that counts, so take it well.",Ann Lee`,
);

/** Plays one stored move after another until `work` is done. */
async function during(what, work) {
  const started = performance.now();
  let busy = true;
  const result = work().finally(() => {
    busy = false;
  });
  const waits = [];
  while (busy && waits.length < 50_000) {
    const sent = performance.now();
    await screen.solve('wrong');
    waits.push(performance.now() - sent);
  }
  const ms = (value) => `${Math.round(value)} ms`;
  console.log(
    `${what}: took ${ms(performance.now() - started)}; the slowest of ${waits.length} moves took ${ms(Math.max(...waits))}`,
  );
  return result;
}

const file = new Blob([['Quote,Author', ...rows].join('\n')]);
const preview = await during('Reading', async () =>
  (await server.asHost(teacher, '/quotations/preview', 'POST', file)).text(),
);
const { quotes } = JSON.parse(preview);
await during(`Saving ${quotes.length}`, () => server.asHost(teacher, '/quotations', 'PUT', { quotes }));
await during('Starting a round of 30', () => teacher.host('start-round'));
await cleanUp();
