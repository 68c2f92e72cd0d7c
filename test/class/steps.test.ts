import { expect, test } from 'vitest';
import { onDevices, stepsOf } from '../../client/teacher/plan/steps.ts';
import { builtInQuotations } from '../../server/content/built-in/quotations.ts';
import { DAY, openSchool } from '../support/school.ts';

const ROUNDS = ['remember', 'quote', 'quote', 'remember'].map((game) => ({ game }));

test.each([
  [[], ['next', 'later', 'later', 'later']],
  [
    ['remember', 'quote'],
    ['played', 'played', 'next', 'later'],
  ],
  [['quote'], ['later', 'played', 'next', 'later']],
  [
    ['show', 'escape'],
    ['next', 'later', 'later', 'later'],
  ],
  [
    ['quote', 'remember', 'quote', 'remember', 'quote'],
    ['played', 'played', 'played', 'played'],
  ],
])('after %j the steps are %j', (played, statuses) => {
  expect(stepsOf(ROUNDS, played).map(({ status }) => status)).toEqual(statuses);
});

test('with sayings held back, a lesson opens with a check before the unit and after it', async () => {
  const school = await openSchool({ quotes: builtInQuotations() });
  const { teacher } = await school.openClass(1);
  const first = async () => onDevices(await (await school.asHost(teacher, '/plan')).json())[0].game;
  async function check() {
    expect(await first()).toBe('check');
    await teacher.host('start-round', { game: 'check' });
    await teacher.host('end-round');
    // It stays for the day, to be shown as played.
    expect(await first()).toBe('check');
    school.clock.advance(7 * DAY);
    expect(await first()).toBe('remember');
  }

  await teacher.host('unit', { level: 'easy' });
  expect(await first()).toBe('quote');
  await teacher.host('hold-back', { count: 1 });
  await check();
  school.clock.advance(5 * 7 * DAY);
  await check();
});
