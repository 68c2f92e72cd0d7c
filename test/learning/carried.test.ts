import { expect, test } from 'vitest';
import { syncAll } from '../support/client.ts';
import { KNOWLEDGE, openSchool } from '../support/school.ts';

async function halfwayThrough(child) {
  await (await child.sync()).act('begin-bonus');
  await child.act('rebuild', { text: 'is Knowledge power.' });
  return child.room.lesson;
}

test.each([
  ['a rematch', (players) => Promise.all(players.map((child) => child.act('rematch')))],
  ['another hosted game', (_, host) => host.host('start-round')],
])('a half-done bonus round outlasts %s, until the child plays on', async (_, startAnother) => {
  const school = await openSchool();
  const [aina, ben, { code, hostToken }] = await school.seatPair();
  await aina.solve(KNOWLEDGE.text);
  const lesson = await halfwayThrough(ben);
  await startAnother([aina, ben], await school.connect(code, hostToken));
  expect(await ben.sync()).toMatchObject({ room: { lesson }, view: { result: null } });
  await ben.act('rebuild', { text: KNOWLEDGE.text });
  expect(ben.room.lesson).toMatchObject({ step: 'done', entry: { mastery: 'helped' } });
  await ben.guess('w');
  expect(ben.room.lesson).toBeUndefined();
});

test.each(['quote', 'escape', 'build', 'remember'])('and the start of a %s round', async (game) => {
  const school = await openSchool();
  const { teacher, children } = await school.openClass(2);
  for (const type of ['start-round', 'end-round']) await teacher.host(type);
  const { slots, tries } = await halfwayThrough(children[0]);
  await children[1].act('begin-bonus');
  await children[1].act('rebuild', { text: KNOWLEDGE.text });
  await teacher.host('start-round', { game });
  const [slow, quick] = await syncAll(children);
  expect(slow.room.lesson).toMatchObject({ slots, tries });
  expect(quick.room.lesson?.tries).toBe(game === 'remember' ? 0 : undefined);
  await slow.act('rebuild', { text: KNOWLEDGE.text });
  expect(slow.room.class.me.totals.helped).toBe(1);
  // It is no part of this round's tally.
  expect((await teacher.sync()).room.dashboard.children[0].lesson).toBe(game === 'remember' ? 1 : null);
});

test('a try at the tiles with no word in its place gets the first word', async () => {
  const [aina] = await (await openSchool()).seatPair();
  await aina.solve(KNOWLEDGE.text);
  await aina.act('begin-bonus');
  await aina.act('rebuild', { text: 'is power. Knowledge' });
  expect(aina.room.lesson.slots.map(({ text }) => text)).toEqual(['Knowledge', '', '']);
});
