import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { LIMITS } from '../../../shared/limits.ts';

const rude = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

// Real names that hold a rude word. One that is missing here only waits for the teacher to allow it.
const REAL_NAMES =
  /\b(anu(sh|sk|sr|su|sy)\w*|anal(i|y|e|u)\w+|ass(ad|af|an|ia|isi|unta)|dick(ens|erson|inson|son)|(han|hitch|pea|wood|al|bab)cock|\w*(a|i|u|o|k)shit(a|h|i)\w*|cum(m?ings|ali)|tit(us|o|an\w*|i\w*)|fuk(u|a)\w+)\b/gi;

export function isDoubtful(name: string): boolean {
  const rest = name.replace(REAL_NAMES, '');
  // Letters spaced out one by one are read together.
  return rude.hasMatch(rest) || rude.hasMatch(rest.replace(/\b(\w)[\s._-]+(?=\w\b)/g, '$1'));
}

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
