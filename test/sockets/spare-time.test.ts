import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { SpareTime } from '../../server/live/spare-time.ts';

test('overviews are made in the order asked for, and a costly one leaves room for moves', async () => {
  const spareTime = new SpareTime();
  const happened = [];
  await new Promise((done) => {
    spareTime.run(() => {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
      happened.push('first overview');
      setTimeout(() => happened.push('move'), 5);
    });
    spareTime.run(() => happened.push('second overview'));
    spareTime.run(done);
  });
  expect(happened).toEqual(['first overview', 'move', 'second overview']);
});

/** Gives the event loop work in every turn, until this has happened. */
async function busyUntil(event) {
  let isOver = false;
  void event.then(() => {
    isOver = true;
  });
  while (!isOver) await nextTurn();
}

test('an overview waits until the server has caught up', async () => {
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => clock.mockRestore());
  const happened = [];
  const overview = new Promise((done) => new SpareTime().run(() => done(happened.push('overview'))));
  // With the clock stopped it cannot give up waiting, however often its timer fires.
  await busyUntil(sleep(1).then(() => sleep(5)));
  happened.push('caught up');
  await overview;
  expect(happened).toEqual(['caught up', 'overview']);
});

test('a server that never catches up still makes its overviews', async () => {
  const { idleTime } = performance.nodeTiming;
  await busyUntil(new Promise((done) => new SpareTime().run(done)));
  expect(performance.nodeTiming.idleTime).toBe(idleTime);
});
