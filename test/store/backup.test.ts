import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { systemClock } from '../../server/clock.ts';
import { manualClock } from '../support/chance.ts';
import { tempFile, tempFolder } from '../support/folders.ts';
import { run } from '../support/process.ts';
import { openSchool } from '../support/school.ts';

test('a backup made while a game goes on restores to a game that can be played', async () => {
  // Long ago, so that the restored game would expire if it kept its age.
  const school = await openSchool({ rateLimit: false, clock: { ...manualClock(), now: () => 0 } });
  const players = await school.seatPair();
  await players[0].guess('w');
  const file = join(tempFolder(), 'monday.db');
  let saved = null;
  const saving = run(['backup', file, '--data', school.folder]).then((result) => {
    saved = result;
  });
  for (let moves = 0; !saved && moves < 50_000; moves++)
    expect((await (await players[moves % 2].sync()).solve('no')).ok).toBe(true);
  await saving;
  expect(saved).toMatchObject({ status: 0, stdout: expect.stringContaining('Saved 1 room') });
  expect(readdirSync(dirname(file))).toEqual(['monday.db']);

  chmodSync(file, 0o400);
  const [bytes, folder] = [readFileSync(file), join(tempFolder(), 'new')];
  expect((await run(['restore', file, '--data', folder])).stdout).toContain('Restored 1 room');
  expect(readFileSync(file)).toEqual(bytes);
  const restored = await openSchool({ folder, clock: systemClock });
  const [aina, ben] = [await restored.reload(players[0]), await restored.reload(players[1])];
  expect(aina.view).toMatchObject({ revealed: ['W'], money: [1000, 0] });
  expect((await [aina, ben][aina.view.turn].solve('Knowledge is power.')).table.view.ending).toBe('solved');

  // A second restore does not take the game back.
  expect((await run(['restore', file, '--data', folder])).stdout).toContain('Left 1 room');
  expect((await aina.sync()).view.ending).toBe('solved');
});

test('a wrong folder or file gets a sentence, and nothing is made or overwritten', async () => {
  const school = await openSchool();
  const [missing, precious] = [
    join(tempFolder(), 'missing'),
    tempFile('old.db', 'precious, and not a database'),
  ];
  for (const [args, why] of [
    [['backup', `${missing}.db`, '--data', missing], 'no games are kept there'],
    [['backup', precious, '--data', school.folder], 'is already there'],
    [['restore', precious, '--data', missing], 'not a database'],
    [['restore', tempFile('empty.db', ''), '--data', missing], 'holds no rooms'],
  ])
    expect(await run(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(why) });
  expect([existsSync(missing), existsSync(`${missing}.db`), readFileSync(precious, 'utf8')]).toEqual([
    false,
    false,
    'precious, and not a database',
  ]);
});
