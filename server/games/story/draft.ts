import type { Blueprint, Note, Review } from '../../../shared/maker.ts';
import type { Story } from './story.ts';

/** What a form or a file comes to, once it has been read and proved. */
export interface Reviewed {
  /** Null for a file that the form cannot show. */
  blueprint: Blueprint | null;
  /** The YAML. A form with gaps in it has none. */
  source?: string;
  /** As much of it as can be played. */
  story?: Story;
  review: Review;
  doubtful: string[];
  waysOut: { meaning: string; text: string }[];
}

/** A draft with no story to play or to prove. */
export function unproved(blueprint: Blueprint | null, notes: Note[]): Reviewed {
  const review = { steps: null, notes, finished: false, canTry: false, canDownload: false };
  return { blueprint, review, doubtful: [], waysOut: [] };
}
