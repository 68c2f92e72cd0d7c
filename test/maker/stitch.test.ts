import { expect, test } from 'vitest';
import { builtInStories } from '../../server/content/built-in/stories.ts';
import { reviewForm } from '../../server/content/drafts/review.ts';
import { readStory } from '../../server/content/stories/read.ts';
import { writeStory } from '../../server/content/stories/write.ts';
import { deal } from '../../server/games/story/deal.ts';
import { prove } from '../../server/games/story/proof.ts';
import { stitch } from '../../server/games/story/stitch.ts';
import { seeded } from '../support/chance.ts';
import { tempFile } from '../support/folders.ts';
import { run } from '../support/process.ts';
import { clue, roomWith } from '../support/rooms.ts';
import { ATTIC, typing } from '../support/story.ts';

const fileOf = (...terms) => tempFile('room.yaml', reviewForm(roomWith(...terms)).source);

test.each(builtInStories())('$id is written back as the same story', ({ story }) => {
  expect(readStory(writeStory(story))).toEqual(story);
});

test("rooms keep their own codes, and a child's braces stay braces", () => {
  const rooms = builtInStories().flatMap(({ game, story }) => (game === 'escape' ? [story, story] : []));
  const braces = `Look: {${rooms[0].codes[0].name}}! A crate and Uncle Bo.`;
  const written = writeStory(stitch([reviewForm(roomWith('plum', { description: braces })).story, ...rooms]));
  const dungeon = deal(readStory(written), seeded(3));
  expect(typing(dungeon, 'look').said).toBe(braces);
  expect(JSON.stringify(dungeon.scenes.slice(1))).not.toMatch(/\{[a-z.]+\}/);
  expect(typing(dungeon, ...prove(dungeon, () => false).solution).result).toEqual({ escaped: true });
});

test('the work of proving grows by the same amount for each room, even when they name things alike', () => {
  const things = ['crate', 'rug', 'pot'].map((name) => clue(name, 'plum', { gives: `${name} key` }));
  const rooms = things.map(
    ({ gives }) => reviewForm(roomWith('plum', { things, wayOut: { needs: gives } })).story,
  );
  const states = (count) =>
    prove(stitch(Array.from({ length: count }, (_, at) => rooms[at % 3])), () => false).states;
  expect([1, 10, 31, 100].map(states)).toEqual([3, 21, 63, 201]);
});

test('a map of 31 rooms fits 40 columns, and marks one room', () => {
  const dungeon = stitch(Array.from({ length: 31 }, () => reviewForm(roomWith('plum')).story));
  const drawing = typing(dungeon, 'plum', 'map').said.split('\n').slice(0, -1);
  expect(Math.max(...drawing.map(({ length }) => length))).toBeLessThanOrEqual(40);
  expect(drawing.join().match(/\[.\]/g)).toEqual(
    Array.from({ length: 31 }, (_, at) => (at === 1 ? '[x]' : '[ ]')),
  );
});

test('`stitch` prints a dungeon that passes `check`, plays, credits its authors and carries nothing along', async () => {
  const files = [
    tempFile('loft.yaml', ATTIC),
    fileOf('plum', { name: 'Den: #1', author: 'Ben' }),
    fileOf('plum'),
  ];
  const stitched = await run(['stitch', ...files]);
  expect(stitched).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('"say plum" is also the way out of Den: #1'),
  });
  const dungeon = tempFile('dungeon.yaml', stitched.stdout);
  expect(await run(['check', dungeon])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('4 steps'),
  });

  const played = await run(['play', dungeon], { input: 'x trunk\nring bell\ni\nmap\nplum\nplum\n' });
  expect(played.status).toBe(0);
  expect(played.stdout).toContain('Your bag is empty.');
  expect(played.stdout).toContain(
    '1. The Loft, by Class 4\n2. Den: #1, by Ben\n3. The 4-letter Den, by Aina',
  );
  expect((await run(['stitch', dungeon, files[0]])).stdout.match(/sealed/g)).toHaveLength(4);
});

test('`stitch` prints nothing for a room that cannot be won, a tangled dungeon or too many rooms', async () => {
  const stuck = fileOf('plum', { wayOut: { needs: 'key' } });
  expect(await run(['stitch', 'bakery', stuck])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(`${stuck}: it cannot be won`),
  });
  expect(await run(['stitch', 'bakery', 'castle'])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('depend on each other'),
  });
  expect(await run(['stitch', ...Array(101).fill(fileOf('plum'))])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('up to 100 rooms'),
  });
});
