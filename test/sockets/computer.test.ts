import { expect, test } from 'vitest';
import { openSchool } from '../support/school.ts';

async function soloGame(school, level) {
  const { code } = await school.createRoom({ kind: 'solo', game: 'quote', level });
  return school.seat(code);
}

async function computerMoves(school, child) {
  const { version } = child.table;
  school.clock.advance(4500);
  await child.until(() => child.table.version > version);
}

test('a solo game starts at once, and the computer waits long enough to be followed', async () => {
  const school = await openSchool();
  const child = await soloGame(school);
  const { table } = await child.guess('z');
  school.clock.advance(2000);
  expect(await child.guess('k')).toMatchObject({ code: 'not-your-turn' });
  school.clock.advance(500);
  await child.until(() => child.table.version > table.version);
  expect(child.view.last.seat).toBe(1);
});

test.each(['easy', 'medium', 'hard'])(
  'the %s computer finishes a game, and starts the rematch',
  async (level) => {
    const school = await openSchool();
    const child = await soloGame(school, level);
    for (let moves = 0; moves < 100 && !child.view.result; moves++) {
      await (child.view.turn === 0 ? child.guess('z') : computerMoves(school, child));
    }
    expect(child.view.result).toEqual({ winner: 1 });
    await child.act('rematch');
    await computerMoves(school, child);
    expect(child.view.last.seat).toBe(1);
  },
);

test("the computer's move is not lost in a restart", async () => {
  const school = await openSchool();
  let child = await soloGame(school);
  await child.guess('z');
  await school.restart();
  child = await school.reload(child);
  await computerMoves(school, child);
  expect(child.view.last.seat).toBe(1);
});

test('the computer can stand in for a friend who has been gone 20 s, who can take the seat back', async () => {
  const school = await openSchool();
  let [aina, ben] = await school.seatPair();
  await aina.guess('z');
  expect(await aina.act('seat-computer')).toMatchObject({ code: 'not-now' });

  ben.close();
  await aina.until(() => aina.room.seats[1].player.presence === 'offline');
  school.clock.advance(19_999);
  expect(await aina.act('seat-computer')).toMatchObject({ code: 'not-now' });
  school.clock.advance(1);
  await aina.until(() => aina.room.seats[1].player.presence === 'away');
  expect((await school.join(aina.code)).role).toBe('watcher');

  await aina.act('give-up');
  expect(await aina.act('seat-computer')).toEqual({ ok: true });
  expect(aina.view.result).toBeNull();
  await computerMoves(school, aina);
  if (aina.view.turn === 0) await aina.guess('z');

  ben = await school.reload(ben);
  expect(await ben.guess('z')).toMatchObject({ code: 'not-now' });
  await ben.act('take-seat-back');
  const { version } = ben.table;
  school.clock.advance(60_000);
  expect((await ben.guess('z')).table.version).toBe(version + 1);
});

test('a friend who never comes back after a restart counts as away too', async () => {
  const school = await openSchool();
  const [first, ben] = await school.seatPair();
  ben.close();
  await school.restart();
  const aina = await school.reload(first);
  school.clock.advance(20_000);
  expect(await aina.act('seat-computer', { level: 'hard' })).toEqual({ ok: true });
});
