import { once } from 'node:events';
import { connect } from 'node:net';
import { describe, expect, test, vi } from 'vitest';
import { openSqlite } from '../../server/store/sqlite.ts';
import { takingTurns } from '../../server/web/turns.ts';
import { afterTest, tempFolder } from '../support/folders.ts';
import { openSchool } from '../support/school.ts';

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

describe('requests from one address', () => {
  test('let a move in between them', async () => {
    const { school, teacher, sizes } = await emptyClass();
    const [aina] = await school.seatPair();
    const flood = connect(school.port, '127.0.0.1');
    afterTest(() => flood.destroy());
    flood.write(`GET /api/rooms/${teacher.code} HTTP/1.1\r\nHost: school\r\n\r\n`.repeat(1000));
    await once(flood, 'data');
    expect((await aina.guess('k')).ok).toBe(true);
    expect(sizes.length).toBeLessThan(1000);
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
  const messages = await Promise.all(replies.map(async (reply) => (await reply.json()).message));
  expect(messages.filter((message) => message?.includes('20 list uploads and downloads'))).toHaveLength(1);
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
    await expect(school.connect(teacher.code, 'made up')).rejects.toThrow();
    expect(sizes.at(-1)).toBe(0);
    for (let room = 0; room < 16; room++) await school.join((await school.createRoom()).code);
    await expect(school.connect(teacher.code, 'made up')).rejects.toThrow();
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
