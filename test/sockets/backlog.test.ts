import { expect, test } from 'vitest';
import { Backlog } from '../../server/live/backlog.ts';

const SCREENS = Array.from({ length: 20 }, (_, at) => at);

test('other work gets in between the items of a backlog', async () => {
  const happened = [];
  await new Promise((done) => {
    const backlog = new Backlog((screen) => {
      happened.push(screen);
      if (screen === 0) setImmediate(() => happened.push('move'));
      if (screen === 19) done();
    });
    backlog.add(SCREENS);
  });
  expect(happened).toEqual(SCREENS.toSpliced(6, 0, 'move'));
});

test('finishing does each item once, except those that were dropped', () => {
  const happened = [];
  const backlog = new Backlog((screen) => happened.push(screen));
  backlog.add(SCREENS);
  backlog.drop(3);
  backlog.finish();
  backlog.finish();
  expect(happened).toEqual(SCREENS.toSpliced(3, 1));
});
