import { expect, test } from 'vitest';
import { readStory } from '../../server/content/stories/read.ts';
import { LIMITS } from '../../shared/limits.ts';
import { syncAll } from '../support/client.ts';
import { draftsOf, roomWith } from '../support/rooms.ts';
import { openSchool } from '../support/school.ts';
import { ATTIC } from '../support/story.ts';

const say = (client, text) => client.move({ type: 'command', text });

/** A class in a build round, whose first children have each handed in a room with one of these passwords. */
async function classWithRooms(passwords, size = passwords.length + 1) {
  const school = await openSchool();
  const { teacher, children, code } = await school.openClass(size);
  await teacher.host('start-round', { game: 'build' });
  for (const [at, password] of passwords.entries()) {
    const { revision } = await draftsOf(school, children[at]).save(
      roomWith(password, { name: `Den ${at + 1}`, author: `Author ${at + 1}` }),
    );
    expect(await children[at].act('hand-in', { revision })).toEqual({ ok: true });
  }
  const rows = async () => (await teacher.sync()).room.dashboard.drafts;
  const approveAll = async () => {
    for (const { id, revision } of await rows()) await teacher.host('approve-room', { draft: id, revision });
    return (await rows()).map(({ id }) => id);
  };
  return { school, teacher, children, code, rows, approveAll };
}

test("approved rooms are played as one dungeon in the teacher's order, by latecomers and after a restart too", async () => {
  const { school, teacher, children, code, approveAll } = await classWithRooms(['plum', 'fig', 'kiwi']);
  const ids = await approveAll();
  expect(await teacher.host('play-rooms', { drafts: ids.toReversed() })).toEqual({ ok: true });
  await syncAll(children);
  expect(children[3].view).toMatchObject({
    rooms: ['Den 3', 'Den 2', 'Den 1'],
    authors: ['Author 3', 'Author 2', 'Author 1'],
  });
  expect(children[3].room.making).toBeUndefined();
  expect((await say(children[3], 'say plum')).table.view.at).toBe(0);
  await say(children[3], 'say kiwi');

  await school.restart();
  const child = await school.reload(children[3]);
  expect((await school.seat(code)).view.rooms).toHaveLength(3);
  const pins = [...(await school.stored(code)).tables.values()].map(({ state }) => state.pinned);
  expect(new Set(pins).size).toBe(1);
  await say(child, 'say fig');
  expect((await say(child, 'say plum')).table.view.result).toEqual({ escaped: true });
  expect((await child.sync()).room.class.me.totals.escapes).toBe(1);

  const file = await school.asHost(teacher, `/dungeon.yaml?drafts=${ids}`);
  expect(readStory(await file.text()).scenes.map(({ name }) => name)).toEqual(['Den 1', 'Den 2', 'Den 3']);
  expect((await school.asHost(child, `/dungeon.yaml?drafts=${ids}`)).status).toBe(403);
});

test('the projector cheers a round that has ended, and opens the next lesson in the lobby', async () => {
  const { school, teacher, code } = await classWithRooms(['quince']);
  const { token } = await (await school.asHost(teacher, '/projector')).json();
  const projector = await school.connect(code, token);
  await teacher.host('end-round');
  expect((await projector.sync()).room.projection).toMatchObject({ running: false, inLobby: false });
  school.clock.advance(4 * 60 * 60 * 1000);
  expect((await projector.sync()).room.projection).toMatchObject({ running: false, inLobby: true });
});

test('no other child and no projector gets a word of a room before it is approved, and never its way out', async () => {
  const { school, teacher, children, code, approveAll } = await classWithRooms(['quince']);
  const [author, other] = children;
  const projector = await school.connect(
    code,
    (await (await school.asHost(teacher, '/projector')).json()).token,
  );
  await author.act('try-room');
  await say(await author.sync(), 'x crate');
  for (const outsider of [other, projector]) {
    expect((await draftsOf(school, outsider).read(author.playerId)).status).toBe(403);
    expect((await draftsOf(school, outsider).download(author.playerId)).status).toBe(403);
    expect((await outsider.act('try-room', { draft: author.playerId })).code).toBe('forbidden');
    expect((await outsider.host('approve-room', { draft: author.playerId, revision: 1 })).code).toBe(
      'forbidden',
    );
    expect((await draftsOf(school, outsider).upload(ATTIC)).status).toBe(403);
    expect(JSON.stringify((await outsider.sync()).frames)).not.toMatch(/Den 1|crate|quince/);
  }
  expect(JSON.stringify(author.frames)).toContain('quince');
  expect(projector.room.projection).toMatchObject({ running: true, finished: 1, tables: 2 });
  expect((await teacher.host('play-rooms', { drafts: [author.playerId] })).code).toBe('not-now');

  await teacher.host('play-rooms', { drafts: await approveAll() });
  expect((await other.sync()).table).toMatchObject({ game: 'escape', view: { name: 'Den 1' } });
  expect(JSON.stringify(other.frames)).not.toContain('quince');
});

test('an approval is for the words that were read, and an edit needs approving again', async () => {
  const { school, teacher, children, rows, approveAll } = await classWithRooms(['plum']);
  const mine = draftsOf(school, children[0]);
  const [id] = await approveAll();
  await mine.save((await mine.read()).blueprint);
  expect(await rows()).toMatchObject([{ status: 'approved', revision: 1 }]);

  await mine.save(roomWith('plum', { description: 'A crate of shit and Uncle Bo.' }));
  expect(await rows()).toMatchObject([{ status: 'writing', doubtful: ['shit'] }]);
  expect((await teacher.host('play-rooms', { drafts: [id] })).message).toContain('approving again');
  expect((await teacher.host('approve-room', { draft: id, revision: 1 })).code).toBe('stale');

  await teacher.host('return-room', { draft: id, note: 'Kinder words, please.' });
  expect((await children[0].sync()).room.making).toEqual({
    revision: 2,
    status: 'returned',
    teachersNote: 'Kinder words, please.',
  });
  const { revision } = await mine.save(roomWith('plum', { things: [] }));
  expect((await children[0].act('hand-in', { revision })).message).toContain('not finished');
  expect((await teacher.host('approve-room', { draft: id, revision })).message).toContain('not finished');
});

test('a way out that two rooms share is flagged, and does not block', async () => {
  const { teacher, rows, approveAll } = await classWithRooms(['plum', 'fig', 'Plum']);
  expect((await rows()).map(({ sharesWayOut }) => sharesWayOut)).toEqual([
    { words: 'say plum', room: 'Den 3' },
    null,
    { words: 'say Plum', room: 'Den 1' },
  ]);
  expect(await teacher.host('play-rooms', { drafts: await approveAll() })).toEqual({ ok: true });
});

test('trying a room counts for nothing, and a teacher can try one in the middle of another round', async () => {
  const { teacher, children } = await classWithRooms(['plum']);
  const [author] = children;
  await author.act('try-room');
  expect((await say(await author.sync(), 'plum')).table.view.result).toEqual({ escaped: true });
  expect((await author.sync()).room).toMatchObject({
    trying: true,
    class: { me: { totals: { escapes: 0 } } },
  });

  await teacher.host('end-round');
  expect((await author.act('try-room')).code).toBe('not-now');
  await teacher.host('start-round', { game: 'quote' });
  await teacher.act('try-room', { draft: author.playerId });
  teacher.table = (await teacher.sync()).room.table;
  expect((await say(teacher, 'plum')).table.view.result).toEqual({ escaped: true });
  await teacher.act('stop-trying');
  expect((await teacher.sync()).room).toMatchObject({
    table: null,
    dashboard: { running: true, tables: [{}] },
  });
  expect((await author.sync()).room.game).toBe('quote');
});

test('a draft is there next week, after a restart', async () => {
  const { school, teacher, children } = await classWithRooms(['plum']);
  const halfDone = roomWith('plum', { name: '', wayOut: { ways: ['', 'say'] } });
  await draftsOf(school, children[0]).save(halfDone);
  school.leave();
  school.clock.advance(7 * 24 * 3600 * 1000);
  await school.restart();
  const [child, back] = [await school.reload(children[0]), await school.reload(teacher)];
  expect(back.room.dashboard.running).toBe(false);
  await back.host('start-round', { game: 'build' });
  expect((await child.sync()).room.making.revision).toBe(2);
  expect((await draftsOf(school, child).read()).blueprint).toEqual(halfDone);
  expect((await draftsOf(school, child).download()).status).toBe(409);
});

test("a teacher's upload comes back byte for byte, and joins the dungeon", async () => {
  const { school, teacher, children, approveAll } = await classWithRooms(['plum']);
  const desk = draftsOf(school, teacher);
  const file = `# Mine\n${ATTIC.replace('The Loft', `'Loft"; x=é'`)}`;
  const { id, status } = await desk.upload(file);
  const download = await desk.download(id);
  expect([status, await download.text()]).toEqual([201, file]);
  expect(download.headers.get('content-disposition')).toBe('attachment; filename="loft-x.yaml"');
  await teacher.host('play-rooms', { drafts: await approveAll() });
  expect((await children[0].sync()).view.rooms).toEqual(['Den 1', 'Loft"; x=é']);

  expect(await desk.upload('name: A\nname: B')).toMatchObject({
    status: 400,
    message: expect.stringContaining('Line 2'),
  });
  await teacher.host('delete-room', { draft: id });
  expect((await desk.read(id)).status).toBe(404);
});

test.each([
  ['40 uploaded stories', LIMITS.uploads, ATTIC],
  ['2 MB', LIMITS.uploadBytes / LIMITS.storyBytes, `${ATTIC}# `.padEnd(LIMITS.storyBytes, 'x')],
])('a class keeps up to %s, and deleting one makes space', async (limit, count, file) => {
  const school = await openSchool();
  const { teacher } = await school.openClass(1);
  const desk = draftsOf(school, teacher);
  const kept = [];
  while (kept.length < count) kept.push(await desk.upload(file));
  expect(kept.map(({ status }) => status)).toEqual(Array(count).fill(201));
  expect(await desk.upload(ATTIC)).toMatchObject({
    code: 'room-full',
    message: expect.stringContaining(limit),
  });

  await teacher.host('delete-room', { draft: kept[0].id });
  expect((await desk.upload(ATTIC)).status).toBe(201);
});

test('a save from an old tab is refused, and nor can one bring back what the teacher deleted', async () => {
  const { school, teacher, children, rows, code } = await classWithRooms(['plum']);
  const [author] = children;
  const saveOver = async (seen, password) =>
    (await school.asHost(author, `/drafts/mine?seen=${seen}`, 'PUT', roomWith(password))).json();
  expect((await saveOver(1, 'fig')).revision).toBe(2);
  expect((await saveOver(1, 'kiwi')).code).toBe('stale');

  await author.act('try-room');
  await teacher.host('delete-room', { draft: author.playerId });
  expect((await saveOver(2, 'kiwi')).code).toBe('stale');
  expect(await rows()).toEqual([]);
  const { tables, drafts } = await school.stored(code);
  expect(JSON.stringify([...tables, ...drafts])).not.toContain('crate');
  expect((await author.sync()).room.making).toMatchObject({
    revision: 3,
    teachersNote: expect.stringContaining('cleared'),
  });
});

test("a file's opening and its choices of code are read by the teacher, and stitching keeps them", async () => {
  const { school, teacher, children, approveAll } = await classWithRooms([]);
  const file =
    'name: Hut\ndescription: The word is {w}.\ncodes: {w: [owl]}\nrooms:\n  - {description: Dark., escape: {"say {w}": Out.}}';
  const { script } = await draftsOf(school, teacher).upload(file);
  expect(script[0]).toMatchObject({
    name: 'Hut',
    description: 'The word is {w}.',
    lines: [{ replies: ['owl'] }],
  });
  await draftsOf(school, teacher).upload(ATTIC);
  await teacher.host('play-rooms', { drafts: await approveAll() });
  expect(JSON.stringify((await children[0].sync()).view.transcript)).toContain('The word is owl.');
});
