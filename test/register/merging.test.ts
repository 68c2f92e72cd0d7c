import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { registeredClass } from '../support/register.ts';
import { draftsOf, roomWith } from '../support/rooms.ts';
import { KNOWLEDGE, openSchool } from '../support/school.ts';

test('merging makes one child of two rows, with all that either did, and both their ways in', async () => {
  const school = await openSchool();
  const {
    code,
    teacher,
    cards: [aina],
    tablet,
    json,
  } = await registeredClass(school, ['Aina']);
  const first = await tablet(aina);
  await teacher.host('start-round');
  await (await first.sync()).guess('w');
  await first.solve(KNOWLEDGE.text);
  await first.act('begin-bonus');
  await first.act('rebuild', { text: KNOWLEDGE.text });
  await draftsOf(school, first).save(roomWith('plum'));

  const second = await school.seat(code, { name: 'Aina' });
  await draftsOf(school, second).save(roomWith('quince'));
  const [, duplicate] = (await json('/register')).children;
  await teacher.host('start-round');
  const merge = () => teacher.host('merge', { playerId: second.playerId, into: aina.playerId });
  expect(await merge()).toMatchObject({ reason: 'bothPlaying' });
  await teacher.host('end-round');
  expect(await teacher.host('merge', { playerId: aina.playerId, into: aina.playerId })).toMatchObject({
    reason: 'sameChild',
  });
  expect(await merge()).toEqual({ ok: true });

  await school.restart();
  expect((await school.reload(second)).room.class.me).toMatchObject({
    name: 'Aina',
    totals: { games: 3, wins: 1, money: 2000, quotations: 1, helped: 1 },
  });
  expect(await school.join(code, { signInCode: duplicate.signInCode })).toMatchObject({
    playerId: aina.playerId,
  });
  const { children, drafts } = (await school.reload(teacher)).room.dashboard;
  expect([children.length, drafts.map(({ name }) => name)]).toEqual([
    1,
    ['The 4-letter Den', 'The 6-letter Den'],
  ]);
  expect(duplicate.name).toBe('Aina 2');
});

test('a duplicate who is in the middle of a game plays on as the child that they are', async () => {
  const school = await openSchool();
  const {
    code,
    teacher,
    cards: [aina],
    rows,
  } = await registeredClass(school, ['Aina']);
  const duplicate = await school.seat(code, { name: 'Aina' });
  await teacher.host('start-round');
  await (await duplicate.sync()).guess('w');
  await teacher.host('merge', { playerId: duplicate.playerId, into: aina.playerId });
  await duplicate.solve(KNOWLEDGE.text);
  expect(await rows()).toMatchObject([{ name: 'Aina', totals: { games: 1, wins: 1, money: 2000 } }]);
});

test.each(['quote', 'escape', 'their own room'])(
  'erasing a child in a round of %s leaves no trace in the data folder',
  async (game) => {
    const school = await openSchool();
    const {
      code,
      teacher,
      cards: [gone, ben],
      tablet,
      rows,
      playRound,
    } = await registeredClass(school, ['Zulaikha binti Quorn', 'Ben']);
    const [device, partner] = [await tablet(gone), await tablet(ben)];
    await teacher.host('pair', { playerIds: [gone.playerId, ben.playerId], keep: 'together' });
    await playRound();
    await teacher.host('start-round', { game: 'build' });
    await draftsOf(school, device).save(roomWith('xylophone', { author: 'Zulaikha' }));
    await teacher.host('approve-room', { draft: gone.playerId, revision: 1 });
    await teacher.host('end-round');
    await (game === 'their own room'
      ? teacher.host('play-rooms', { drafts: [gone.playerId] })
      : teacher.host('start-round', { game }));
    if (game === 'quote')
      for (const child of [partner, device]) await (await child.sync()).guess(child === device ? 'w' : 'z');
    else await (await device.sync()).move({ type: 'command', text: 'my secret diary' });

    expect(await teacher.host('erase', { playerId: gone.playerId })).toEqual({ ok: true });
    const stored = readdirSync(school.folder)
      .map((name) => readFileSync(join(school.folder, name), 'latin1'))
      .join();
    const traces = ['Zulaikha', 'Quorn', 'xylophone', 'secret diary', gone.playerId, gone.signInCode];
    expect([...traces, ben.playerId].filter((trace) => stored.includes(trace))).toEqual([ben.playerId]);
    await device.until(() => device.removed);
    expect(await school.join(code, { signInCode: gone.signInCode })).toMatchObject({ status: 404 });
    expect(await rows()).toMatchObject([{ name: 'Ben', totals: { quotations: 1 } }]);
    if (game === 'quote')
      expect((await partner.sync()).room.seats.filter(({ computer }) => computer)).toHaveLength(1);
  },
);
