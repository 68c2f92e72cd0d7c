import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { CLASS_FILE } from '../../shared/class-file.ts';
import { LIMITS } from '../../shared/limits.ts';
import { workbook } from '../lists/workbooks.ts';
import { leaked } from '../support/leaks.ts';
import { registeredClass } from '../support/register.ts';
import { draftsOf, roomWith } from '../support/rooms.ts';
import { KNOWLEDGE, openSchool } from '../support/school.ts';

const exported = async (school, teacher) =>
  Buffer.from(await (await school.asHost(teacher, '/export')).arrayBuffer());

async function upload(school, body, headers = {}) {
  const reply = await fetch(`${school.url}/api/rooms/import`, {
    method: 'POST',
    body,
    headers: { 'content-type': 'application/octet-stream', ...headers },
  });
  return { status: reply.status, ...(await reply.json()) };
}

/** A class with something of everything. */
async function busyClass(school) {
  const room = await registeredClass(school, ['Aina binti Rahman', '陈美玲', 'Gone']);
  const { code, teacher, cards, json, tablet, playRound } = room;
  const [aina, own] = [await tablet(cards[0]), await school.seat(code, { name: 'Dev' })];
  await json('/lists/week-1', 'PUT', { name: 'Week 1', quotes: [KNOWLEDGE] });
  await teacher.host('settings', { settings: { name: '4 Melur', currency: '£', locked: true } });
  await teacher.host('support', { playerId: aina.playerId, support: { level: 'easy', readAloud: true } });
  await teacher.host('pair', { playerIds: [aina.playerId, cards[1].playerId], keep: 'apart' });
  await teacher.host('remove', { playerIds: [cards[2].playerId] });
  await playRound();
  await aina.act('begin-bonus');
  await aina.act('rebuild', { text: KNOWLEDGE.text });
  await draftsOf(school, aina).save(roomWith('plum'));
  await draftsOf(school, own).save(roomWith('fig', { name: '' }));
  await teacher.host('approve-room', { draft: aina.playerId, revision: 1 });
  await draftsOf(school, teacher).upload('name: Hall\ndescription: A door.\nescape:\n  open door: Out.\n');
  await json('/lists/week-2', 'PUT', { name: 'Week 2', quotes: [{ text: 'Be kind.' }] });
  return { ...room, aina, own };
}

test('a class opens whole on another server, with its cards working', async () => {
  const [home, away] = [await openSchool(), await openSchool()];
  const { code, teacher, cards, aina, own } = await busyClass(home);
  const file = await exported(home, teacher);
  expect(leaked([teacher.token, aina.token], [gunzipSync(file).toString()])).toEqual([]);
  const made = await upload(away, file);
  expect(made).toMatchObject({ status: 201, code, joinUrl: `${away.url}/r/${code}` });

  const there = await away.connect(code, made.hostToken);
  for (const path of [
    '/register',
    '/report.csv',
    '/learning.csv',
    '/attempts.csv',
    '/progress',
    '/lists',
    '/lists/week-1',
    '/quotations',
    `/drafts/${aina.playerId}`,
    `/drafts/${own.playerId}`,
  ])
    expect(await (await away.asHost(there, path)).text(), path).toBe(
      await (await home.asHost(teacher, path)).text(),
    );
  const kept = ({
    room: {
      class: { settings },
      dashboard: { children, drafts, pairs },
    },
  }) => ({
    settings,
    drafts,
    pairs,
    children: children.map(({ presence, lesson, results, ...child }) => child),
  });
  expect(kept(there)).toEqual(kept(await teacher.sync()));
  expect(gunzipSync(await exported(away, there)).toString().length).toBe(gunzipSync(file).toString().length);

  const child = await away.seat(code, { signInCode: cards[0].signInCode });
  expect((await away.connect(code, own.token)).room.class.me.name).toBe('Dev');
  await there.host('start-round', { game: 'remember' });
  expect((await child.sync()).room).toMatchObject({
    lesson: { stage: 'letters' },
    class: { round: { number: 2 } },
  });
  await there.host('end-round');
  expect(await there.host('play-rooms', { drafts: [aina.playerId] })).toEqual({ ok: true });
});

test('importing never overwrites a class, and needs the password where there is one', async () => {
  const school = await openSchool();
  const { code, teacher, json } = await busyClass(school);
  const file = await exported(school, teacher);
  await json('/register', 'PUT', { names: ['Newer'] });
  const twin = await upload(school, file);
  expect([twin.status, twin.code === code, (await json('/register')).children.length]).toEqual([
    201,
    false,
    4,
  ]);

  const guarded = await openSchool({ site: { teacherPassword: '粉笔 chalk' } });
  expect(await upload(guarded, file)).toMatchObject({ status: 403, reason: 'wrongPassword' });
  expect(
    await upload(guarded, file, { 'x-teacher-password': encodeURIComponent('粉笔 chalk') }),
  ).toMatchObject({ status: 201 });
});

test('a damaged, foreign or oversize file is refused, and makes nothing', async () => {
  const [home, away] = [await openSchool(), await openSchool({ rateLimit: false })];
  const { code, teacher } = await busyClass(home);
  const file = await exported(home, teacher);
  const edited = (change) => {
    const whole = JSON.parse(gunzipSync(file));
    change(whole);
    return gzipSync(JSON.stringify(whole));
  };
  const files = [
    ['notAClassFile', Buffer.alloc(0)],
    ['notAClassFile', workbook({ List: [['Aina']] })],
    ['notAClassFile', gzipSync('{"quotes": []}')],
    ['notAClassFile', gzipSync('Dear parents')],
    ['classFileIsDamaged', file.subarray(0, -9)],
    ['classFileIsDamaged', file.map((byte, at) => (at === 400 ? byte ^ 1 : byte))],
    ['classFileIsDamaged', edited((whole) => whole.quotations.pop())],
    ['classFileIsDamaged', edited((whole) => whole.children.push(whole.children[0]))],
    ['classFileIsDamaged', edited((whole) => Object.assign(whole.children[0], { money: 'lots' }))],
    ['classFileIsDamaged', edited((whole) => Object.assign(whole.drafts.at(-1), { source: 'a: [' }))],
    ['classFileIsNewer', edited((whole) => Object.assign(whole, { version: CLASS_FILE.version + 1 }))],
    ['classFileIsLarge', Buffer.alloc(LIMITS.classFileBytes + 1)],
    ['classFileIsLarge', gzipSync(Buffer.alloc(LIMITS.classFileUnpackedBytes + 1))],
  ];
  const reasons = [];
  for (const [, body] of files) reasons.push((await upload(away, body)).reason);
  expect(reasons).toEqual(files.map(([reason]) => reason));
  expect((await fetch(`${away.url}/api/rooms/${code}`)).status).toBe(404);
});

test('another class like this has the settings and lists, and no children', async () => {
  const school = await openSchool();
  const { teacher, json } = await busyClass(school);
  const { code, hostToken } = await json('/copy', 'POST', { name: '4 Mawar' });
  const other = await school.connect(code, hostToken);
  expect(other.room.class).toMatchObject({
    round: null,
    settings: { ...teacher.room.class.settings, name: '4 Mawar', locked: false },
  });
  expect(other.room.dashboard).toMatchObject({ children: [], drafts: [], pairs: [] });
  expect(await json('/lists', 'GET', undefined, other)).toEqual(await json('/lists'));
});

test('a substitute runs lessons, and cannot delete, export or make links, until the link is withdrawn', async () => {
  const school = await openSchool({ rateLimit: false });
  const { code, teacher, aina, own, json } = await busyClass(school);
  expect(await json('/substitute')).toEqual({ token: null });
  const { token } = await json('/substitute', 'POST', {});
  const substitute = await school.connect(code, token);
  const projector = await school.connect(
    code,
    (await json('/projector', 'GET', undefined, substitute)).token,
  );
  const { playerId } = aina;
  for (const [type, more] of [
    ['sign-in', { open: true }],
    ['use-list', { list: 'week-1' }],
    ['start-round'],
    ['pause'],
    ['end-round'],
    ['forgive', { playerId }],
  ])
    expect(await substitute.host(type, more), type).toEqual({ ok: true });
  expect((await json(`/pictures/${playerId}`, 'GET', undefined, substitute)).pictures).toHaveLength(2);

  const before = await exported(school, teacher);
  const routes = [
    ['DELETE', ''],
    ['GET', '/export'],
    ['GET', '/report.csv'],
    ['GET', '/learning.csv'],
    ['GET', '/register'],
    ['PUT', '/register', { names: ['Eve'] }],
    ['POST', '/register/preview', new Blob(['Eve'])],
    ['GET', '/substitute'],
    ['POST', '/substitute', {}],
    ['DELETE', '/substitute'],
    ['POST', '/copy', {}],
    ['DELETE', '/lists/week-1'],
    ['PUT', '/lists/week-1', { quotes: [{ text: 'No.' }] }],
    ['PUT', '/quotations', { quotes: null }],
    ['GET', '/lists/week-1/list.csv'],
    ['GET', `/drafts/${playerId}/story.yaml`],
    ['GET', `/dungeon.yaml?drafts=${playerId}`],
  ];
  for (const [method, path, body] of routes) {
    expect(await json(path, method, body, substitute), path).toMatchObject({ reason: 'onlyOwner' });
    for (const other of [own, projector])
      expect((await school.asHost(other, path, method, body)).status, path).toBe(403);
  }
  const commands = {
    erase: {},
    'new-card': {},
    'new-pictures': {},
    merge: { into: own.playerId },
    support: { support: {} },
    'delete-room': { draft: playerId },
  };
  for (const [type, more] of Object.entries(commands))
    expect(await substitute.host(type, { playerId, ...more })).toMatchObject({ reason: 'onlyOwner' });
  expect(await exported(school, teacher)).toEqual(before);

  await json('/substitute', 'DELETE');
  for (const screen of [substitute, projector])
    expect((await screen.until(() => screen.removed)).removed.reason).toBe('keyWithdrawn');
  expect((await json('/substitute', 'POST', {})).token).not.toBe(token);
  await expect(school.connect(code, token)).rejects.toMatchObject({ data: { reason: 'noPlace' } });
});
