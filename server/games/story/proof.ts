import { START } from './progress.ts';
import { type Node, search, stepsTo } from './search.ts';
import { isWayOut, rulesIn, type Story, sceneAt } from './story.ts';

export type Proof =
  | { verdict: 'proved'; solution: string[]; states: number }
  | { verdict: 'dead-end'; solution: string[]; trap: string[] }
  | { verdict: 'unwinnable'; scene: string; obstacles: Obstacle[] }
  | { verdict: 'not-proved'; states: number };

export type Obstacle =
  | { kind: 'no-way-out' }
  /** Nothing gives it; something does, but out of reach; or each can be had, but not all at once. */
  | { kind: 'never-given' | 'out-of-reach' | 'never-together'; command: string; names: string[] }
  | { kind: 'leads-back'; command: string };

/** Visits every state of a story whose codes have been dealt. */
export function prove(story: Story, giveUp: () => boolean): Proof {
  const { nodes, goal, gaveUp } = search(story, START, { giveUp });
  if (gaveUp) return { verdict: 'not-proved', states: nodes.length };
  if (!goal) return explain(story, nodes);

  const canWin = new Set([goal]);
  for (const node of canWin) for (const source of node.sources) canWin.add(source);
  const stuck = nodes.find((node) => !canWin.has(node));
  const solution = commandsTo(story, goal);
  return stuck
    ? { verdict: 'dead-end', solution, trap: commandsTo(story, stuck) }
    : { verdict: 'proved', solution, states: nodes.length };
}

function commandsTo(story: Story, node: Node): string[] {
  return stepsTo(node).map(
    ({ progress, command }) => sceneAt(story, progress.scene).commands[command]?.phrasings[0] ?? '',
  );
}

function explain(story: Story, nodes: Node[]): Proof {
  const furthest = nodes.reduce((most, { progress }) => Math.max(most, progress.scene), 0);
  const scene = sceneAt(story, furthest);
  const everHeld = new Set(
    nodes.flatMap(({ progress }) => (progress.scene === furthest ? progress.held : [])),
  );
  const given = new Set(story.scenes.flatMap(rulesIn).flatMap((rule) => [...rule.gives, ...rule.learns]));

  const obstacles = scene.commands.filter(isWayOut).map(({ phrasings: [command], rules }): Obstacle => {
    const needs = rules.find((rule) => rule.back === undefined)?.needs ?? [];
    const neverGiven = needs.filter((name) => !given.has(name));
    const outOfReach = needs.filter((name) => !everHeld.has(name));
    if (neverGiven.length > 0) return { kind: 'never-given', command, names: neverGiven };
    if (outOfReach.length > 0) return { kind: 'out-of-reach', command, names: outOfReach };
    return needs.length > 1
      ? { kind: 'never-together', command, names: needs }
      : { kind: 'leads-back', command };
  });
  return {
    verdict: 'unwinnable',
    scene: scene.name,
    obstacles: obstacles.length > 0 ? obstacles : [{ kind: 'no-way-out' }],
  };
}
