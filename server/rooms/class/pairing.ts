export interface Pupil {
  id: string;
  /** Earlier partners, oldest first. Null is the computer. */
  partners: readonly (string | null)[];
  /** Games started, less games in which the partner started. */
  starts: number;
  /** When pairing by level, from 0 up. */
  level?: number;
  /** The id of a fixed partner. */
  fixed?: string;
  /** The ids of those who must not be the partner. */
  apart?: readonly string[];
}

/** The first one starts. With an odd number, one child's partner is null: the computer. */
export type Pair = [string, string | null];

type Slot = Pupil | null;
type Match = [Slot, Slot];

// What counts against a pair, beside having met before. Each outweighs any amount of those below it.
const KEPT_APART = 1e8;
const LEVELS_APART = 1e3;

/**
 * Pairs everyone, with as few repeated partners as it can find, and the least recent of those.
 * A child who could only be paired with someone they are kept apart from plays the computer.
 */
export function pairUp(everyone: readonly Pupil[]): Pair[] {
  const fixed = everyone.flatMap((pupil, at): Match[] => {
    const partner = everyone.slice(at + 1).find(({ id, fixed }) => id === pupil.fixed && fixed === pupil.id);
    return partner ? [[pupil, partner]] : [];
  });
  const free = bestMatches(everyone.filter((pupil) => !fixed.flat().includes(pupil)));
  const allowed = free.flatMap((match): Match[] =>
    cost(match) < KEPT_APART ? [match] : match.map((one) => [one, null]),
  );
  return [...fixed, ...allowed].map(inStartingOrder);
}

function bestMatches(pupils: readonly Pupil[]): Match[] {
  const slots: Slot[] = pupils.length % 2 === 0 ? [...pupils] : [...pupils, null];
  const candidates = slots.slice(1).map((_, turn) => roundRobin(slots, turn));
  const total = (matches: Match[]): number => matches.reduce((sum, match) => sum + cost(match), 0);
  const best = candidates
    .map((matches) => ({ matches, sum: total(matches) }))
    .sort((a, b) => a.sum - b.sum)[0];
  return improve(best?.matches ?? []);
}

/** One round of a tournament. While the same children come, its rounds never repeat a pair. */
function roundRobin([fixed = null, ...rest]: Slot[], turn: number): Match[] {
  const ring = [fixed, ...rest.slice(turn), ...rest.slice(0, turn)];
  // Every other match is turned round, so that each child starts about every other game.
  return ring.slice(0, ring.length / 2).map((slot, at) => {
    const opposite = ring.at(-1 - at) ?? null;
    return (at === 0 ? turn : at) % 2 === 0 ? [slot, opposite] : [opposite, slot];
  });
}

function cost(match: Match): number {
  const [a, b] = match;
  if (!a || !b) return staleness(match);
  const levels = ((a.level ?? 0) - (b.level ?? 0)) ** 2;
  return staleness(match) + LEVELS_APART * levels + (a.apart?.includes(b.id) ? KEPT_APART : 0);
}

function staleness([a, b]: Match): number {
  const { partners } = (a ?? b) as Pupil;
  const other = a && b ? b.id : null;
  return partners.reduce(
    (sum, partner, at) => (partner === other ? sum + 1 + (at + 1) / partners.length : sum),
    0,
  );
}

/** Swaps partners between two pairs for as long as that helps. It mends what absences have upset. */
function improve(start: Match[]): Match[] {
  const matches = [...start];
  for (let better = true; better; ) {
    better = false;
    for (const first of matches.keys()) {
      for (const second of matches.keys()) {
        const [[a, b], [c, d]] = [matches[first], matches[second]] as [Match, Match];
        const before = cost([a, b]);
        if (first === second || before === 0) continue;
        const swap = [crossed(a, b, c, d), crossed(a, b, d, c)].find(
          ([one, other]) => cost(one) + cost(other) < before + cost([c, d]) - 1e-6,
        );
        if (!swap) continue;
        [matches[first], matches[second]] = swap;
        better = true;
      }
    }
  }
  return matches;
}

function crossed(a: Slot, b: Slot, forA: Slot, forB: Slot): [Match, Match] {
  return [[a, forA] as Match, [b, forB]];
}

function inStartingOrder([a, b]: Match): Pair {
  if (!a || !b) return [((a ?? b) as Pupil).id, null];
  return a.starts <= b.starts ? [a.id, b.id] : [b.id, a.id];
}
