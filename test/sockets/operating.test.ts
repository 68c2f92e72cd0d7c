import { expect, test, vi } from 'vitest';
import { GAMES } from '../../server/games/catalogue.ts';
import { rateLimits } from '../../server/web/rate-limits.ts';
import { LIMITS } from '../../shared/limits.ts';
import { syncAll } from '../support/client.ts';
import { afterTest, tempFolder } from '../support/folders.ts';
import { startServer } from '../support/process.ts';
import { openSchool } from '../support/school.ts';

test('one token can be open in only so many tabs', async () => {
  const school = await openSchool();
  const [aina] = await school.seatPair();
  for (let tabs = 1; tabs < LIMITS.screens; tabs++) await school.connect(aina.code, aina.token);
  await expect(school.connect(aina.code, aina.token)).rejects.toThrow('20 tabs');
});

test.each([
  [undefined, 429],
  ['127.0.0.1', 403],
])(
  'with the trusted proxy %s, a second forwarded address gets %i after the first is blocked',
  async (trustProxy, status) => {
    const school = await openSchool({ site: { trustProxy, teacherPassword: 'right' } });
    const guess = async (address) => {
      const headers = { 'content-type': 'application/json', 'x-forwarded-for': address };
      return (
        await fetch(`${school.url}/api/rooms`, {
          method: 'POST',
          headers,
          body: '{"kind":"class","password":"wrong"}',
        })
      ).status;
    };
    for (let count = 0; count < 20; count++) await guess('192.0.2.1');
    expect([await guess('192.0.2.1'), await guess('192.0.2.2')]).toEqual([429, status]);
  },
);

test('metrics are on a port of their own, and count moves, refusals, rooms and screens', async () => {
  const server = await startServer(['--port', '0', '--data', tempFolder(), '--metrics-port', '0']);
  const [aina, ben] = await server.seatPair();
  await ben.solve('not my turn');
  await aina.solve('no');
  const [address] = /http:\/\/127\.0\.0\.1:\d+\/metrics/.exec(server.output.stdout);
  const lines = (await (await fetch(address)).text()).split('\n');
  expect(lines).toEqual(
    expect.arrayContaining([
      'quote_quest_messages_total{event="move",outcome="ok"} 1',
      'quote_quest_messages_total{event="move",outcome="not-your-turn"} 1',
      'quote_quest_move_seconds_count 1',
      'quote_quest_rooms 1',
      'quote_quest_screens 2',
    ]),
  );
  expect((await fetch(`${server.url}/metrics`)).status).toBe(404);
  expect(lines.join()).not.toContain(aina.code);
});

test('a bug in a rule is logged as one, and is no outage', async () => {
  const school = await openSchool();
  const [aina] = await school.seatPair();
  vi.spyOn(GAMES.quote, 'play').mockImplementationOnce(() => undefined.money);
  afterTest(() => vi.restoreAllMocks());
  expect(await aina.guess('w')).toMatchObject({ code: 'server-fault', reason: 'bug' });
  expect(school.logs.map((line) => JSON.parse(line)).filter(({ level }) => level >= 50)).toMatchObject([
    { msg: expect.stringContaining('bug'), err: { stack: expect.stringContaining('TypeError') } },
  ]);
  expect((await aina.guess('w')).ok).toBe(true);
});

test('a bug in a view is logged, and costs only one screen its snapshot', async () => {
  const school = await openSchool();
  const { teacher, children } = await school.openClass(14);
  const { view } = GAMES.quote;
  let unlucky = 1;
  vi.spyOn(GAMES.quote, 'view').mockImplementation((state, seat) =>
    seat === 1 && unlucky-- > 0 ? undefined.money : view(state, seat),
  );
  afterTest(() => vi.restoreAllMocks());
  await teacher.host('start-round', { game: 'quote' });
  await teacher.host('end-round');
  await syncAll(children);
  const sawItStart = ({ frames }) => frames.some(([event, table]) => event === 'table' && !table.finish);
  expect(children.filter(sawItStart)).toHaveLength(13);
  expect(school.logs.map((line) => JSON.parse(line)).filter(({ level }) => level >= 50)).toMatchObject([
    { msg: expect.stringContaining('view'), err: { stack: expect.stringContaining('TypeError') } },
  ]);
});

test('a crowd that joins is all on the dashboard soon, in a few snapshots', async () => {
  const school = await openSchool();
  const { code, teacher } = await school.openClass(0);
  await Promise.all(Array.from({ length: 100 }, () => school.seat(code)));
  await teacher.until(
    ({ room }) => room.dashboard.children.filter(({ presence }) => presence === 'online').length === 100,
  );
  expect(JSON.stringify(teacher.frames).length).toBeLessThan(400_000);
});

test('a bar on passwords has lapsed when the laptop wakes, though no timer ran while it slept', async () => {
  const { wrongPasswords } = rateLimits(true);
  for (let count = 0; count < 20; count++) await wrongPasswords.spend('teacher');
  expect(await wrongPasswords.check('teacher')).toMatchObject({ ok: false });
  const now = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 61_000);
  afterTest(() => now.mockRestore());
  expect(await wrongPasswords.check('teacher')).toBeUndefined();
});
