import { expect, test } from 'vitest';
import { LIMITS } from '../../shared/limits.ts';
import { tempFolder } from '../support/folders.ts';
import { run, startServer } from '../support/process.ts';
import { draftsOf, roomWith } from '../support/rooms.ts';
import { openSchool } from '../support/school.ts';
import { ATTIC } from '../support/story.ts';

async function built(school, form = roomWith('quince')) {
  const { code, hostToken, joinUrl } = await school.createRoom({ kind: 'maker' });
  const author = await school.connect(code, hostToken);
  const mine = draftsOf(school, author);
  const { revision } = await mine.save(form);
  return { code, joinUrl, author, mine, share: () => author.act('hand-in', { revision }) };
}

test('a link plays the room solo, and gives away neither the answer nor the pen', async () => {
  const school = await openSchool();
  const { code, joinUrl, author, share } = await built(school);
  expect(code).toMatch(/^[A-Z]{24}$/);
  expect((await school.join(code)).status).toBe(404);
  await share();

  const preview = await (await fetch(`${school.url}/api/rooms/${code}`)).text();
  expect(JSON.parse(preview).story).toEqual({ name: 'The 6-letter Den', author: 'Aina', picture: 'jungle' });
  expect((await fetch(joinUrl)).headers.get('x-robots-tag')).toContain('noindex');
  const [ben, chen] = [await school.seat(code), await school.seat(code)];
  const asBen = draftsOf(school, ben);
  const attempts = [
    asBen.read(),
    asBen.read('host'),
    asBen.download('host'),
    asBen.save(roomWith('x')),
    asBen.upload(ATTIC),
    school.asHost(ben, '', 'DELETE'),
  ];
  expect((await Promise.all(attempts)).map(({ status }) => status)).toEqual(Array(6).fill(403));
  expect((await ben.act('try-room')).code).toBe('forbidden');

  await chen.move({ type: 'command', text: 'say quince' });
  expect((await author.sync()).room.making.link).toEqual({ state: 'open', escapes: 1 });
  expect(preview + JSON.stringify((await ben.sync()).frames)).not.toContain('quince');
  await chen.act('rematch');
  expect((await chen.sync()).view.result).toBeNull();
});

test('a link plays what was last shared, and not the draft as it changes', async () => {
  const school = await openSchool();
  const { code, author, mine, share } = await built(school);
  await share();
  const { revision } = await mine.save(roomWith('fig'));
  expect((await school.seat(code)).view.name).toBe('The 6-letter Den');
  await author.act('hand-in', { revision });
  expect((await school.seat(code)).view.name).toBe('The 3-letter Den');
});

test('past a hundred friends, the one who has been idle longest makes way', async () => {
  const school = await openSchool();
  const { code, share } = await built(school);
  await share();
  const [busy, idle] = [await school.seat(code), await school.seat(code)];
  school.clock.advance(1);
  await busy.move({ type: 'command', text: 'look' });
  for (let friends = 2; friends <= LIMITS.friends; friends++) await school.join(code);
  await idle.until(() => idle.removed);
  expect((await school.stored(code)).tables.size).toBe(LIMITS.friends);
  expect((await busy.move({ type: 'command', text: 'look' })).ok).toBe(true);
});

test('when the space for rooms is used up, more is refused until old ones expire, and classes carry on', async () => {
  const school = await openSchool({ makers: { megabytes: 1 } });
  const big = `${ATTIC}${'# filler\n'.repeat(20_000)}`;
  const uploads = [];
  for (let count = 0; count < 2; count++) uploads.push(await (await built(school)).mine.upload(big));
  expect(uploads).toMatchObject([
    { status: 201 },
    { status: 409, message: expect.stringContaining('up to 1 MB') },
  ]);
  expect((await school.createRoom({ kind: 'class' })).status).toBe(201);

  school.leave();
  school.clock.advance(31 * 24 * 3600 * 1000);
  await school.restart();
  expect((await (await built(school)).mine.upload(big)).status).toBe(201);
});

test('only so many files wait to be proved, and a form does not wait behind them', async () => {
  // They reach the queue together, or the first could be done before the last arrives.
  const arrived = [];
  const wrapWorkers = (real) => ({
    ...real,
    reviewFile: (...terms) =>
      new Promise((resolve) => {
        arrived.push(() => resolve(real.reviewFile(...terms)));
        if (arrived.length > LIMITS.waitingFiles) for (const queue of arrived) queue();
      }),
  });
  const school = await openSchool({ wrapWorkers });
  const [{ mine }, other] = [await built(school), await built(school)];
  const uploads = Array.from({ length: LIMITS.waitingFiles + 1 }, () => mine.upload(ATTIC));
  const refused = await Promise.race(uploads);
  expect(refused).toMatchObject({ status: 429, message: expect.stringContaining('8 files') });
  expect((await other.mine.save(roomWith('fig'))).review.finished).toBe(true);
  expect((await Promise.all(uploads)).filter(({ status }) => status === 201)).toHaveLength(
    LIMITS.waitingFiles,
  );
});

test('with a public URL, links are off until they are switched on, and the operator can delete one', async () => {
  const data = ['--data', tempFolder()];
  const args = [...data, '--port', '0', '--public-url', 'https://school.example/qq/'];
  const closed = await startServer(args);
  const first = await built(closed);
  expect((await first.share()).message).toContain('switched off');
  expect(first.author.room.making.link.state).toBe('off');
  expect((await first.mine.download()).status).toBe(200);
  await closed.stop('SIGTERM');

  const open = await startServer([...args, '--share-rooms', 'on']);
  const { code, joinUrl, share } = await built(open);
  await share();
  const friend = await open.seat(code);
  expect(await run(['delete', joinUrl, ...data])).toMatchObject({ status: 0 });
  expect((await fetch(`${open.url}/api/rooms/${code}`)).status).toBe(404);
  await friend.until(() => friend.removed);
  expect(await run(['delete', code, ...data])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('No room'),
  });
});
