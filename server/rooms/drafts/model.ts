import type { DraftStatus } from '../../../shared/maker.ts';
import type { Reviewed } from '../../games/story/draft.ts';

/** An escape room that somebody is writing, or has uploaded. */
export interface Draft extends Reviewed {
  id: string;
  revision: number;
  status: DraftStatus;
  teachersNote: string;
  uploaded?: true;
  erased?: true;
  /** The child who wrote it, when a merge has left them with two. */
  by?: string;
}
