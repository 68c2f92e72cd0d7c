import { LIMITS } from '../limits.ts';
import type { Refusal, RefusalCode } from '../refusal.ts';

function refuse(code: RefusalCode, message: string): Refusal {
  return { ok: false, code, message };
}

export const refusals = {
  notAMove: refuse('invalid-input', 'That is not a move. Pick one letter, or press / to solve.'),
  emptySolution: refuse('invalid-input', 'Fill in your answer first.'),
  longSolution: refuse('invalid-input', `An answer can have up to ${LIMITS.quotationLength} characters.`),
  notACommand: refuse('invalid-input', 'That is not a move here. Type a command.'),
  emptyCommand: refuse('invalid-input', 'Type a command first, or try "help".'),
  longCommand: refuse('invalid-input', `A command can have up to ${LIMITS.commandLength} characters.`),
  longName: refuse('invalid-input', `A name can have up to ${LIMITS.nameLength} characters.`),
  longMessage: refuse(
    'invalid-input',
    `That is too long to send. The most is ${LIMITS.socketBytes / 1024} KiB.`,
  ),
  oddCharacters: refuse('invalid-input', 'That has a hidden character in it. Please type it again.'),
  malformed: (detail: string): Refusal => refuse('invalid-input', `That message is not right: ${detail}.`),
  letterTaken: (letter: string): Refusal =>
    refuse('letter-taken', `${letter} is already taken. Pick another letter.`),
  // No count and no price: either would tell the child how many there are.
  cannotAfford: refuse('cannot-afford', 'You need more money for that vowel. Try a consonant, or solve.'),
  notYourTurn: refuse('not-your-turn', 'It is not your turn yet.'),
  gameOver: refuse('game-over', 'This game is over.'),
  notStarted: refuse('not-now', 'The game has not started yet.'),
  stillPlaying: refuse('not-now', 'A game is still being played.'),
  otherGame: refuse('invalid-input', 'This room is for a different game.'),
  needsPlayers: refuse('not-now', 'A game needs two players.'),
  friendIsHere: refuse('not-now', 'Your friend is still here.'),
  seatIsYours: refuse('not-now', 'You already have your seat.'),
  computerHasSeat: refuse('not-now', 'The computer has your seat. Take it back first.'),
  stale: refuse('stale', 'The board has just changed. Look, then try again.'),
  onlyPlayers: refuse('forbidden', 'Only a player can do that.'),
  onlyHost: refuse('forbidden', 'Only the host can do that.'),
  noPlace: refuse('forbidden', 'You do not have a place in this game. Join it again.'),
  seatFreed: refuse('forbidden', 'The host has freed your seat. You can join again.'),
  wrongCode: refuse('not-found', 'No game has that code, so check it and try again.'),
  noSuchStory: refuse('not-found', 'There is no story with that name.'),
  noSuchPlayer: refuse('not-found', 'That player is not in this game.'),
  noSuchPage: refuse('not-found', 'There is nothing at this address.'),
  roomFinished: refuse('room-finished', 'That game has finished, so ask for a new link or start your own.'),
  roomFull: refuse('room-full', `This game is full: up to ${LIMITS.watchers} people can watch.`),
  tooFast: (limit: string): Refusal => refuse('too-fast', `Slow down a little. The most is ${limit}.`),
  unavailable: refuse('unavailable', 'The game cannot be saved just now. Try again in a moment.'),
  offline: refuse('unavailable', 'The game cannot be reached just now. Try again in a moment.'),
} as const;
