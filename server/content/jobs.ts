import { readClassFile } from './class-file.ts';
import { reviewFile, reviewForm } from './drafts/review.ts';
import { readQuoteList } from './lists/read.ts';
import { readSavedList } from './lists/saved-list.ts';
import { readRegister } from './register/read.ts';
import { writeStory } from './stories/write.ts';

/** What a worker process can do. A job may throw a `FileFault`. */
export const JOBS = {
  readClassFile,
  readQuoteList,
  readRegister,
  readSavedList,
  reviewFile,
  reviewForm,
  writeStory,
};
