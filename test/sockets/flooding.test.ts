import { statSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { DATABASE_FILE, openSqlite } from '../../server/store/sqlite.ts';
import { takingTurns } from '../../server/web/turns.ts';
import { LIMITS } from '../../shared/limits.ts';
import { afterTest, tempFolder } from '../support/folders.ts';
import { outcomesOf } from '../support/outcomes.ts';
import { openSchool } from '../support/school.ts';
import { nextEvent, PATIENCE_MS, waitFor } from '../support/waiting.ts';

/** A school, a class that nobody is connected to, and the size of each read of that class from the database. */
async function emptyClass(options = {}) {
  const sizes = [];
  const wrapStore = (store) => {
    const versionOf = store.versionOf.bind(store);
    vi.spyOn(store, 'versionOf').mockImplementation((wanted) => {
      if (wanted === code) sizes.push(0);
      return versionOf(wanted);
    });
    const load = store.load.bind(store);
    vi.spyOn(store, 'load').mockImplementation(async (wanted, since) => {
      const found = await load(wanted, since);
      if (wanted === code && found) sizes.push([...found.parts.values()].join('').length);
      return found;
    });
    return store;
  };
  const school = await openSchool({ wrapStore, ...options });
  const { code, hostToken: token } = await school.createRoom({ kind: 'class' });
  return { school, teacher: { code, token }, sizes };
}

test('a flooding connection is dropped and cannot come straight back, while its partner plays on', async () => {
  const heard = [];
  const meter = { message: (event, outcome) => heard.push(`${event} ${outcome}`), follow() {} };
  const school = await openSchool({ meter });
  const [aina, flooder] = await school.seatPair({ reconnection: false });
  heard.length = 0;
  const dropped = nextEvent(flooder.socket, 'disconnect', 'the flooder');
  for (let count = 0; count < 5000; count++) flooder.socket.emit('sync', {});
  expect((await aina.guess('w')).ok).toBe(true);
  expect((await dropped)[0]).toBe('transport close');
  await expect(school.connect(flooder.code, flooder.token)).rejects.toMatchObject({
    data: { reason: 'manyMessages' },
  });
  expect(new Set(heard)).toEqual(new Set(['move ok', 'sync ok', 'sync too-fast']));
  expect(heard.filter((one) => one === 'sync too-fast')).toHaveLength(200);
});

test.each([
  {
    unread: 'snapshots',
    event: 'message',
    harmless: LIMITS.unreadBytes,
    provoke: (socket) => socket.send('42["sync",{}]'),
  },
  {
    unread: 'answers to pings',
    event: 'pong',
    harmless: 50_000,
    provoke: (socket) => socket.ping('x'.repeat(125)),
  },
])('a connection that never reads its $unread is dropped', async ({ event, harmless, provoke }) => {
  const school = await openSchool({ rateLimit: false });
  const { code, teacher } = await school.openClass(0);
  const { token } = await school.join(code);
  const isHere = ({ room }) => room.dashboard.children.at(-1).presence === 'online';
  await teacher.host('start-round', { game: 'dungeon' });

  const socket = new WebSocket(
    `${school.url.replace('http', 'ws')}/socket.io/?room=${code}&EIO=4&transport=websocket`,
  );
  afterTest(() => socket.terminate());
  socket.on('error', () => {});
  await nextEvent(socket, 'open', 'the flooder');
  socket.send(`40${JSON.stringify({ token })}`);
  await expect
    .poll(async () => isHere(await teacher.sync()), {
      timeout: PATIENCE_MS,
      message: 'the flooder to be online',
    })
    .toBe(true);
  const flood = () => {
    // Unasked for, a pong still keeps the heartbeat from ending it.
    socket.send('3');
    // ws drops whoever sends over 60 pings at once, even if they do read.
    for (let count = 0; count < 50; count++) provoke(socket);
  };

  // While it reads, the same flood is answered, and it stays.
  let [bytes, read] = [0, 0];
  socket.on(event, ({ length }) => {
    bytes += length;
  });
  for (; read < 400 && bytes <= harmless; read++) {
    flood();
    // Messages are answered in order, so this one's answer comes last.
    const answered = new Promise((resolve) =>
      socket.on('message', function look(data) {
        if (!data.includes('431[')) return;
        socket.off('message', look);
        resolve();
      }),
    );
    socket.send('421["sync",{}]');
    await waitFor(`the answers to batch ${read}`, answered);
  }
  expect(bytes).toBeGreaterThan(harmless);
  expect(isHere(await teacher.sync())).toBe(true);

  socket.pause();
  let unread = 0;
  for (; (unread * bytes) / read < 16 * LIMITS.unreadBytes && isHere(await teacher.sync()); unread++) flood();
  expect(isHere(await teacher.sync())).toBe(false);
  expect(unread, 'batches before it was dropped').toBeGreaterThanOrEqual(read - 1);
  expect(school.logs.filter((line) => JSON.parse(line).level >= 50)).toEqual([]);
});

test('a flood of games stops at its share of the space, which leaves classes and games under way alone', async () => {
  const school = await openSchool({ megabytes: 2 });
  const [aina] = await school.seatPair();
  let reply = null;
  let games = 0;
  for (; games < 200 && !reply?.reason; games++) {
    const room = await school.createRoom({ kind: 'solo', game: 'dungeon' });
    reply = room.reason ? room : await school.join(room.code);
    if (games % 10 === 0) school.clock.advance(30_000);
  }
  expect(reply).toMatchObject({
    code: 'room-full',
    reason: 'noSpace',
    message: expect.stringContaining('2 MB'),
  });
  expect(games).toBeGreaterThan(10);
  expect((await aina.guess('w')).ok).toBe(true);
  const { teacher } = await school.openClass(2);
  expect(await teacher.host('start-round')).toEqual({ ok: true });

  const quotes = Array.from({ length: 20_000 }, (_, at) => ({ text: `Step ${at} is the one that counts.` }));
  expect(await (await school.asHost(teacher, '/quotations', 'PUT', { quotes })).json()).toMatchObject({
    reason: 'noSpace',
  });
  await school.stop();
  expect(statSync(join(school.folder, DATABASE_FILE)).size).toBeLessThan(2 * 1024 * 1024);
});

describe('requests from one address', () => {
  test('let a move in between them', async () => {
    const { school, teacher, sizes } = await emptyClass();
    const [aina] = await school.seatPair();
    const flood = connect(school.port, '127.0.0.1');
    afterTest(() => flood.destroy());
    let answers = '';
    flood.on('data', (text) => {
      answers += text;
    });
    flood.write(`GET /api/rooms/${teacher.code} HTTP/1.1\r\nHost: school\r\n\r\n`.repeat(1000));
    await nextEvent(flood, 'data', 'the flood');
    expect((await aina.guess('k')).ok).toBe(true);
    expect(sizes.length).toBeLessThan(1000);

    const statuses = () => answers.match(/HTTP\/1\.1 \d+/g);
    await expect
      .poll(statuses, { timeout: PATIENCE_MS, message: 'an answer to each request' })
      .toHaveLength(1000);
    expect(new Set(statuses())).toEqual(new Set(['HTTP/1.1 200']));
    expect(sizes.length).toBeGreaterThanOrEqual(1000);
  });

  test('go in order, and hold up no other address', async () => {
    const takeTurn = takingTurns(10);
    const started = [];
    const ask = (name) => takeTurn(name[0]).then(() => started.push(name));
    await Promise.all(['a1', 'a2', 'a3', 'b1'].map(ask));
    expect(started).toEqual(['a1', 'b1', 'a2', 'a3']);
  });

  test('are refused while its line is full, and no longer', async () => {
    const takeTurn = takingTurns(2);
    expect(await Promise.all([...'aaab'].map(takeTurn))).toEqual([
      undefined,
      undefined,
      {
        ok: false,
        code: 'too-fast',
        message: 'Slow down a little. The most is 2 requests at once.',
        reason: 'manyRequests',
        params: { most: 2 },
      },
      undefined,
    ]);
    expect(await takeTurn('a')).toBeUndefined();
  });
});

test.each([
  ['GET', '/quotations', undefined],
  ['PUT', '/quotations', { quotes: null }],
  ['POST', '/quotations/preview', new Blob(['Well begun is half done.'])],
])('a 21st %s of %s is refused, but not the report or another class', async (method, path, body) => {
  const { school, teacher } = await emptyClass();
  const replies = await Promise.all(
    Array.from({ length: 21 }, () => school.asHost(teacher, path, method, body)),
  );
  const bodies = await Promise.all(replies.map((reply) => reply.json()));
  const { ok = 0, manyFiles = 0, ...others } = outcomesOf(bodies);
  // Only so many of one class's files may wait to be read.
  expect(ok).toBeGreaterThanOrEqual(method === 'GET' ? 20 : LIMITS.waitingFiles);
  expect([ok + manyFiles, others]).toEqual([20, { manyLists: 1 }]);
  expect(bodies.find(({ reason }) => reason === 'manyLists').message).toContain(
    '20 list uploads and downloads',
  );
  expect((await school.asHost(teacher, '/report.csv')).status).toBe(200);
  const { code, hostToken: token } = await school.createRoom({ kind: 'class' });
  expect((await school.asHost({ code, token }, '/quotations')).status).toBe(200);
});

describe('a class that nobody is connected to', () => {
  const quotes = Array.from({ length: 500 }, (_, at) => ({ text: `Step ${at} is the one that counts.` }));
  async function withList() {
    const folder = tempFolder();
    const openStore = () => openSqlite(folder);
    const made = await emptyClass({ openStore });
    await made.school.asHost(made.teacher, '/quotations', 'PUT', { quotes });
    return { ...made, openStore };
  }

  test('has its list read again only once other rooms have taken its place', async () => {
    const { school, teacher, sizes } = await withList();
    await expect(school.connect(teacher.code, 'made up')).rejects.toMatchObject({
      data: { reason: 'noPlace' },
    });
    expect(sizes.at(-1)).toBe(0);
    for (let room = 0; room < 16; room++) await school.join((await school.createRoom()).code);
    await expect(school.connect(teacher.code, 'made up')).rejects.toMatchObject({
      data: { reason: 'noPlace' },
    });
    expect(sizes.at(-1)).toBeGreaterThan(JSON.stringify(quotes).length);
  });

  test('shows at once what another process has changed or deleted', async () => {
    const { school, teacher, openStore } = await withList();
    const other = await openSchool({ openStore });
    await other.asHost(teacher, '/quotations', 'PUT', { quotes: quotes.slice(0, 1) });
    expect((await (await school.asHost(teacher, '/quotations')).json()).chosen).toEqual(quotes.slice(0, 1));
    await other.asHost(teacher, '', 'DELETE');
    expect((await school.asHost(teacher, '/quotations')).status).toBe(404);
  });
});
