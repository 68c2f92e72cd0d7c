import { expect, test } from 'vitest';
import { openSchool } from '../support/school.ts';

const DAY = 24 * 60 * 60 * 1000;
const YEARS = 730 * DAY;

async function schoolWithRooms(options) {
  const school = await openSchool(options);
  const rooms = [await school.createRoom(), await school.createRoom({ kind: 'class' })];
  const found = () =>
    Promise.all(rooms.map(async ({ code }) => (await fetch(`${school.url}/api/rooms/${code}`)).ok));
  async function startAfter(ms) {
    await school.stop();
    school.clock.setBy(ms);
    await school.start();
    return found();
  }
  return { school, rooms, found, startAfter };
}

test('an unused room goes after its days and the days of grace, and a change starts the count again', async () => {
  const { school, rooms, startAfter } = await schoolWithRooms({ keepDays: { games: 2, classes: 5 } });
  const seen = [];
  for (let day = 1; day <= 11; day++) {
    seen.push(await startAfter(DAY));
    if (day === 2) await school.join(rooms[1].code);
  }
  expect([0, 1].map((room) => seen.findIndex((found) => !found[room]) + 1)).toEqual([6, 11]);
});

test('a server that is left running counts the days too', async () => {
  const { school, found } = await schoolWithRooms();
  const after = async (days) => {
    for (let day = 0; day < days; day++) {
      school.clock.advance(DAY);
      await found();
    }
    return found();
  };
  expect([await after(33), await after(1)]).toEqual([
    [true, true],
    [false, true],
  ]);
});

test.each([
  ['one start two years ahead', [YEARS, -YEARS, DAY]],
  ['a lesson two years behind', [YEARS, DAY]],
  [
    'a flat battery, wrong at every other start',
    Array.from({ length: 12 }, (_, at) => (at % 2 ? YEARS : -YEARS)),
  ],
])('%s deletes nothing, however short the keeping', async (_, changes) => {
  const { startAfter } = await schoolWithRooms({ keepDays: { games: 1, classes: 1 } });
  for (const change of changes) expect(await startAfter(change)).toEqual([true, true]);
});

test.each([60_000, 40 * DAY, YEARS])(
  'the computer plays on when the clock is set back by %i ms',
  async (ms) => {
    const school = await openSchool();
    let child = await school.seat((await school.createRoom({ kind: 'solo', game: 'quote' })).code);
    await child.guess('z');
    school.clock.setBy(-ms);
    school.clock.advance(2500);
    await child.until(() => child.view.last.seat === 1);

    if (child.view.turn === 0) await child.guess('z');
    const { version } = child.table;
    await school.stop();
    school.clock.setBy(-ms);
    await school.start();
    child = await school.reload(child);
    school.clock.advance(4500);
    await child.until(() => child.table.version > version);
    expect(school.clock.longestWait).toBe(DAY);
  },
);

test('a turn is neither lost nor endless when the clock is set back', async () => {
  const school = await openSchool();
  const { teacher, children } = await school.openClass(2);
  await teacher.host('settings', { settings: { turnSeconds: 30 } });
  await teacher.host('start-round');
  school.clock.setBy(-YEARS);
  const child = await children[0].sync();
  expect(child.table.timeLeftMs).toBe(30_000);
  expect((await teacher.sync()).room.dashboard.tables[0].idleMs).toBe(0);
  school.clock.advance(30_000);
  expect((await child.sync()).view.turn).toBe(0);
  school.clock.advance(30_000);
  await child.until(() => child.view.turn === 1);
});
