import { LIMITS } from '../../limits.ts';

/** The refusals that a page makes by itself, by code and then by reason. */
export const pageRefusalText = {
  'invalid-input': {
    notAMove: 'That is not a move. Pick one letter, or press / to solve.',
    longMessage: `That is too long to send. The most is ${LIMITS.socketBytes / 1024} KiB.`,
    classFileIsLarge: `A class file can be up to ${LIMITS.classFileBytes / 1024 / 1024} MB, and ${LIMITS.classFileUnpackedBytes / 1024 / 1024} MB unpacked.`,
    longList: `A list can be up to ${LIMITS.listBytes / 1024 / 1024} MB, with up to ${LIMITS.listQuotations} quotations.`,
  },
  'not-your-turn': { notYourTurn: 'It is not your turn yet.' },
  forbidden: { onlyPlayers: 'Only a player can do that.' },
  'room-locked': { locked: 'This class is locked, so ask your teacher to let you in.' },
  'not-found': { noSuchPage: 'There is nothing at this address.' },
  'room-finished': { roomFinished: 'That game has finished, so ask for a new link or start your own.' },
  unavailable: {
    offline: 'The game cannot be reached just now. Try again in a moment.',
    dropped: 'The connection dropped. Check the screen, then try again.',
  },
} as const;
