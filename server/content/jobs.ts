import type { ColumnChoice, ReadList } from '../../shared/lists.ts';
import type { Blueprint } from '../../shared/maker.ts';
import type { Refusal } from '../../shared/refusal.ts';
import type { Reviewed } from '../games/story/draft.ts';
import type { Story } from '../games/story/story.ts';
import { FileFault } from '../user-error.ts';

/** What a worker thread can do. Each job loads its own code. */
export const JOBS = {
  async readList(bytes: Uint8Array, columns?: ColumnChoice): Promise<ReadList | Refusal> {
    try {
      return await (await import('./quote-list.ts')).readQuoteList(bytes, columns);
    } catch (error) {
      if (error instanceof FileFault) return error.refusal;
      throw error;
    }
  },
  reviewForm: async (blueprint: Blueprint): Promise<Reviewed> =>
    (await import('./drafts/review.ts')).reviewForm(blueprint),
  reviewFile: async (bytes: Uint8Array, forForm: boolean): Promise<Reviewed | Refusal> =>
    (await import('./drafts/review.ts')).reviewFile(bytes, forForm),
  writeStory: async (story: Story): Promise<string> => (await import('./story-writer.ts')).writeStory(story),
};
