/**
 * What a worker process can do. A job may throw a `FileFault`.
 * Each is loaded when it is first asked for, so that a form's verdict does not wait for the readers of lists.
 */
export const JOBS = {
  readClassFile: async () => (await import('./class-file.ts')).readClassFile,
  readQuoteList: async () => (await import('./lists/read.ts')).readQuoteList,
  readRegister: async () => (await import('./register/read.ts')).readRegister,
  readSavedList: async () => (await import('./lists/saved-list.ts')).readSavedList,
  reviewFile: async () => (await import('./drafts/review.ts')).reviewFile,
  reviewForm: async () => (await import('./drafts/review.ts')).reviewForm,
  writeStory: async () => (await import('./stories/write.ts')).writeStory,
};

export type Jobs = { [Name in keyof typeof JOBS]: Awaited<ReturnType<(typeof JOBS)[Name]>> };
