import type { Random } from '../game.ts';
import { type Code, PLACEHOLDER, type Story } from './story.ts';

/** Draws the story's codes and writes them into its text. What is left is an ordinary story. */
export function deal(story: Story, random: Random): Story {
  if (!hasCodes(story)) return story;
  const shared = drawAll(story.codes, new Map(), random);
  const scenes = story.scenes.map(({ codes: own = [], ...scene }) => {
    const codes = [...story.codes, ...own];
    if (codes.length === 0) return scene;
    const values = drawAll(own, shared, random);
    const commands = scene.commands.map((command) => {
      const names = [...command.phrasings[0].matchAll(PLACEHOLDER)].map(([, name = '']) => name);
      return {
        ...command,
        madeFrom: names.flatMap((name) => terms(name, codes)).map((name) => cluesFor(name, values)),
      };
    });
    return filledIn({ ...scene, commands }, values);
  });
  return { ...filledIn({ ...story, codes: [], scenes: [] }, shared), scenes };
}

export function hasCodes({ codes, scenes }: Story): boolean {
  return codes.length > 0 || scenes.some((scene) => scene.codes);
}

function drawAll(codes: Code[], earlier: ReadonlyMap<string, string>, random: Random): Map<string, string> {
  const values = new Map(earlier);
  for (const code of codes) {
    for (const [name, value] of Object.entries(draw(code, values, random))) values.set(name, value);
  }
  return values;
}

function filledIn<Part>(part: Part, values: ReadonlyMap<string, string>): Part {
  return JSON.parse(JSON.stringify(part), (_, value) =>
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

/** What one more game of a story adds: its opening words, and with codes a whole copy of its own. */
export function gameBytes(story: Story | undefined): number {
  if (!story) return 0;
  const opening = Buffer.byteLength(story.opening + story.scenes[0]?.description);
  return opening + (hasCodes(story) ? Buffer.byteLength(JSON.stringify(story)) : 0);
}
