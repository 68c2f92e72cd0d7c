import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { outcomesOf } from '../support/outcomes.ts';
import { openSchool } from '../support/school.ts';
import { nextEvent } from '../support/waiting.ts';

const K = { type: 'letter', letter: 'k' };

describe('a socket message', () => {
  test.each([
    ['null', () => null, 'invalid-input'],
    ['a string', () => 'k', 'invalid-input'],
    ['bytes', () => Buffer.from('k'), 'invalid-input'],
    ['no id', (good) => ({ ...good, id: undefined }), 'invalid-input'],
    ['a long id', (good) => ({ ...good, id: 'x'.repeat(65) }), 'invalid-input'],
    ['a boolean version', (good) => ({ ...good, seen: true }), 'invalid-input'],
    ['an unknown move', (good) => ({ ...good, move: { type: 'cheat' } }), 'invalid-input'],
    ['two letters', (good) => ({ ...good, move: { type: 'letter', letter: 'kn' } }), 'invalid-input'],
    ['a control character', (good) => ({ ...good, move: { type: 'solve', text: 'a\0b' } }), 'invalid-input'],
    [
      'a long answer',
      (good) => ({ ...good, move: { type: 'solve', text: 'a'.repeat(15_000) } }),
      'invalid-input',
    ],
    ['an old version', (good) => ({ ...good, seen: good.seen - 1 }), 'stale'],
    ['a future version', (good) => ({ ...good, seen: good.seen + 1 }), 'stale'],
    ['another table', (good) => ({ ...good, table: '__proto__' }), 'stale'],
  ])('with %s is refused and changes nothing', async (_, spoil, code) => {
    const school = await openSchool();
    const [aina] = await school.seatPair();
    const before = aina.table;
    const { params: _values, ...refusal } = await aina.send('move', spoil(aina.message(K)));
    expect(refusal).toEqual({
      ok: false,
      code,
      message: expect.stringMatching(/\w \w.*\.$/),
      reason: expect.any(String),
    });
    expect((await aina.sync()).table).toEqual(before);
  });

  test('out of turn is refused', async () => {
    const [, ben] = await (await openSchool()).seatPair();
    expect(await ben.guess('k')).toMatchObject({ code: 'not-your-turn' });
  });

  test('with no callback is played, and its sender is sent the table', async () => {
    const [aina] = await (await openSchool()).seatPair();
    aina.socket.emit('move');
    aina.socket.emit('move', aina.message(K));
    await aina.until(() => aina.view.money[0] > 0);
    expect(aina.view.money).toEqual([500, 0]);
  });

  test('of any shape, under any name, is refused without harm', async () => {
    const school = await openSchool({ rateLimit: false });
    const [aina] = await school.seatPair();
    const before = aina.table;
    const junk = fc.jsonValue({ maxDepth: 2 });
    const payload = fc.oneof(
      junk,
      fc.record({ id: fc.constant('id'), table: junk, seen: junk, move: junk, action: junk, command: junk }),
    );
    const event = fc.constantFrom('move', 'action', 'host', 'table', 'constructor', 'error', 7);
    for (const [name, message] of fc.sample(fc.tuple(event, payload), { seed: 7, numRuns: 400 })) {
      expect(await aina.send(name, message)).toMatchObject({ ok: false, code: 'invalid-input' });
    }
    expect((await aina.sync()).table).toEqual(before);
    expect(school.logs.filter((line) => JSON.parse(line).level >= 50)).toEqual([]);
  });

  test('past 16 KiB closes that connection alone', async () => {
    const [aina, ben] = await (await openSchool()).seatPair();
    ben.socket.emit('move', 'x'.repeat(17_000));
    await nextEvent(ben.socket, 'disconnect', 'the sender');
    expect((await aina.guess('k')).ok).toBe(true);
  });

  test('too many slow down their sender, and nobody else at that address', async () => {
    const [aina, ben] = await (await openSchool()).seatPair();
    const replies = await Promise.all(Array.from({ length: 250 }, () => ben.guess('k')));
    const { notYourTurn, manyMessages } = outcomesOf(replies);
    // Connecting has spent a few of his hundred.
    expect(notYourTurn).toBeGreaterThan(90);
    expect([notYourTurn <= 100, notYourTurn + manyMessages]).toEqual([true, 250]);
    expect(replies.find(({ code }) => code === 'too-fast').message).toContain('100 moves in 10 seconds');
    expect((await aina.guess('k')).ok).toBe(true);
  });
});

describe('a connection', () => {
  test.each([undefined, 7, {}, 'wrong'])('with the token %j is turned away', async (token) => {
    const school = await openSchool();
    const { code } = await school.createRoom();
    await expect(school.connect(code, token)).rejects.toMatchObject({ data: { code: 'forbidden' } });
  });

  test("from another site's page is turned away", async () => {
    const school = await openSchool();
    const { code, hostToken } = await school.createRoom();
    const from = (origin) =>
      school.connect(code, hostToken, { extraHeaders: { origin }, reconnection: false });
    await expect(from('http://elsewhere.test')).rejects.toThrow('websocket error');
    expect((await from(school.url)).room.code).toBe(code);
  });
});

describe('a request', () => {
  test.each([
    ['/api/rooms', '{"kind":"party"}', 400],
    ['/api/rooms', '{"kind":"solo"}', 400],
    ['/api/rooms', '{oops', 400],
    ['/api/rooms', 'null', 400],
    ['/api/rooms', `"${'x'.repeat(20_000)}"`, 413],
    ['/api/rooms/ZZZZZZ/players', '{}', 404],
    ['/api/rooms/%00/players', '{}', 404],
    ['/api/rooms/%zz/players', '{}', 400],
    ['/api/nothing', '{}', 404],
  ])('to %s (%#) gets a code and a sentence', async (path, body, status) => {
    const school = await openSchool();
    const response = await fetch(school.url + path, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body,
    });
    expect(response.status).toBe(status);
    const { params: _values, ...refusal } = await response.json();
    expect(refusal).toEqual({
      code: expect.any(String),
      reason: expect.any(String),
      message: expect.stringMatching(/\.$/),
    });
  });

  test.each([
    ['x'.repeat(24), { status: 201, name: 'x'.repeat(24) }],
    ['😀'.repeat(24), { status: 201 }],
    ['  Nur’ain   李明 ', { name: 'Nur’ain 李明' }],
    [' \u200b ', { name: expect.stringMatching(/^\w+ \w+$/) }],
    ['x'.repeat(25), { status: 400, message: 'A name can have up to 24 characters.' }],
    ['a\u0007b', { status: 400 }],
    ['\ud800', { status: 400 }],
    [true, { status: 400 }],
  ])('to join as %j', async (name, outcome) => {
    const school = await openSchool();
    expect(await school.join((await school.createRoom()).code, { name })).toMatchObject(outcome);
  });

  test('to join needs no body', async () => {
    const school = await openSchool();
    const { code } = await school.createRoom();
    expect((await fetch(`${school.url}/api/rooms/${code}/players`, { method: 'POST' })).status).toBe(201);
  });

  test('to join a finished game says so', async () => {
    const school = await openSchool();
    const [aina, , { code }] = await school.seatPair();
    await aina.solve('Knowledge is power.');
    expect(await school.join(code)).toMatchObject({ status: 410, code: 'room-finished' });
  });

  test('to be the 101st watcher names the limit', async () => {
    const school = await openSchool();
    const { code } = await school.createRoom();
    const joined = await Promise.all(Array.from({ length: 102 }, () => school.join(code)));
    expect(joined.filter(({ status }) => status !== 201)).toEqual([]);
    expect(await school.join(code)).toMatchObject({ status: 409, message: expect.stringContaining('100') });
  });
});

test('a message that was held up on its way changes nothing, whatever it asks for', async () => {
  const school = await openSchool();
  const connectedAt = Date.now();
  const [aina, , { code, hostToken }] = await school.seatPair();
  const host = await school.connect(code, hostToken);
  const guess = aina.message({ type: 'letter', letter: 'w' });
  const messages = [
    [aina, 'move', guess],
    [aina, 'action', { id: 'a', action: { type: 'give-up' } }],
    [host, 'host', { id: 'b', command: { type: 'pause' } }],
  ];
  const before = [aina.table, aina.room];
  for (const [sender, event, message] of messages) {
    expect(await sender.send(event, { ...message, sentAt: -4001 })).toMatchObject({ code: 'too-late' });
    const slow = { ...message, sentAt: -9001, within: 9000 };
    expect(await sender.send(event, slow)).toMatchObject({ code: 'too-late' });
  }
  await aina.sync();
  expect([aina.table, aina.room]).toEqual(before);

  for (const [sender, event, message] of messages) {
    expect((await sender.send(event, { ...message, sentAt: Date.now() - connectedAt })).ok).toBe(true);
  }
});
