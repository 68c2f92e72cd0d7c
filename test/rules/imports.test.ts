import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { PROJECT } from '../support/process.ts';

const sourcesIn = (...folders) =>
  folders.flatMap((folder) =>
    readdirSync(join(PROJECT, folder), { recursive: true })
      .filter((name) => name.endsWith('.ts'))
      .map((name) => `${folder}/${name.replaceAll('\\', '/')}`),
  );
const read = (file) => readFileSync(join(PROJECT, file), 'utf8');
const importsOf = (file, pattern = /(?:from |import\(?\s?)'(\.[^']+)'/g) =>
  [...read(file).matchAll(pattern)].map(([, path]) => posix.join(file, '..', path));

const BELOW_ROOMS = ['shared', 'server/games', 'server/schema.ts'];

test.each([
  ['shared', []],
  ['client', ['shared']],
  ['server/games', BELOW_ROOMS],
  ['server/store', []],
  ['server/content', [...BELOW_ROOMS, 'server/user-error.ts']],
  ['server/rooms', BELOW_ROOMS],
  ['server/live', [...BELOW_ROOMS, 'server/rooms', 'server/store/store.ts', 'server/clock.ts']],
  ['server/web', [...BELOW_ROOMS, 'server/rooms', 'server/live']],
])('%s imports only from %j', (folder, allowed) => {
  const imports = sourcesIn(folder).flatMap((file) => importsOf(file));
  expect(imports.length).toBeGreaterThan(0);
  expect(imports.filter((path) => ![folder, ...allowed].some((place) => path.startsWith(place)))).toEqual([]);
});

test('no file imports itself by way of others, even for a type', () => {
  const [cycles, done] = [[], new Set()];
  function visit(file, trail) {
    if (trail.includes(file)) cycles.push([...trail.slice(trail.indexOf(file)), file].join(' > '));
    if (trail.includes(file) || done.has(file) || !file.endsWith('.ts')) return;
    // What a page loads later is no part of a cycle.
    for (const next of importsOf(file, /(?:from|import) '(\.[^']+)'/g)) visit(next, [...trail, file]);
    done.add(file);
  }
  for (const file of sourcesIn('server', 'client', 'shared')) visit(file, []);
  expect(cycles).toEqual([]);
});

test('games and rooms use no files, clocks, timers or chance of their own', () => {
  const impure =
    /Math\.random|randomInt|nanoid|Date\.now|new Date|set(Timeout|Interval|Immediate)|node:(fs|net|http|timers)|process\./;
  expect(sourcesIn('server/games', 'server/rooms').filter((file) => impure.test(read(file)))).toEqual([]);
});

const serverFilesWith = (pattern) =>
  sourcesIn('server')
    .filter((file) => pattern.test(read(file)))
    .sort();

test('only its own folder asks which kind a room or a round is, apart from isClass', () => {
  const asking =
    /kind [!=]== '(duel|solo|class|maker|practice)'|'class' in |[!=]== '(remember|build)'|\.class\?\./;
  expect(serverFilesWith(asking)).toEqual([
    'server/rooms/class/marking.ts',
    'server/rooms/duel/rules.ts',
    'server/rooms/duel/seats.ts',
    'server/rooms/state.ts',
  ]);
});

test('outside the store, only the write path and `recover` commit', () => {
  expect(serverFilesWith(/\.commit\(/).filter((file) => !file.startsWith('server/store/'))).toEqual([
    'server/cli/classes.ts',
    'server/live/write-path.ts',
  ]);
});
