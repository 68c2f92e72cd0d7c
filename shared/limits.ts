export const LIMITS = {
  classSize: 100,
  /** Removed children are kept so that it can be undone, but a flood of them must not grow without end. */
  removedKept: 200,
  nameLength: 24,
  fullNameLength: 100,
  childrenOnDevice: 5,
  devicesOfChild: 20,
  pairRules: 200,
  registerBytes: 64 * 1024,
  /** In one class, and the bytes of them all. */
  lists: 30,
  listNameLength: 40,
  allListsBytes: 12 * 1024 * 1024,
  classFileBytes: 16 * 1024 * 1024,
  classFileUnpackedBytes: 24 * 1024 * 1024,
  /** In one week of a unit, or in a goal. */
  plannedSayings: 12,
  plannedRounds: 8,
  heldBack: 6,
  questionLength: 160,
  /** Sayings that a teacher has written questions for. */
  ownQuestions: 300,
  /** In the report. Older ones stay in the attempts. */
  checksKept: 30,
  /** A child cannot start more practice that day. */
  attemptsADay: 2000,
  albumBytes: 512 * 1024,
  currencyLength: 4,
  commandLength: 200,
  quotationLength: 300,
  /** Six letters and a space for each character. */
  pinyinLength: 2100,
  socketBytes: 16 * 1024,
  /** Waiting to be sent on one connection. */
  unreadBytes: 4 * 1024 * 1024,
  listBytes: 5 * 1024 * 1024,
  unpackedBytes: 50 * 1024 * 1024,
  listQuotations: 20_000,
  storyBytes: 512 * 1024,
  storyRooms: 100,
  proofSeconds: 5,
  /** One room of a story that is played on the server. */
  roomWays: 300,
  roomBytes: 64 * 1024,
  draftBytes: 64 * 1024,
  uploads: 40,
  uploadBytes: 2 * 1024 * 1024,
  waitingForms: 200,
  /** From one room, and from all. */
  waitingFiles: 8,
  waitingFilesInAll: 24,
  /** What reading one list may take. */
  readingSeconds: 4,
  readingMegabytes: 640,
  friends: 100,
  watchers: 100,
  /** Connections with one token, on one node. */
  screens: 20,
} as const;

export const CODE_LENGTH = 6;

/** A player with no connection for this long is away. */
export const AWAY_AFTER_MS = 20_000;

/** How late a stamped message may arrive and still count, unless it says otherwise. */
export const LATE_AFTER_MS = 4000;

/** A class that has done nothing for this long has begun another lesson. */
export const BETWEEN_LESSONS_MS = 3 * 60 * 60 * 1000;
