import { LIMITS } from '../limits.ts';
import type { Refusal, RefusalCode } from '../refusal.ts';

export function refuse(code: RefusalCode, message: string): Refusal {
  return { ok: false, code, message };
}

/** The refusals that a page makes by itself, or has to recognise. The rest stay on the server. */
export const pageRefusals = {
  notAMove: refuse('invalid-input', 'That is not a move. Pick one letter, or press / to solve.'),
  longMessage: refuse(
    'invalid-input',
    `That is too long to send. The most is ${LIMITS.socketBytes / 1024} KiB.`,
  ),
  notYourTurn: refuse('not-your-turn', 'It is not your turn yet.'),
  longList: refuse(
    'invalid-input',
    `A list can be up to ${LIMITS.listBytes / 1024 / 1024} MB, with up to ${LIMITS.listQuotations} quotations.`,
  ),
  roomDeleted: refuse('forbidden', 'This room has been deleted.'),
  locked: refuse('room-locked', 'This class is locked, so ask your teacher to let you in.'),
  onlyPlayers: refuse('forbidden', 'Only a player can do that.'),
  noSuchPage: refuse('not-found', 'There is nothing at this address.'),
  roomFinished: refuse('room-finished', 'That game has finished, so ask for a new link or start your own.'),
  offline: refuse('unavailable', 'The game cannot be reached just now. Try again in a moment.'),
} as const;
