// How long a game waits for the server while it reads big lists and proves stories.
import { setTimeout } from 'node:timers/promises';
import { cleanUp, tempFolder } from '../support/folders.ts';
import { startServer } from '../support/process.ts';
import { draftsOf, roomWith, tangledStory } from '../support/rooms.ts';

const server = await startServer(['--port', '0', '--data', tempFolder(), '--no-rate-limit']);
const screen = await server.seat((await server.createRoom({ kind: 'duel', oneScreen: true })).code);
const { teacher, children } = await server.openClass(30);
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
    const { ok, message } = await screen.solve('wrong');
    if (!ok) throw new Error(message);
    waits.push(performance.now() - sent);
  }
  const ms = (value) => `${Math.round(value)} ms`;
  console.log(
    `${what}: took ${ms(performance.now() - started)}; the slowest of ${waits.length} moves took ${ms(Math.max(...waits))}`,
  );
  return result;
}

await during('Nothing else', () => setTimeout(5000));
const file = new Blob([['Quote,Author', ...rows].join('\n')]);
const preview = await during('Reading', async () =>
  (await server.asHost(teacher, '/quotations/preview', 'POST', file)).text(),
);
const { quotes } = JSON.parse(preview);
await during(`Saving ${quotes.length}`, () => server.asHost(teacher, '/quotations', 'PUT', { quotes }));
await during('Starting a round of 30', () => teacher.host('start-round'));
await teacher.host('end-round');

const desk = draftsOf(server, teacher);
const jars = Array.from(
  { length: 9000 },
  (_, at) => `  examine jar ${at}: It holds a little dust, and no more.`,
);
const huge = `name: Huge\ndescription: Jars.\ncommands:\n${jars.join('\n')}\nescape:\n  leave: Out.`;
for (const [name, story] of Object.entries({ tangled: tangledStory(), huge })) {
  const { review } = await during(`Proving a ${name} story`, () => desk.upload(story));
  console.log(`  ${review.notes[0].text}`);
}
await teacher.host('start-round', { game: 'build' });
await during('Proving 20 forms from each of 30 children', () =>
  Promise.all(
    children.map(async (child) => {
      for (let edit = 0; edit < 20; edit++) await draftsOf(server, child).save(roomWith(`plum ${edit}`));
    }),
  ),
);
for (const { playerId } of children) await teacher.host('approve-room', { draft: playerId, revision: 20 });
const drafts = children.map(({ playerId }) => playerId);
await during('Stitching and dealing their dungeon', () => teacher.host('play-rooms', { drafts }));
console.log(`  It has ${(await children[0].sync()).view.rooms.length} rooms.`);
await cleanUp();
