import { stringify } from 'yaml';
import { readStory } from '../../server/content/stories/read.ts';
import { deal } from '../../server/games/story/deal.ts';
import { storyView } from '../../server/games/story/index.ts';
import { begin, playCommand } from '../../server/games/story/play.ts';
import { seeded } from './chance.ts';

/** A story from YAML text or from the same thing as an object, with its codes dealt. */
export function storyOf(source, seed = 1) {
  const yaml =
    typeof source === 'string'
      ? source
      : stringify({ name: 'Test', author: 'Class 1', ...source }, { aliasDuplicateObjects: false });
  return deal(readStory(yaml), seeded(seed));
}

/** The view after these commands, with the last reply as `said`. */
export function typing(story, ...commands) {
  const view = storyView(commands.reduce(playCommand, begin(story)));
  const { reply, understood } = view.transcript.at(-1);
  return { ...view, understood, said: reply.map(({ text }) => text).join('\n') };
}

export const ATTIC = `name: The Loft
author: Class 4
description: The hatch is shut! You see a dusty trunk, a brass bell and Grandpa.
commands:
  talk to grandpa: Ring that bell, if you can find something to hit it with.
  examine brass bell: Its clapper is missing.
  examine trunk:
    say: There is a spoon under a keyhole.
    gives: spoon
    again: Only moths are left.
  examine keyhole: It is full of fluff.
escape:
  ring bell | hit bell:
    needs: spoon
    say: The hatch flies open!
    else: Your knuckles are too soft.
`;
