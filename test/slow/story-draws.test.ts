import { describe, expect, test } from 'vitest';
import { builtInStories } from '../../server/content/built-in/stories.ts';
import { deal } from '../../server/games/story/deal.ts';
import { seeded } from '../support/chance.ts';
import { expectFinishedByTaps, expectSolved } from '../support/story-checks.ts';

describe.each(builtInStories())('$id', ({ story }) => {
  test('is proved with no warning, and its solution plays, for many draws of its codes', () => {
    const solutions = Array.from({ length: 25 }, (_, seed) => expectSolved(deal(story, seeded(seed))).join());
    expect(new Set(solutions).size).toBeGreaterThanOrEqual(5);
  });

  test('can be finished by taps in another draw than the quick test has', () => {
    expectFinishedByTaps(deal(story, seeded(1)));
  });
});
