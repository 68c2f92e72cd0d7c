import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { builtInQuotations } from '../../server/content/built-in/quotations.ts';
import { syncAll } from '../support/client.ts';
import { outcomesOf } from '../support/outcomes.ts';
import { openSchool } from '../support/school.ts';

const DAY = 24 * 60 * 60 * 1000;
const many = (count, make) => Promise.all(Array.from({ length: count }, (_, at) => make(at)));
const onDisk = ({ folder }) =>
  readdirSync(folder)
    .map((name) => readFileSync(join(folder, name), 'latin1'))
    .join();

test('62 children join from one address at once, a third mistyping the code first', async () => {
  const school = await openSchool();
  const { code, teacher } = await school.openClass(0);
  await many(62, async (at) => {
    if (at % 3 === 0) expect((await school.join('ZZZZZZ')).status).toBe(404);
    await school.seat(code);
  });
  const { children } = (await teacher.sync()).room.dashboard;
  expect(children.filter(({ presence }) => presence === 'online')).toHaveLength(62);
  expect(new Set(children.map(({ name }) => name)).size).toBe(62);
});

test('a round started while ten are joining seats everyone', async () => {
  const school = await openSchool({ quotes: builtInQuotations() });
  const { code, teacher, children } = await school.openClass(4);
  const joining = many(10, () => school.seat(code));
  await teacher.until(() => teacher.room.dashboard.children.length > 4);
  await teacher.host('start-round');
  const everyone = await syncAll([...children, ...(await joining)]);
  expect(new Set(everyone.map(({ table }) => `${table.id} ${table.seat}`)).size).toBe(14);
  expect(new Set(everyone.map(({ table }) => table.id)).size).toBe(7);
});

test('a seat moves to a spare device with a code that works once, and the old token stops working', async () => {
  const school = await openSchool();
  const {
    code,
    teacher,
    children: [child],
  } = await school.openClass(1);
  await teacher.host('start-round');
  await (await child.sync()).guess('w');
  await teacher.host('settings', { settings: { locked: true } });
  await teacher.host('move-seat', { playerId: child.playerId });
  await child.until(() => child.removed);
  await expect(school.connect(code, child.token)).rejects.toMatchObject({ data: { code: 'forbidden' } });

  const { seatCode } = teacher.room.dashboard.children[0];
  const spare = await school.seat(code, { seatCode: seatCode.toLowerCase() });
  expect(spare).toMatchObject({ playerId: child.playerId, view: { money: [1000, 0] } });
  expect(await school.join(code, { seatCode })).toMatchObject({ status: 404 });
});

test("games go on with the teacher's tab closed, and reopening it restores control, after a restart too", async () => {
  const school = await openSchool();
  const {
    teacher,
    children: [child],
  } = await school.openClass(1);
  await teacher.host('start-round');
  teacher.close();
  await (await child.sync()).guess('w');
  await school.restart();
  const back = await school.reload(teacher);
  expect(back.room.dashboard.tables).toMatchObject([{ money: [1000, 0] }]);
  expect(await back.host('end-round')).toEqual({ ok: true });
});

test('in a flood the cap holds, one action removes the newcomers and locks the class, and seated children play on', async () => {
  const school = await openSchool();
  const { code, teacher, children } = await school.openClass(2);
  await teacher.host('start-round');
  const flood = await many(120, () => school.join(code));
  expect(flood.filter(({ status }) => status === 201)).toHaveLength(98);
  expect(outcomesOf(flood)).toEqual({ ok: 98, classFull: 22 });
  expect(flood.find(({ status }) => status !== 201)).toMatchObject({
    code: 'room-full',
    message: expect.stringContaining('100'),
  });

  await teacher.host('remove-newcomers');
  expect(teacher.room.dashboard.children.filter(({ removed }) => !removed)).toHaveLength(2);
  expect(teacher.room.dashboard.tables).toHaveLength(1);
  expect(await school.join(code)).toMatchObject({ code: 'room-locked' });
  const first = await school.reload(children[0]);
  await first.solve('Knowledge is power.');
  expect(await teacher.host('start-round')).toEqual({ ok: true });
});

test('a removal can be undone, with the game and the results intact', async () => {
  const school = await openSchool();
  const {
    code,
    teacher,
    children: [child],
  } = await school.openClass(1);
  for (const type of ['start-round', 'end-round', 'start-round']) await teacher.host(type);
  await (await child.sync()).guess('w');
  await teacher.host('remove', { playerIds: [child.playerId] });
  await expect(school.connect(code, child.token)).rejects.toMatchObject({
    data: { code: 'forbidden', mayReturn: true },
  });
  expect(await (await school.asHost(teacher, '/report.csv')).text()).not.toContain('Child 1');

  await teacher.host('restore', { playerIds: [child.playerId] });
  const back = await school.reload(child);
  expect(back.room.class.me.totals.games).toBe(1);
  expect((await back.guess('k')).table.view.money).toEqual([1500, 0]);
});

test('real names all get in, and a doubtful one is replaced until the teacher allows it', async () => {
  const school = await openSchool();
  const { code, teacher } = await school.openClass(0);
  const given = [];
  for (const name of ['Jo', 'Li', 'Cassie', 'Anushka', "Nur'ain", '李明', 'Sam', 'Sam'])
    given.push((await school.join(code, { name })).name);
  expect(given).toEqual(['Jo', 'Li', 'Cassie', 'Anushka', "Nur'ain", '李明', 'Sam', 'Sam 2']);

  const child = await school.seat(code, { name: 'Dick' });
  expect(child.room.class.me.name).toMatch(/^\w+ \w+$/);
  const { askedName } = (await teacher.sync()).room.dashboard.children.at(-1);
  await teacher.host('rename', { playerId: child.playerId, name: askedName });
  expect((await child.sync()).room.class.me.name).toBe('Dick');

  await teacher.host('settings', { settings: { names: 'generated' } });
  expect((await school.join(code, { name: 'Mei' })).name).toMatch(/^\w+ \w+$/);
  expect((await school.join(code, { name: 'Wise Owl' })).name).toMatch(/^Wise Owl/);
});

test('deleting a class leaves none of its names on the disk, and tells every screen', async () => {
  const school = await openSchool();
  const { code, teacher } = await school.openClass(0);
  const child = await school.seat(code, { name: 'Zubaidah' });
  for (const type of ['start-round', 'end-round']) await teacher.host(type);
  expect(onDisk(school)).toContain('Zubaidah');
  expect((await school.asHost(teacher, '', 'DELETE')).status).toBe(200);
  await child.until(() => child.removed);
  expect(onDisk(school)).not.toContain('Zubaidah');
  expect((await school.join(code)).status).toBe(404);
});

test('next week the same link and tokens open in the lobby, with the results kept', async () => {
  const school = await openSchool();
  const { teacher, children } = await school.openClass(1);
  for (const type of ['start-round', 'end-round']) await teacher.host(type);
  school.leave();
  await school.restart();
  school.clock.advance(7 * DAY);
  const child = await school.reload(children[0]);
  await child.until(() => child.room.seats.length === 0);
  expect(child.room.class.me.totals.games).toBe(1);
});

test("a teacher's password guards the making of classes alone, and cannot be guessed at speed", async () => {
  const school = await openSchool({ site: { teacherPassword: 'open sesame' } });
  const make = (password) => school.createRoom({ kind: 'class', password });
  expect(
    [await make(), await make('guess'), await make('open sesame'), await school.createRoom()].map(
      ({ status }) => status,
    ),
  ).toEqual([403, 403, 201, 201]);
  await many(19, () => make('guess'));
  expect((await make('guess')).status).toBe(429);
});
