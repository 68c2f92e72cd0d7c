import { expect, test } from 'vitest';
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
