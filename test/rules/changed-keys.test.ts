import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changedKeys } from '../../server/rooms/state.ts';

const KEYS = [...'abcde'];
const anyMap = fc
  .array(fc.tuple(fc.constantFrom(...KEYS), fc.constantFrom(0, 1, null)))
  .map((entries) => new Map(entries));

test('the changed keys are those added, removed or given another value, each once', () => {
  fc.assert(
    fc.property(fc.option(anyMap, { nil: undefined }), anyMap, (before, after) => {
      expect(changedKeys(before, after).toSorted()).toEqual(
        KEYS.filter((key) => before?.get(key) !== after.get(key)),
      );
    }),
    { seed: 20_261_231, numRuns: 300 },
  );
});
