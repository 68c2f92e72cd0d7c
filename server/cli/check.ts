import { LIMITS } from '../../shared/limits.ts';
import { plural } from '../../shared/text/en/common.ts';
import { examine } from '../content/stories/examine.ts';
import { hasCodes } from '../games/story/deal.ts';
import type { Obstacle, Proof } from '../games/story/proof.ts';
import type { Warning } from '../games/story/warnings.ts';
import { secureRandom } from '../random.ts';
import { storyNamed } from './play.ts';

/** True if the story can be won and has no dead end. */
export function check(name: string): boolean {
  const written = storyNamed(name);
  const { story, proof, warnings } = examine(written, secureRandom);

  console.log(`${story.name}: ${verdict(proof)}`);
  if (hasCodes(written) && 'solution' in proof) console.log('The codes are drawn afresh for each game.');
  for (const warning of warnings) console.log(`Warning, in ${warning.scene}: ${advice(warning)}`);
  return proof.verdict === 'proved';
}

function numbered(commands: string[]): string {
  return commands.map((command, at) => `\n  ${at + 1}. ${command}`).join('');
}

export function verdict(proof: Proof): string {
  switch (proof.verdict) {
    case 'proved':
      return `proved. It can always be won, and the shortest solution has ${plural(proof.solution.length, 'step')}:${numbered(proof.solution)}`;
    case 'dead-end':
      return `it can be won, but it has a dead end. A player is stuck for good after:${numbered(proof.trap)}`;
    case 'unwinnable':
      return `it cannot be won. Nobody gets out of ${proof.scene}:${proof.obstacles.map((one) => `\n  ${explain(one)}`).join('')}`;
    case 'not-proved':
      return `not proved. It gave up after ${LIMITS.proofSeconds} seconds, so use fewer things at once, or seal some rooms.`;
  }
}

function explain(obstacle: Obstacle): string {
  if (obstacle.kind === 'no-way-out') return 'It has no way out. Add "escape" or "onward".';
  if (obstacle.kind === 'leads-back') return `"${obstacle.command}" only leads back.`;
  const why = {
    'never-given': 'which nothing gives',
    'out-of-reach': 'which nobody can ever have there',
    'never-together': 'which nobody can have all at once',
  }[obstacle.kind];
  return `"${obstacle.command}" needs ${obstacle.names.map((name) => `"${name}"`).join(' and ')}, ${why}.`;
}

export function advice(warning: Warning): string {
  switch (warning.kind) {
    case 'no-author':
      return 'it has no author. Add "author:".';
    case 'no-thing':
      return 'the description names no thing that can be examined. Name one, and add an "examine" command.';
    case 'no-person':
      return 'there is no person to talk to. Name one in the description, and add a "talk to" command.';
    case 'not-examinable':
      return `"${warning.words}" is described but cannot be examined. Add an "examine" command.`;
    case 'person-not-described':
      return `the description does not name the person "${warning.words}". Name them there.`;
    case 'no-clue':
      return `no clue gives "${warning.words}". Mention it in a reply.`;
    case 'shared-way-out':
      return `"${warning.words}" is also the way out of ${warning.other}. Reword one of them.`;
  }
}
