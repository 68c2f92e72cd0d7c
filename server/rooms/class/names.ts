import { LIMITS } from '../../../shared/limits.ts';

/** A second Sam becomes "Sam 2", so that the teacher can tell them apart. */
export function distinctName(name: string, taken: readonly string[]): string {
  const used = new Set(taken.map((other) => other.toLowerCase()));
  let candidate = name;
  for (let count = 2; used.has(candidate.toLowerCase()); count++) {
    const suffix = ` ${count}`;
    candidate = [...name].slice(0, LIMITS.nameLength - suffix.length).join('') + suffix;
  }
  return candidate;
}
