import { LIMITS } from '../limits.ts';
import type { Refusal } from '../refusal.ts';
import { refuse } from './page-refusals.ts';

/** "the key", but not "the The key" or "the Grandpa's key". */
function the(name: string): string {
  return /^(the|an?|some|my|your|\S+['’]s) /i.test(name) ? name : `the ${name}`;
}

/** What the proof has to say, in a child's words. */
export const reviewText = {
  standIn: { name: 'My room', description: 'You are locked in!', escape: 'You are out!' },
  noName: 'Give your room a name.',
  noAuthor: 'Say who made this room.',
  noDescription: 'Describe your room. What does the player see?',
  things: {
    none: 'Add a thing to look at, with a hint on it.',
    unnamed: 'One of your things has no name yet.',
    silent: (name: string): string => `Write a hint for ${the(name)}.`,
    notDescribed: (name: string): string =>
      `Put ${the(name)} in your description, so that players know it is there.`,
  },
  people: {
    none: 'Add someone to talk to, with a hint to give.',
    unnamed: 'Someone in your room has no name yet.',
    silent: (name: string): string => `What does ${name} say? Write a hint.`,
    notDescribed: (name: string): string =>
      `Put ${name} in your description, so that players know who is there.`,
  },
  noWords: (text: string): string => `Players cannot type "${text}". Use some letters or numbers.`,
  sameName: (name: string): string => `Two things are called "${name}". Give each its own name.`,
  noWayOut: 'Write what a player must type to get out.',
  noEnding: 'Write what happens when a player gets out.',
  wayTaken: (way: string): string =>
    `"${way}" already does something else. Pick other words for your way out.`,
  neverFound: (item: string, near?: string): string =>
    `Nobody can ever find ${the(item)}.${near ? ` Did you mean ${the(near)}?` : ''}`,
  cannotEscape: (room: string): string => `Nobody can get out of ${room}.`,
  deadEnd: (commands: string[]): string => `A player is stuck for good after: ${commands.join(', ')}.`,
  notProved: `Not proved: this story is too tangled to check in ${LIMITS.proofSeconds} seconds.`,
  tooBig: `This story is too big to play here: a room can have up to ${LIMITS.roomWays} ways of saying its commands, and ${LIMITS.roomBytes / 1024} KB in all.`,
  erased: 'I have cleared your room. Please start a new one.',
  busy: 'Your room is saved. It will be checked in a moment.',
  noClue: {
    noun: (name: string): string => `No clue mentions ${the(name)}.`,
    password: (words: string): string => `No clue mentions "${words}". That is fine if it answers a riddle.`,
    verb: (verb: string): string => `No clue tells players to "${verb}" anything.`,
  },
  notExaminable: (name: string): string => `Players may want to look at ${the(name)}. Add it as a thing?`,
} as const;

export const draftRefusals = {
  noSuchDraft: refuse('not-found', 'That room is not here.'),
  notYours: refuse('forbidden', "Only a room's author and their teacher can do that."),
  notBuilding: refuse('not-now', 'It is not building time just now.'),
  unfinished: refuse('not-now', 'That room is not finished yet.'),
  cannotTry: refuse('not-now', 'That room cannot be played as it is.'),
  hasGaps: refuse('not-now', 'Fill in the gaps first, so that the file holds the whole room.'),
  changed: refuse('stale', 'That room has just changed. Read it again first.'),
  notApproved: refuse('not-now', 'One of those rooms has changed, and needs approving again.'),
  cannotStitch: (name: string): Refusal =>
    refuse('not-now', `${name} is a dungeon whose rooms depend on each other. Play it on its own.`),
  longDungeon: refuse(
    'invalid-input',
    `A dungeon can have up to ${LIMITS.storyRooms} rooms and ${LIMITS.storyBytes / 1024} KB. Untick some rooms.`,
  ),
  longDraft: refuse('invalid-input', `A room can be up to ${LIMITS.draftBytes / 1024} KB.`),
  longFile: refuse('invalid-input', `A story can be up to ${LIMITS.storyBytes / 1024} KB.`),
  manyCopies: refuse(
    'invalid-input',
    `A story's codes and authors can come to ${LIMITS.storyBytes / 1024} KB, counted each time that they are used. Shorten them.`,
  ),
  notText: refuse('invalid-input', 'That is not a story file. Choose a .yaml file.'),
  badFile: (why: string): Refusal => refuse('invalid-input', why),
  manyUploads: refuse(
    'room-full',
    `A class can keep up to ${LIMITS.uploads} uploaded stories, and ${LIMITS.uploadBytes / 1024 / 1024} MB of them. Delete one first.`,
  ),
  sharingOff: refuse('forbidden', 'Links to rooms are switched off on this server.'),
  shelfFull: (megabytes: number): Refusal =>
    refuse('room-full', `This server has no space for more rooms: it keeps up to ${megabytes} MB of them.`),
} as const;
