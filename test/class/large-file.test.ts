import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { classFileJson } from '../../server/rooms/class/file.ts';
import { termFile } from '../bench/load/term-file.ts';
import { openSchool } from '../support/school.ts';

test("a term's class file is written in many steps, and comes out as it went in", async () => {
  const school = await openSchool();
  const { body } = termFile({ children: 10, sayings: 5, attemptsEach: 100 });
  const made = await (await fetch(`${school.url}/api/rooms/import`, { method: 'POST', body })).json();
  const file = await school.asHost({ code: made.code, token: made.hostToken }, '/export');
  const [sent, back] = [body, await file.arrayBuffer()].map((bytes) => JSON.parse(gunzipSync(bytes)));
  expect(back.attempts).toEqual(sent.attempts);
  expect(back.children).toMatchObject(sent.children);

  const state = await school.stored(made.code);
  const entries = sent.attempts.map(({ child, ...entry }) => ({ child, entry }));
  const stepsFor = (some) => [...classFileJson(state, some)].length;
  expect(stepsFor([])).toBeGreaterThanOrEqual(10);
  expect(stepsFor(entries) - stepsFor([])).toBeGreaterThan(entries.length / 500);
});
