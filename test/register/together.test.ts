import { expect, test } from 'vitest';
import { AWAY_AFTER_MS } from '../../shared/limits.ts';
import { syncAll } from '../support/client.ts';
import { CLASS_OF_34, registeredClass } from '../support/register.ts';
import { draftsOf, roomWith } from '../support/rooms.ts';
import { KNOWLEDGE, openSchool } from '../support/school.ts';

const NAMES = ['Aina', 'Ben', 'Chen', 'Dev', 'Eva'];
const totalsOf = async (rows) => Object.fromEntries((await rows()).map(({ name, totals }) => [name, totals]));
const waiting = (device) => device.room.class.together.children.map((child) => child.waiting);

test('34 children on eight tablets make four tables, and every one of them is credited', async () => {
  const school = await openSchool();
  const { cards, tablet, playRound, rows, addTo } = await registeredClass(school, CLASS_OF_34);
  const tablets = [];
  for (let at = 0; at < 32; at += 4) tablets.push(await tablet(...cards.slice(at, at + 4)));
  expect(await addTo(tablets[0], cards[32])).toMatchObject({ playerId: cards[32].playerId });
  expect(await addTo(tablets[0], cards[33])).toMatchObject({ reason: 'deviceFull' });
  expect(await addTo(tablets[1], cards[33])).toMatchObject({ playerId: cards[33].playerId });
  expect(await playRound()).toHaveLength(4);
  expect((await rows()).map(({ totals }) => totals.quotations)).toEqual(Array(34).fill(1));
});

test("those who play as one seat each get the win, and recall is each one's own", async () => {
  const school = await openSchool({ rolls: [700] });
  const {
    teacher,
    cards: [aina, ben, chen],
    tablet,
    rows,
    tables,
  } = await registeredClass(school, NAMES);
  const shared = await tablet(aina, ben, chen);
  await teacher.host('start-round');
  expect(await tables()).toEqual(['Aina+Ben+Chen v computer']);
  await (await shared.sync()).guess('w');
  const { table } = await shared.solve(KNOWLEDGE.text);
  expect(table.finish.winners.map(({ player }) => player.name)).toEqual(['Aina', 'Ben', 'Chen']);

  await shared.act('begin-bonus');
  await shared.act('rebuild', { text: KNOWLEDGE.text });
  await shared.act('pass-to', { playerId: ben.playerId });
  expect([shared.room.class.me.name, shared.room.lesson, waiting(shared)]).toEqual([
    'Ben',
    undefined,
    [undefined, 'bonus', 'bonus'],
  ]);
  for (const type of ['begin-bonus', 'more-help']) await shared.act(type);
  expect(await totalsOf(rows)).toMatchObject({
    Aina: { games: 1, wins: 1, money: 2800, quotations: 1, helped: 1 },
    Ben: { games: 1, wins: 1, money: 2800, quotations: 1, helped: 0 },
    Chen: { games: 1, wins: 1, money: 2800, quotations: 1, helped: 0 },
    Dev: { games: 0 },
  });

  await teacher.host('start-round', { game: 'remember' });
  expect([(await shared.sync()).room.lesson.stage, waiting(shared)]).toEqual([
    'letters',
    ['lesson', 'lesson', 'lesson'],
  ]);
  await shared.act('rebuild', { text: KNOWLEDGE.text });
  await shared.act('pass-to', { playerId: chen.playerId });
  expect([shared.room.lesson.stage, waiting(shared)]).toEqual(['tiles', [undefined, 'lesson', 'lesson']]);
  expect((await teacher.sync()).room.dashboard.running).toBe(true);
});

test('a pair can face each other on one device', async () => {
  const school = await openSchool();
  const {
    teacher,
    cards: [aina, ben, chen],
    tablet,
    rows,
    tables,
  } = await registeredClass(school, NAMES);
  const [shared, alone] = [await tablet(aina, ben), await tablet(chen)];
  expect(await alone.act('face-each-other', { versus: true })).toMatchObject({ reason: 'needsPair' });
  await shared.act('face-each-other', { versus: true });
  await teacher.host('start-round');
  expect(await tables()).toEqual(['Aina v Ben', 'Chen v computer']);
  expect((await shared.sync()).room.you.seats).toEqual([0, 1]);
  await shared.guess('z');
  await shared.guess('w');
  await shared.solve(KNOWLEDGE.text);
  const [loser, winner] = shared.room.seats.map(({ player }) => player.name);
  expect(await totalsOf(rows)).toMatchObject({
    [loser]: { games: 1, wins: 0, money: 0 },
    [winner]: { wins: 1, money: 2000 },
  });
});

test('one who comes late or leaves early is credited only with the moves that they were there for', async () => {
  const school = await openSchool({ rolls: [700, 600] });
  const {
    teacher,
    cards: [aina, ben, chen],
    tablet,
    rows,
    addTo,
  } = await registeredClass(school, NAMES);
  const shared = await tablet(aina, ben);
  await teacher.host('start-round');
  await (await shared.sync()).guess('k');
  await teacher.host('give-hint', { table: shared.table.id });
  await shared.act('sign-out', { playerId: aina.playerId });
  await addTo(shared, chen);
  const letter = [...'nldg'].find((one) => !shared.view.revealed.includes(one.toUpperCase()));
  await (await shared.sync()).guess(letter);
  await teacher.host('end-round');
  expect(await totalsOf(rows)).toMatchObject({
    Aina: { money: 700, hints: 1 },
    Ben: { money: 1300, hints: 1 },
    Chen: { money: 600, hints: 0 },
  });
});

test("a child whose tablet dies finishes their game on a friend's, when it is passed to them", async () => {
  const school = await openSchool();
  const { teacher, cards, tablet, addTo } = await registeredClass(school, NAMES.slice(0, 4));
  const devices = [];
  for (const card of cards) devices.push(await tablet(card));
  await teacher.host('start-round');
  const [dead] = await syncAll(devices);
  const friends = devices.find(({ table }) => table.id !== dead.table.id);
  const partner = devices.find((one) => one !== dead && one.table.id === dead.table.id);
  dead.close();
  await partner.until(() => partner.room.seats.some(({ player }) => player.presence === 'offline'));
  await addTo(friends, cards[0]);
  school.clock.advance(AWAY_AFTER_MS);
  await partner.until(() => partner.room.seats.some(({ computer }) => computer));
  expect(waiting(await friends.sync())).toEqual([undefined, 'game']);

  await friends.act('pass-to', { playerId: cards[0].playerId });
  expect(friends.table.id).toBe(dead.table.id);
  expect((await partner.sync()).room.seats.map(({ computer }) => computer)).toEqual([null, null]);
});

test('a device can be passed only to those on it, each has their own room, and "Not me" ends its token', async () => {
  const school = await openSchool();
  const {
    teacher,
    cards: [aina, ben, chen],
    tablet,
    json,
  } = await registeredClass(school, NAMES);
  const shared = await tablet(aina, ben);
  expect(await shared.act('pass-to', { playerId: chen.playerId })).toMatchObject({ ok: false });
  await teacher.host('start-round', { game: 'build' });
  await draftsOf(school, shared).save(roomWith('plum'));
  await shared.act('pass-to', { playerId: ben.playerId });
  expect([
    (await draftsOf(school, shared).read()).status,
    (await draftsOf(school, shared).read(aina.playerId)).status,
  ]).toEqual([404, 403]);

  await tablet(aina);
  expect((await shared.sync()).room.class.together).toBeUndefined();
  expect(await json('/device', 'DELETE', undefined, shared)).toEqual({ ok: true });
  expect((await school.asHost(shared, '/book')).status).toBe(403);
});

test('a friend who is new to the class can be added by name, and a second try adds nobody', async () => {
  const school = await openSchool();
  const {
    teacher,
    children: [first],
  } = await school.openClass(1);
  const add = async () =>
    (
      await school.asHost(first, '/players', 'POST', { name: 'Ben', together: true, retryKey: 'once' })
    ).json();
  expect(await add()).toMatchObject({ name: 'Ben', token: first.token });
  await add();
  expect((await teacher.sync()).room.dashboard.children.map(({ name }) => name)).toEqual(['Child 1', 'Ben']);
  expect(await school.join(first.code, { name: 'Chen', together: true })).toMatchObject({ status: 403 });
});
