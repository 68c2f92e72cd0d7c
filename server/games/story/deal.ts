import type { Random } from '../game.ts';
import { type Code, PLACEHOLDER, type Story } from './story.ts';

/** Draws the story's codes and writes them into its text. What is left is an ordinary story. */
export function deal(story: Story, random: Random): Story {
  if (story.codes.length === 0) return story;
  const values = new Map<string, string>();
  for (const code of story.codes) {
    for (const [name, value] of Object.entries(draw(code, values, random))) values.set(name, value);
  }

  const scenes = story.scenes.map((scene) => ({
    ...scene,
    commands: scene.commands.map((command) => {
      const names = [...command.phrasings[0].matchAll(PLACEHOLDER)].map(([, name = '']) => name);
      return {
        ...command,
        madeFrom: names.flatMap((name) => terms(name, story.codes)).map((name) => cluesFor(name, values)),
      };
    }),
  }));
  return JSON.parse(JSON.stringify({ ...story, codes: [], scenes }), (_, value) =>
    typeof value === 'string'
      ? value.replace(PLACEHOLDER, (whole, name) => values.get(name) ?? whole)
      : value,
  );
}

function draw(code: Code, drawn: ReadonlyMap<string, string>, random: Random): Record<string, string> {
  if ('choices' in code) return random.pick(code.choices);
  const value =
    'sumOf' in code
      ? code.sumOf.reduce((sum, term) => sum + Number(drawn.get(term)), 0)
      : random.pick(Array.from({ length: code.to - code.from + 1 }, (_, step) => code.from + step));
  return { [code.name]: String(value) };
}

/** The codes that a player has to find in order to know this one. */
function terms(name: string, codes: readonly Code[]): string[] {
  const wanted = new Set([name]);
  for (const code of codes.toReversed()) {
    if ('sumOf' in code && wanted.delete(code.name)) for (const term of code.sumOf) wanted.add(term);
  }
  return [...wanted];
}

/** Any part of a set is a clue to the rest: a riddle to its answer, say. */
function cluesFor(name: string, values: ReadonlyMap<string, string>): string[] {
  const [set] = name.split('.');
  return [...values].filter(([other]) => other.split('.')[0] === set).map(([, value]) => value);
}
