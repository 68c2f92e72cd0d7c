import { LIMITS } from '../../../shared/limits.ts';
import type { Random } from '../../games/game.ts';
import { deal } from '../../games/story/deal.ts';
import { type Proof, prove } from '../../games/story/proof.ts';
import type { Story } from '../../games/story/story.ts';
import { type Warning, warningsAbout } from '../../games/story/warnings.ts';

export interface Findings {
  /** With its codes dealt. */
  story: Story;
  proof: Proof;
  warnings: Warning[];
}

/** Proves a story against the clock. The warnings get at most half of the time. */
export function examine(written: Story, random: Random, started = performance.now()): Findings {
  const story = deal(written, random);
  const past = (share: number) => (): boolean =>
    performance.now() - started > share * LIMITS.proofSeconds * 1000;
  const warnings = warningsAbout(story, past(0.5));
  return { story, warnings, proof: prove(story, past(1)) };
}
