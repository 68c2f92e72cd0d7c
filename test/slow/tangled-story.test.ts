import { expect, test } from 'vitest';
import { tempFile } from '../support/folders.ts';
import { run } from '../support/process.ts';

test('a story with a trillion states is "not proved", and still plays and answers a hint', async () => {
  const things = Array.from({ length: 40 }, (_, at) => `shell ${at}`);
  const commands = things.map((thing) => `  take ${thing}: {say: Got it., gives: ${thing}}`).join('\n');
  const path = tempFile(
    'beach.yaml',
    `name: Beach\ndescription: Sand.\ncommands:\n${commands}\nescape:\n  swim: {say: Out., needs: [${things}]}`,
  );
  expect(await run(['check', path])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('not proved'),
  });
  const input = ['hint', ...things.map((thing) => `take ${thing}`), 'swim'].join('\n');
  expect(await run(['play', path], { input })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('too tangled for a hint'),
  });
});

test('a description of half a megabyte, with no full stop in it, is checked', async () => {
  const path = tempFile(
    'cats.yaml',
    `name: Cats\ndescription: ${'a big cat and '.repeat(35_000)}\ncommands:\n  examine cat: Purr.\nescape:\n  say cat: Out.`,
  );
  expect(await run(['check', path])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('1. say cat'),
  });
});
