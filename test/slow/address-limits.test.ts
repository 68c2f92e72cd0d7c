import { expect, test } from 'vitest';
import { outcomesOf } from '../support/outcomes.ts';
import { registeredClass } from '../support/register.ts';
import { draftsOf, roomWith } from '../support/rooms.ts';
import { openSchool } from '../support/school.ts';

test.each([
  ['new games', (school) => school.createRoom(), 201],
  ['wrong codes', (school) => school.join('ZZZZZZ'), 404],
])('an address gets 1200 %s a minute', async (what, ask, usual) => {
  const school = await openSchool();
  for (let batch = 0; batch < 24; batch++) {
    const replies = await Promise.all(Array.from({ length: 50 }, () => ask(school)));
    expect(replies.filter(({ status }) => status !== usual)).toEqual([]);
  }
  expect(await ask(school)).toMatchObject({
    status: 429,
    message: expect.stringContaining(`1200 ${what}`),
  });
});

test('guesses at a card count as wrong codes', async () => {
  const school = await openSchool();
  const { code } = await registeredClass(school, ['Aina']);
  const statuses = new Set();
  for (let batch = 0; batch < 25; batch++) {
    const guesses = Array.from({ length: 50 }, () => school.join(code, { signInCode: 'BBBBBBBBBB' }));
    for (const { status } of await Promise.all(guesses)) statuses.add(status);
  }
  expect([...statuses]).toEqual([404, 429]);
});

test("another's wrong codes never shut out a valid token, and show no room to anyone without one", async () => {
  const school = await openSchool();
  const { code, teacher, children } = await school.openClass(1);
  await draftsOf(school, children[0]).save(roomWith('plum'));
  for (let batch = 0; batch < 24; batch++) {
    const replies = await Promise.all(Array.from({ length: 50 }, () => school.join('ZZZZZZ')));
    expect(outcomesOf(replies)).toEqual({ wrongCode: 50 });
  }

  const statusOf = async (...terms) => (await school.asHost(...terms)).status;
  for (const [holder, path] of [
    [teacher, '/report.csv'],
    [teacher, '/quotations'],
    [teacher, ''],
    [teacher, '/qr.svg'],
    [children[0], '/book'],
    [children[0], '/drafts/mine'],
  ]) {
    const others = [
      { code, token: 'made up' },
      { code: 'ZZZZZZ', token: holder.token },
    ];
    expect(await Promise.all([holder, ...others].map((one) => statusOf(one, path)))).toEqual([200, 429, 429]);
  }
  expect(await statusOf(children[0], '/players', 'POST', { seatCode: 'BCDFGH' })).toBe(429);
  expect((await school.reload(children[0])).room.code).toBe(code);
});
