import { reviewFile, reviewForm } from './drafts/review.ts';
import { readSavedList } from './lists/saved-list.ts';
import { readQuoteList } from './quote-list.ts';
import { writeStory } from './story-writer.ts';

/** What a worker process can do. A job may throw a `FileFault`. */
export const JOBS = { readQuoteList, readSavedList, reviewFile, reviewForm, writeStory };
