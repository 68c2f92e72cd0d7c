import { expect, test } from 'vitest';
import { tempFile } from '../support/folders.ts';
import { run } from '../support/process.ts';
import { ATTIC } from '../support/story.ts';

test.each([
  [
    'an escape',
    'kick trunk\r\nx trunck\r\nring bell',
    0,
    'Invalid command.\n(examine trunk)\nThere is a spoon',
  ],
  ['quit', 'quit\n', 1, 'Goodbye!'],
  ['the end of input', 'look\n', 1, 'The hatch is shut!'],
])('play, after %s', async (_, input, status, text) => {
  expect(await run(['play', tempFile('loft.yaml', ATTIC)], { input })).toEqual({
    status,
    stdout: expect.stringContaining(text),
    stderr: '',
  });
});

test('play knows the built-in stories by name', async () => {
  expect((await run(['play', 'dungeon'], { input: 'crawl\nclimb\n' })).stdout).toContain('[ ]--[ ]--[x]');
  expect(await run(['play', 'escap'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('try one of: bakery'),
  });
});

test.each([
  ['a sound story', ATTIC, 0, '1. examine trunk\n  2. ring bell\n'],
  ['a warning', ATTIC.replace(' and Grandpa', ''), 0, 'Warning, in The Loft: the description does not name'],
  [
    'no solution',
    ATTIC.replace('gives: spoon', 'gives: fork'),
    1,
    '"ring bell" needs "spoon", which nothing gives.',
  ],
  [
    'a dead end',
    ATTIC.replace('It is full of fluff.', '{say: Oops., takes: spoon}'),
    1,
    'stuck for good after:\n  1. examine trunk\n  2. examine keyhole',
  ],
])('check, on %s', async (_, source, status, text) => {
  expect(await run(['check', tempFile('loft.yaml', source)])).toEqual({
    status,
    stdout: expect.stringContaining(text),
    stderr: '',
  });
});

test.each(['play', 'check'])('%s gives the line of a bad file, and exits 2', async (command) => {
  const path = tempFile('bad.yaml', ATTIC.replace('author', 'auther'));
  expect(await run([command, path])).toEqual({
    status: 2,
    stdout: '',
    stderr: `${path}, line 2: "auther" is not a key of a story. Did you mean "author"?\n`,
  });
});
