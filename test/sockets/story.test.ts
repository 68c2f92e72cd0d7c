import { expect, onTestFinished, test, vi } from 'vitest';
import { builtInStories } from '../../server/content/built-in/stories.ts';
import { readStory } from '../../server/content/stories/read.ts';
import { GAMES } from '../../server/games/catalogue.ts';
import { assetTexts, leaked } from '../support/leaks.ts';
import { openSchool } from '../support/school.ts';
import { ATTIC } from '../support/story.ts';

const offering = (source) => [{ id: 'test', game: 'escape', stars: 1, story: readStory(source) }];
const type = (child, text) => child.move({ type: 'command', text });

async function solo(school, request = { game: 'escape' }) {
  return school.seat((await school.createRoom({ kind: 'solo', ...request })).code);
}

test.each([
  [{ game: 'escape' }, 'bakery'],
  [{ game: 'escape', story: 'cabin' }, 'cabin'],
  [{ game: 'dungeon' }, 'cellar'],
])('a solo room for %j starts at once', async (request, picture) => {
  const child = await solo(await openSchool(), request);
  expect(child.table).toMatchObject({ game: request.game, seat: 0, view: { picture, result: null } });
});

test('a story that is not there, or a move from another game, is refused', async () => {
  const school = await openSchool();
  expect(await school.createRoom({ kind: 'solo', game: 'escape', story: 'castle' })).toMatchObject({
    status: 404,
  });
  const child = await solo(school);
  const [aina] = await school.seatPair();
  const replies = [
    await child.guess('k'),
    await type(child, ' '),
    await type(child, 'x'.repeat(201)),
    await type(aina, 'look'),
  ];
  expect(replies.map(({ code }) => code)).toEqual(Array(4).fill('invalid-input'));
  expect((await type(child, 'x'.repeat(200))).table.view.commandsUsed).toBe(1);
});

test('a story resumes after a restart, undo included, even if it has been edited since', async () => {
  const written = [];
  const wrapStore = (store) => ({
    load: (code) => store.load(code),
    versionOf: (code) => store.versionOf(code),
    bytesUsed: (kind) => store.bytesUsed(kind),
    countDay: (day) => store.countDay(day),
    removeIdle: (...terms) => store.removeIdle(...terms),
    commit(commit) {
      written.push([...commit.parts.values()].join());
      return store.commit(commit);
    },
  });
  const school = await openSchool({ stories: offering(ATTIC), wrapStore });
  let child = await solo(school);
  const message = child.message({ type: 'command', text: 'x trunk' });
  const { table } = await child.send('move', message);
  expect(written.map((text) => text.includes('The hatch flies open!'))).toEqual([false, true, false]);

  await school.stop();
  child = await (await openSchool({ folder: school.folder })).reload(child);
  expect(await child.send('move', message)).toEqual({ ok: true, table });
  for (const text of ['undo', 'x trunk', 'hint', 'ring bell']) await type(child, text);
  expect(child.view).toMatchObject({ result: { escaped: true }, commandsUsed: 5, hintsUsed: 1 });
  expect(await type(child, 'look')).toMatchObject({ code: 'game-over' });
});

const VAULT = `name: Vault
codes:
  pin: 7310597-7310597
description: You see a poster and a keypad.
commands:
  examine poster: It says {pin}, and wibbleflop.
  examine keypad: It waits.
secrets:
  say wibbleflop: A drawer opens.
escape:
  enter {pin} in keypad | juggle pineapples: Freedom at last!
`;
const SECRETS = ['7310597', 'wibbleflop', 'juggle', 'Freedom at last', 'drawer opens'];

async function overhear() {
  const school = await openSchool({ stories: offering(VAULT) });
  const child = await solo(school);
  for (const text of [
    'help',
    'commands',
    'map',
    'x keypad',
    'enter 7310598',
    'say wibbleflip',
    'jugle',
    'hint',
    'hint',
  ])
    await type(child, text);
  await school.restart();
  const pages = ['/api/stories', `/api/rooms/${child.code}`].map(async (path) =>
    (await fetch(school.url + path)).text(),
  );
  return [child.frames, (await school.reload(child)).frames, ...(await Promise.all(pages))];
}

test('no frame or reply holds a code, a secret command or an unread reply', async () => {
  expect(leaked(SECRETS, await overhear())).toEqual([]);
});

test('that scan catches a leak planted in the view', async () => {
  const { view } = GAMES.escape;
  const spy = vi
    .spyOn(GAMES.escape, 'view')
    .mockImplementation((game) => ({ ...view(game), story: game.pinned }));
  onTestFinished(() => spy.mockRestore());
  expect(leaked(SECRETS, await overhear())).toEqual(SECRETS);
});

test("no asset holds a built-in story's replies or secret actions", async () => {
  const commands = builtInStories().flatMap(({ story }) => story.scenes.flatMap((scene) => scene.commands));
  const replies = commands
    .flatMap(({ rules }) => rules.map(({ say }) => say))
    .filter((say) => say.length > 20);
  const actions = commands.filter(({ section }) => section === 'escape').map(({ phrasings }) => phrasings[0]);
  expect(replies.length).toBeGreaterThan(100);
  expect(leaked([...replies, ...actions], assetTexts((await openSchool()).assets))).toEqual([]);
});
