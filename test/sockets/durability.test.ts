import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openSqlite } from '../../server/store/sqlite.ts';
import { tempFile, tempFolder } from '../support/folders.ts';
import { startServer } from '../support/process.ts';
import { openSchool } from '../support/school.ts';
import { waitFor } from '../support/waiting.ts';

const W = { type: 'letter', letter: 'w' };

test('one move sent twice rolls once, and so does a double tap', async () => {
  const school = await openSchool({ rolls: [700, 900] });
  const [aina] = await school.seatPair();
  const [message, secondTap] = [aina.message(W), aina.message(W)];
  const replies = await Promise.all([message, message, secondTap].map((one) => aina.send('move', one)));
  expect(replies).toMatchObject([{ ok: true }, { ok: true, table: replies[0].table }, { code: 'stale' }]);
  expect(aina.view.money).toEqual([1400, 0]);
  expect(school.random.rolled).toBe(1);
});

test("each of a sender's last 32 ids counts once, however many came before, and after a restart", async () => {
  const school = await openSchool({ rateLimit: false });
  let screen = await school.seat((await school.createRoom({ kind: 'duel', oneScreen: true })).code);
  const start = screen.table.version;
  // Counting down, each of the last ids is the end of an earlier one.
  const send = (at) =>
    screen.send('move', { ...screen.message({ type: 'solve', text: 'no' }), id: `${50 - at}` });
  for (let at = 0; at < 50; at++) {
    await send(at);
    if (at % 20 === 19) {
      await school.restart();
      screen = await school.reload(screen);
    }
    for (const again of [at, Math.max(0, at - 8), Math.max(0, at - 31)])
      expect(await send(again)).toMatchObject({ ok: true, table: { version: start + at + 1 } });
  }
});

test('a game goes on after a restart, even if its quotation has left the list', async () => {
  const school = await openSchool({ rolls: [700] });
  const [first] = await school.seatPair();
  const message = first.message(W);
  await first.send('move', message);
  await school.restart(['Something else']);

  const aina = await school.reload(first);
  expect(await aina.send('move', message)).toEqual({ ok: true, table: first.table });
  expect((await aina.solve('Knowledge is power.')).table.view.money).toEqual([2800, 0]);
});

test('after kill -9, every acknowledged move is there, and a move in flight counts once', async () => {
  const args = [
    '--data',
    tempFolder(),
    '--quotes',
    tempFile('q.txt', 'The quick brown fox jumps over the lazy dog'),
  ];
  let server = await startServer(args);
  const { code } = await server.createRoom({ kind: 'duel', oneScreen: true });
  const screen = await server.seat(code);
  const start = screen.table.version;
  const money = [0, 0];
  const tally = ({ table }) => {
    money[table.view.last.seat] += table.view.last.change;
  };

  for (const [acknowledged, inFlight] of ['tq', 'br', 'wf']) {
    tally(await screen.guess(acknowledged));
    const message = screen.message({ type: 'letter', letter: inFlight });
    screen.socket.emit('move', message, () => {});
    await server.stop('SIGKILL');
    const back = once(screen.socket, 'connect');
    server = await startServer([...args, '--port', server.port]);
    await waitFor('the screen to reconnect', back);
    expect((await screen.sync()).view.revealed).toContain(acknowledged.toUpperCase());
    tally(await screen.send('move', message));
  }
  expect(screen.table).toMatchObject({ version: start + 6, view: { revealed: [...'TQBRWF'], money } });
});

describe('when a write fails', () => {
  async function schoolWithFault() {
    const fault = { when: undefined };
    const wrapStore = (store) => ({
      load: (code) => store.load(code),
      versionOf: (code) => store.versionOf(code),
      bytesUsed: (kind) => store.bytesUsed(kind),
      countDay: (day) => store.countDay(day),
      removeIdle: (...terms) => store.removeIdle(...terms),
      async commit(commit) {
        const { when } = fault;
        fault.when = undefined;
        const outcome = when === 'before' ? undefined : await store.commit(commit);
        if (when) throw new Error('disk full');
        return outcome;
      },
    });
    return [await openSchool({ wrapStore }), fault];
  }

  test('the move is refused, no screen shows it, and it can be sent again', async () => {
    const [school, fault] = await schoolWithFault();
    const [aina, ben] = await school.seatPair();
    const message = aina.message(W);
    fault.when = 'before';
    expect(await aina.send('move', message)).toMatchObject({ code: 'unavailable' });
    expect((await ben.sync()).view.revealed).toEqual([]);
    expect((await aina.send('move', message)).table.view.money).toEqual([1000, 0]);
  });

  test('but had gone through, screens catch up by themselves and a resend pays once', async () => {
    const [school, fault] = await schoolWithFault();
    const [aina, ben] = await school.seatPair();
    const message = aina.message(W);
    fault.when = 'after';
    expect(await aina.send('move', message)).toMatchObject({ code: 'unavailable' });
    school.clock.advance(1000);
    await ben.until(() => ben.view.money[0] > 0);
    expect((await aina.send('move', message)).table).toMatchObject({
      version: ben.table.version,
      view: { money: [1000, 0] },
    });
  });
});

test('a write from an out-of-date cache is worked out again, and overwrites nothing', async () => {
  const folder = tempFolder();
  const openStore = () => openSqlite(folder);
  const [school, other] = [await openSchool({ openStore }), await openSchool({ openStore })];
  const [aina] = await school.seatPair();
  await (await other.connect(aina.code, aina.token)).guess('w');
  expect(await aina.guess('k')).toMatchObject({ code: 'stale' });
  expect(aina.view.revealed).toEqual(['W']);
});

test('tokens reach neither the disk nor the log', async () => {
  const school = await openSchool();
  const [aina, , { hostToken }] = await school.seatPair();
  await aina.guess('w');
  const kept = readdirSync(school.folder)
    .map((name) => readFileSync(join(school.folder, name), 'latin1'))
    .join();
  expect(kept).toContain('Aina');
  expect(school.logs.join()).toContain('/players');
  for (const token of [aina.token, hostToken]) expect(kept + school.logs.join()).not.toContain(token);
});
