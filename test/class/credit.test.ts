import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { seeded } from '../support/chance.ts';
import { syncAll } from '../support/client.ts';
import { openSchool } from '../support/school.ts';

const PANGRAM = 'The quick brown fox jumps over the lazy dog';

async function reportOf(school, teacher) {
  const rows = parse(await (await school.asHost(teacher, '/report.csv')).text(), {
    bom: true,
    columns: true,
  });
  return Object.fromEntries(rows.map((row) => [row.Name, [row.Games, row.Wins, row.Money].map(Number)]));
}

async function leave(teacher, child) {
  child.close();
  const isGone = ({ room }) =>
    room.dashboard.children.find(({ id }) => id === child.playerId).presence !== 'online';
  await expect
    .poll(async () => isGone(await teacher.sync()), {
      interval: 2,
      timeout: 20_000,
      message: 'the child to go offline',
    })
    .toBe(true);
}

async function pair(options) {
  const school = await openSchool({ quotes: [PANGRAM], ...options });
  const { teacher, children, code } = await school.openClass(2);
  await teacher.host('start-round');
  await syncAll(children);
  return { school, teacher, code, first: children[0], second: children[1] };
}

test("the computer's money and win go to nobody, even once the partner has left too", async () => {
  const { school, teacher, first, second } = await pair();
  await leave(teacher, first);
  school.clock.advance(20_000);
  await second.until(() => second.room.seats[0].computer);
  school.clock.advance(2500);
  await second.until(() => second.view.money[0] > 0);
  await leave(teacher, second);
  await teacher.host('pause');
  school.clock.advance(20_000);
  await teacher.host('end-round');
  expect(await reportOf(school, teacher)).toEqual({ 'Child 1': [1, 0, 0], 'Child 2': [1, 0, 0] });
  expect((await school.reload(first)).table.finish).toMatchObject({
    winners: [{ player: null, computer: 'easy' }],
  });
});

test("a latecomer has none of the computer's money, nor the hints from before", async () => {
  const school = await openSchool({ quotes: [`${PANGRAM.replace('z', 's')}`] });
  const { teacher, children, code } = await school.openClass(1);
  await teacher.host('start-round');
  const child = await children[0].sync();
  await teacher.host('give-hint', { table: child.table.id });
  await (await child.sync()).guess('z');
  school.clock.advance(2500);
  await child.until(() => child.view.money[1] > 0);
  const late = await school.seat(code, { name: 'Late' });
  expect(late.table).toMatchObject({ id: child.table.id, lastBy: { player: null, computer: 'easy' } });
  await late.solve(PANGRAM.replace('z', 's'));
  expect(late.table.finish).toMatchObject({
    seats: [{ earned: 0 }, { earned: 0 }],
    winners: [{ computer: 'easy' }],
  });
  expect(await (await school.asHost(teacher, '/report.csv')).text()).toContain(
    'Child 1,1,0,0,1,0,1,0,0,1,0,0,0\r\nLate,1,0,0,1,0,0,',
  );
});

test('a removed child is waited for, so that putting them back undoes it all', async () => {
  const { school, teacher, first, second } = await pair();
  const before = first.table;
  await teacher.host('remove', { playerIds: [first.playerId] });
  await leave(teacher, first);
  school.clock.advance(19_000);
  await teacher.host('restore', { playerIds: [first.playerId] });
  const back = await school.reload(first);
  expect(back.table).toEqual(before);

  await teacher.host('remove', { playerIds: [first.playerId] });
  await leave(teacher, back);
  school.clock.advance(20_000);
  await second.until(() => second.room.seats[0].computer);
});

test('a finished game keeps its winner after their seat is freed, and the next child gets none of it', async () => {
  const school = await openSchool();
  const [aina, ben, { code, hostToken }] = await school.seatPair();
  await aina.guess('w');
  await aina.solve('Knowledge is power.');
  await (await school.connect(code, hostToken)).host('free-seat', { playerId: aina.playerId });
  const chen = await school.seat(code, { name: 'Chen' });
  const asAina = { player: { name: 'Aina' } };
  expect(chen.table).toMatchObject({
    lastBy: asAina,
    finish: { seats: [asAina, {}], winners: [asAina], yours: false },
  });
  expect((await ben.sync()).table.finish.yours).toBe(true);
  expect(await chen.act('begin-bonus')).toMatchObject({ code: 'not-now' });
  expect(await (await school.asHost(chen, '/book')).json()).toEqual([]);
});

test('after a restart, nobody is on the projector until they have connected', async () => {
  const { school, teacher, code, first } = await pair();
  const { token } = await (await school.asHost(teacher, '/projector')).json();
  school.leave();
  await school.restart();
  const projector = await school.connect(code, token);
  expect(projector.room.projection.children).toEqual([]);
  await school.reload(first);
  expect((await projector.sync()).room.projection.children).toMatchObject([{ name: 'Child 1' }]);
});

// The ledger knows only what the test did, and the board's `last` event after each step.
test.each([1, 2, 3, 4, 5, 6])(
  'the report matches a ledger through drop-outs, latecomers and removals (seed %i)',
  async (seed) => {
    const random = seeded(seed);
    const school = await openSchool({
      quotes: [`${PANGRAM} again`.replace('z', 's'), 'Walk far and rest often'],
      random: seeded(seed + 100),
      rateLimit: false,
    });
    const { teacher, children: first, code } = await school.openClass(3);
    const children = first.map((client, at) => ({
      client,
      id: client.playerId,
      name: `Child ${at + 1}`,
      here: true,
    }));
    const ledger = {};
    const seen = new Set();

    for (let round = 0; round < 3; round++) {
      for (const child of children.filter(({ here, removed }) => !here && !removed))
        Object.assign(child, { client: await school.reload(child.client), here: true });
      if (!(await teacher.host('start-round')).ok) continue;
      const games = new Map();

      /** Books whatever has happened at each table since the last look. `mover` made it, or else the computer. */
      async function look(mover) {
        for (const { id } of (await teacher.sync()).room.dashboard.tables)
          games.set(id, games.get(id) ?? { purses: {}, sitters: [] });
        for (const [id, game] of games) {
          await teacher.send('watch', { table: id });
          const {
            table: { version, view },
            seats,
          } = teacher.room;
          if (game.over) continue;
          for (const [seat, { player }] of seats.entries()) game.sitters[seat] ??= player?.id;
          const { last } = view;
          if (mover && game.version !== version && game.sitters[last.seat] === mover) {
            const purse = game.purses[mover] ?? 0;
            const rolled = last.roll === 'bankrupt' ? 0 : purse + (last.roll * last.count || 0);
            game.purses[mover] =
              { rolled, bought: Math.max(0, purse - 200 * last.count), solved: 2 * purse }[last.type] ??
              purse;
          }
          game.version = version;
          game.over = view.result !== null;
          for (const [seat, id] of game.over ? game.sitters.entries() : []) {
            const purse = game.purses[id] ?? 0;
            const won = view.result.winner === seat && purse > view.money[1 - seat];
            const [played, wins, money] = ledger[id] ?? [0, 0, 0];
            ledger[id] = [played + 1, wins + Number(won), money + purse];
            if (id && purse !== view.money[seat]) seen.add('a seat with money that is not its own');
          }
        }
      }

      await look();
      for (let step = 0; step < 45; step++) {
        const child = random.pick(children);
        const kind = random.pick([
          'move',
          'move',
          'move',
          'move',
          'wait',
          'wait',
          'wait',
          'drop',
          'remove',
          'late',
        ]);
        if (kind === 'move' && child.here) {
          const { table } = await child.client.sync();
          if (!table) continue;
          const { answer } = await teacher.host('peek', { table: table.id });
          await (step % 11 === 10
            ? child.client.solve(answer ?? 'no')
            : child.client.guess(random.pick([...'tnrsfwlkdzzaeo'])));
        } else if (kind === 'wait') {
          school.clock.advance(20_000);
        } else if (kind === 'late' && children.length < 6) {
          const name = `Child ${children.length + 1}`;
          const client = await school.seat(code, { name });
          children.push({ client, id: client.playerId, name, here: true });
        } else if (kind === 'drop' || kind === 'remove') {
          if (child.removed) await teacher.host('restore', { playerIds: [child.id] });
          child.removed = child.here && kind === 'remove';
          if (child.removed) await teacher.host('remove', { playerIds: [child.id] });
          if (child.here) await leave(teacher, child.client);
          else child.client = await school.reload(child.client);
          child.here = !child.here;
        }
        await look(kind === 'move' ? child.id : undefined);
      }
      await teacher.host('end-round');
      await look();
    }
    await teacher.host('restore', { playerIds: children.map(({ id }) => id) });
    expect(await reportOf(school, teacher)).toEqual(
      Object.fromEntries(children.map(({ id, name }) => [name, ledger[id] ?? [0, 0, 0]])),
    );
    expect(seen.size).toBe(1);
  },
);
