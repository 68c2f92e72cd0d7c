import { expect, test } from 'vitest';
import { LIMITS } from '../../shared/limits.ts';
import { leaked } from '../support/leaks.ts';
import { CLASS_OF_34, registeredClass, wrongPicturesFor } from '../support/register.ts';
import { KNOWLEDGE, openSchool } from '../support/school.ts';

const HOUR = 60 * 60 * 1000;

test('the register adds only those who are not on it, and keeps full names for the teacher alone', async () => {
  const school = await openSchool();
  const { code, teacher, cards, json, tablet } = await registeredClass(school, CLASS_OF_34);
  expect(cards.map(({ name }) => name)).toEqual(CLASS_OF_34);
  for (const key of ['playerId', 'shortName', 'signInCode'])
    expect(new Set(cards.map((card) => card[key])).size).toBe(34);
  expect(await json('/register')).toEqual({ children: cards });

  await school.join(code, { name: 'Sam' });
  await teacher.host('remove', { playerIds: [cards[33].playerId] });
  const again = await json('/register', 'PUT', {
    names: [...CLASS_OF_34.map((name) => name.toUpperCase()), 'Sam', 'Tan Wei Ming'],
  });
  expect(again.children.slice(0, 34)).toEqual(cards);
  expect(again.children.slice(34).map(({ name }) => name)).toEqual(['Sam', 'Tan Wei Ming']);

  const aqil = await tablet(cards[0]);
  await teacher.host('start-round');
  expect((await aqil.sync()).room.class.me.name).toBe('Muhammad Aqil');
  expect(leaked(['Abdul Rahman', ...cards.map(({ signInCode }) => signInCode)], aqil.frames)).toEqual([]);
  const report = await (await school.asHost(teacher, '/report.csv')).text();
  expect(report).toContain('\r\nMuhammad Aqil bin Abdul Rahman,');
  expect(report.match(/^Tan Wei Ming[^,]*/gm)).toEqual([
    'Tan Wei Ming',
    'Tan Wei Ming (Tan Wei Ming 2)',
    'Tan Wei Ming (Tan Wei Ming 3)',
  ]);
});

test.each([
  [['Aina', ' '], 'emptyName'],
  [['Aina', 'x'.repeat(101)], 'longFullName'],
  [Array(101).fill('Aina'), 'longRegister'],
  [Array(100).fill('Aina'), 'classFull'],
])('a bad list changes nothing (%#)', async (names, reason) => {
  const { json, cards } = await registeredClass(await openSchool(), ['Ben']);
  expect(await json('/register', 'PUT', { names })).toMatchObject({ reason });
  expect(await json('/register')).toEqual({ children: cards });
});

test('a card works on any number of devices, however it is typed, in a locked class, until it is replaced', async () => {
  const school = await openSchool();
  const {
    code,
    teacher,
    cards: [aina],
    json,
    tablet,
  } = await registeredClass(school, ['Aina']);
  await teacher.host('settings', { settings: { locked: true } });
  const [first, second] = [await tablet(aina), await tablet(aina)];
  const signInCode = ` ${aina.signInCode.slice(0, 5)}-${aina.signInCode.slice(5)} `.toLowerCase();
  for (let count = 0; count < 30; count++)
    expect(await school.join(code, { signInCode })).toMatchObject({ status: 201, playerId: aina.playerId });
  expect((await school.stored(code)).room.devices).toHaveLength(LIMITS.devicesOfChild);

  await teacher.host('start-round');
  await (await first.sync()).guess('w');
  expect((await (await second.sync()).solve(KNOWLEDGE.text)).table.view.money).toEqual([2000, 0]);

  await teacher.host('new-card', { playerId: aina.playerId });
  expect((await first.until(() => first.removed)).removed.reason).toBe('signedOut');
  expect(await school.join(code, { signInCode })).toMatchObject({ status: 404, reason: 'wrongCard' });
  const [renewed] = (await json('/register')).children;
  expect((await tablet(renewed)).room.class.me.totals).toMatchObject({ games: 1, money: 2000 });
});

test("a child's devices share one allowance of messages", async () => {
  const school = await openSchool();
  const {
    cards: [aina, ben],
    tablet,
  } = await registeredClass(school, ['Aina', 'Ben']);
  const [first, second, other] = [await tablet(aina), await tablet(aina), await tablet(ben)];
  await Promise.all(Array.from({ length: 100 }, () => first.send('nothing', {})));
  expect(await second.send('sync', {})).toMatchObject({ code: 'too-fast' });
  expect(await other.send('sync', {})).toEqual({ ok: true });
});

test('names show only while sign-in is open, which it is for an hour', async () => {
  const school = await openSchool();
  const {
    code,
    teacher,
    cards: [aina],
  } = await registeredClass(school, ['Aina binti Rahman']);
  const preview = async () => (await fetch(`${school.url}/api/rooms/${code}`)).json();
  const { playerId, pictures } = aina;
  expect(leaked(['Aina', playerId], [await preview()])).toEqual([]);
  expect(await school.join(code, { playerId, pictures })).toMatchObject({ reason: 'signInClosed' });

  await teacher.host('sign-in', { open: true });
  expect((await preview()).class.children).toEqual([{ playerId, name: 'Aina', avatar: aina.avatar }]);
  expect(await school.join(code, { playerId, pictures: pictures.toReversed() })).toMatchObject({
    reason: 'wrongPictures',
  });
  expect(await school.join(code, { playerId, pictures })).toMatchObject({ status: 201, playerId });
  school.clock.advance(HOUR);
  expect((await preview()).class.children).toBeUndefined();
});

test('wrong pictures slow down that name alone, across a restart, until the teacher lets them off', async () => {
  const school = await openSchool();
  const {
    code,
    teacher: before,
    cards: [aina, ben],
    json,
  } = await registeredClass(school, ['Aina', 'Ben']);
  await before.host('sign-in', { open: true });
  const tap = ({ playerId }, pictures) => school.join(code, { playerId, pictures });
  for (let count = 0; count < 3; count++)
    expect(await tap(aina, wrongPicturesFor(aina))).toMatchObject({ status: 403 });
  await school.restart();
  expect(await tap(aina, aina.pictures)).toMatchObject({ status: 429, params: { seconds: 15 } });
  expect(await tap(ben, ben.pictures)).toMatchObject({ status: 201 });
  school.clock.advance(15_000);
  await tap(aina, wrongPicturesFor(aina));
  expect(await tap(aina, aina.pictures)).toMatchObject({ params: { seconds: 30 } });

  const teacher = await school.reload(before);
  expect(teacher.room.dashboard.children.map(({ wrongPictures }) => wrongPictures)).toEqual([4, undefined]);
  await teacher.host('forgive', { playerId: aina.playerId });
  expect(await tap(aina, aina.pictures)).toMatchObject({ status: 201 });
  await teacher.host('new-pictures', { playerId: aina.playerId });
  expect(await tap(aina, aina.pictures)).toMatchObject({ reason: 'wrongPictures' });
  expect((await json('/register')).children[0].signInCode).toBe(aina.signInCode);
});

test('a sign-in for a lesson has lapsed by the next day, and a child who joined by link is still in', async () => {
  const school = await openSchool();
  const {
    code,
    teacher,
    cards: [aina, ben],
    addTo,
  } = await registeredClass(school, ['Aina', 'Ben']);
  const shared = await school.seat(code, { signInCode: aina.signInCode, forLesson: true });
  const own = await school.seat(code, { name: 'Chen' });
  await addTo(own, ben);
  school.clock.advance(20 * HOUR);
  await teacher.host('sign-in', { open: true });
  expect((await shared.until(() => shared.removed)).removed.reason).toBe('signedOut');
  expect((await own.sync()).room.class).toMatchObject({ me: { name: 'Chen' } });
  expect(own.room.class.together).toBeUndefined();
});

test('a child who is off school gets no seat, and locking out a flood spares the register', async () => {
  const school = await openSchool();
  const { code, teacher, cards, json, tablet, playRound, rows } = await registeredClass(school, [
    'Aina',
    'Ben',
  ]);
  await tablet(cards[0]);
  expect(await playRound()).toEqual(['Aina v computer']);
  const { playerId } = await school.join(code, { name: 'Flood' });
  await json('/register', 'PUT', { names: ['Chen'] });
  await teacher.host('remove-newcomers', { from: playerId });
  expect((await rows()).filter(({ removed }) => removed).map(({ name }) => name)).toEqual(['Flood']);
});
