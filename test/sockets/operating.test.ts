import { once } from 'node:events';
import { expect, test } from 'vitest';
import { LIMITS } from '../../shared/limits.ts';
import { tempFolder } from '../support/folders.ts';
import { startServer } from '../support/process.ts';
import { openSchool } from '../support/school.ts';

test('a flooding connection is dropped and cannot come straight back, while its partner plays on', async () => {
  const school = await openSchool();
  const [aina, flooder] = await school.seatPair({ reconnection: false });
  const dropped = once(flooder.socket, 'disconnect');
  for (let count = 0; count < 5000; count++) flooder.socket.emit('sync', {});
  expect((await aina.guess('w')).ok).toBe(true);
  await dropped;
  await expect(school.connect(flooder.code, flooder.token)).rejects.toThrow('Slow down');
});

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
