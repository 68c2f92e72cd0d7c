import { expect } from 'vitest';
import { storyView } from '../../server/games/story/index.ts';
import { begin, playCommand } from '../../server/games/story/play.ts';
import { prove } from '../../server/games/story/proof.ts';
import type { Story } from '../../server/games/story/story.ts';
import { warningsAbout } from '../../server/games/story/warnings.ts';
import { typing } from './story.ts';
import { tapsThrough } from './taps.ts';

/** Returns the solution. */
export function expectSolved(dealt: Story): string[] {
  const proof = prove(dealt, () => false);
  expect([proof.verdict, warningsAbout(dealt)]).toEqual(['proved', []]);
  expect(typing(dealt, ...proof.solution).result).toEqual({ escaped: true });
  return proof.solution;
}

/** On the way, no use of a thing in the bag may be offered as a button. */
export function expectFinishedByTaps(dealt: Story): void {
  let game = begin(dealt);
  for (const tap of tapsThrough(dealt)) {
    const { touch, actions, inventory } = storyView(game);
    const offered = [...touch.buttons, ...actions].map(({ command }) => command);
    expect(
      offered.filter((one) =>
        inventory.some((thing) => new RegExp(`^(?!ask)\\w+ ${thing} (on|to|in|with) `).test(one)),
      ),
    ).toEqual([]);
    game = playCommand(game, tap);
  }
  expect(game.ending).toBe('escaped');
}
