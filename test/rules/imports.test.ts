import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { PROJECT } from '../support/process.ts';

const sourcesIn = (folder) =>
  readdirSync(join(PROJECT, folder), { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => join(PROJECT, folder, name));

test.each([
  ['shared', []],
  ['client', ['shared']],
  ['server/games', ['shared']],
  ['server/store', []],
  ['server/content', ['shared', 'server/games', 'server/user-error.ts', 'server/schema.ts']],
  ['server/rooms', ['shared', 'server/games', 'server/store/store.ts', 'server/clock.ts']],
  ['server/web', ['shared', 'server/games', 'server/rooms', 'server/schema.ts']],
])('%s imports only from %j', (folder, allowed) => {
  const imports = sourcesIn(folder).flatMap((file) =>
    [...readFileSync(file, 'utf8').matchAll(/(?:from |import\(?\s?)'(\.[^']+)'/g)].map(([, path]) =>
      relative(PROJECT, resolve(file, '..', path)).replaceAll('\\', '/'),
    ),
  );
  expect(imports.length).toBeGreaterThan(0);
  expect(imports.filter((path) => ![folder, ...allowed].some((place) => path.startsWith(place)))).toEqual([]);
});

test('games use no files, clocks or chance of their own', () => {
  const impure = /Math\.random|randomInt|Date\.now|new Date|setTimeout|node:(fs|net|http)|process\./;
  expect(sourcesIn('server/games').filter((file) => impure.test(readFileSync(file, 'utf8')))).toEqual([]);
});
