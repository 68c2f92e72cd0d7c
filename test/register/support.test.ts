import fc from 'fast-check';
import { expect, test } from 'vitest';
import { builtInQuotations } from '../../server/content/built-in/quotations.ts';
import { pairUp } from '../../server/rooms/class/pairing.ts';
import { syncAll } from '../support/client.ts';
import { leaked } from '../support/leaks.ts';
import { registeredClass } from '../support/register.ts';
import { KNOWLEDGE, openSchool } from '../support/school.ts';

async function classOf(names, options) {
  const school = await openSchool({ rateLimit: false, ...options });
  const room = await registeredClass(school, names);
  const devices = [];
  for (const card of room.cards) devices.push(await room.tablet(card));
  const idOf = (name) => room.cards.find((card) => card.name === name).playerId;
  const help = (name, support) => room.teacher.host('support', { playerId: idOf(name), support });
  const pair = (one, other, keep) => room.teacher.host('pair', { playerIds: [idOf(one), idOf(other)], keep });
  return { school, ...room, devices, help, pair };
}

test('a table gets a saying for its weaker reader, and nobody else is told why', async () => {
  const { school, teacher, devices, help, playRound, json } = await classOf(['Aina', 'Ben'], {
    quotes: builtInQuotations(),
  });
  const projector = await school.connect(teacher.code, (await json('/projector')).token);
  await help('Aina', { level: 'easy', tilesOnly: true });
  await help('Aina', { noTimer: true, readAloud: true });
  await help('Ben', { level: 'hard' });
  for (let round = 0; round < 8; round++) await playRound();
  const book = await json('/book', 'GET', undefined, devices[1]);
  expect(book.map(({ card }) => builtInQuotations().find(({ text }) => text === card.text).level)).toEqual(
    Array(8).fill('easy'),
  );

  const [aina, ben] = await syncAll([...devices, projector]);
  expect(aina.room.class.readAloud).toBe(true);
  expect(
    leaked(['tilesOnly', 'noTimer', 'readAloud', 'support'], [...ben.frames, ...projector.frames]),
  ).toEqual([]);
});

test("in a teacher's own list, which has no levels, the weaker reader gets the shorter sayings", async () => {
  const long = 'A journey of a thousand miles begins beneath the feet of whoever sets out.';
  const { devices, help, playRound } = await classOf(['Aina'], { quotes: [long, 'Be kind.'] });
  await help('Aina', { level: 'easy' });
  for (let round = 0; round < 3; round++) await playRound();
  expect((await devices[0].sync()).room.class.me.totals).toMatchObject({ games: 3, quotations: 1 });
  expect(devices[0].view.quotation.text).toBe('Be kind.');
});

test('no timer holds for the whole table, from the moment that it is set', async () => {
  const { teacher, devices, help, pair } = await classOf(['Aina', 'Ben', 'Chen', 'Dev']);
  await pair('Aina', 'Ben', 'together');
  await teacher.host('settings', { settings: { turnSeconds: 20 } });
  await teacher.host('start-round');
  await help('Aina', { noTimer: true });
  expect((await syncAll(devices)).map(({ room }) => room.timeLeftMs)).toEqual([null, null, 20_000, 20_000]);
});

test('with tiles only, a child is never asked to type', async () => {
  const { teacher, devices, help, playRound } = await classOf(['Aina', 'Ben']);
  await help('Aina', { tilesOnly: true });
  await playRound();
  for (const child of devices) {
    await child.act('begin-bonus');
    await child.act('rebuild', { text: KNOWLEDGE.text });
  }
  await teacher.host('start-round', { game: 'remember' });
  expect((await syncAll(devices)).map(({ room }) => room.lesson.stage)).toEqual(['tiles', 'letters']);
});

test('pairs by level, a fixed pair and two kept apart hold round after round', async () => {
  const { teacher, help, pair, playRound } = await classOf(['Aina', 'Ben', 'Chen', 'Dev', 'Eva', 'Fay']);
  await pair('Aina', 'Chen', 'together');
  await pair('Aina', 'Ben', 'together');
  await pair('Chen', 'Dev', 'apart');
  for (let round = 0; round < 6; round++) {
    const tables = await playRound();
    expect(tables).toContain('Aina v Ben');
    expect(tables).not.toContain('Chen v Dev');
  }
  await pair('Aina', 'Ben', null);
  await teacher.host('settings', { settings: { pairing: 'level' } });
  for (const [name, level] of Object.entries({ Aina: 'easy', Fay: 'easy', Ben: 'hard', Chen: 'hard' }))
    await help(name, { level });
  for (let round = 0; round < 3; round++)
    expect(await playRound()).toEqual(['Aina v Fay', 'Ben v Chen', 'Dev v Eva']);
});

test('two who are kept apart never meet: not as the only two, a latecomer or on one tablet', async () => {
  const school = await openSchool();
  const { teacher, cards, tablet, tables, playRound, addTo } = await registeredClass(school, ['Aina', 'Ben']);
  await teacher.host('pair', { playerIds: cards.map(({ playerId }) => playerId), keep: 'apart' });
  const first = await tablet(cards[0]);
  await teacher.host('start-round');
  expect(await addTo(first, cards[1])).toMatchObject({ reason: 'notTogether' });
  await tablet(cards[1]);
  expect(await tables()).toEqual(['Aina v computer', 'Ben v computer']);
  await teacher.host('end-round');
  expect(await playRound()).toEqual(['Aina v computer', 'Ben v computer']);
});

test('whoever is kept apart, everyone is seated once, and never with them', () => {
  const feuds = fc.array(fc.tuple(fc.nat(11), fc.nat(11)), { maxLength: 30 });
  const holds = fc.property(feuds, fc.integer({ min: 1, max: 12 }), (apart, size) => {
    const enemiesOf = (at) => apart.flatMap(([a, b]) => (a === at ? `${b}` : b === at ? `${a}` : []));
    const pupils = Array.from({ length: size }, (_, at) => ({
      id: `${at}`,
      partners: [],
      starts: 0,
      level: at % 3,
      apart: enemiesOf(at),
    }));
    const pairs = pairUp(pupils);
    expect(pairs.flat().filter(Boolean).sort()).toEqual(pupils.map(({ id }) => id).sort());
    expect(pairs.filter(([a, b]) => enemiesOf(Number(a)).includes(b))).toEqual([]);
  });
  fc.assert(holds, { seed: 14, numRuns: 200 });
});
