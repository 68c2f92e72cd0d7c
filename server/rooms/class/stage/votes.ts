import type { QuoteMove } from '../../../../shared/games/quote.ts';
import type { MoveMessage } from '../../../../shared/protocol.ts';
import { isRefusal, type Refusal } from '../../../../shared/refusal.ts';
import { refusals } from '../../../../shared/refusals.ts';
import { SOLVE } from '../../../../shared/show.ts';
import { quoteGame } from '../../../games/quote/index.ts';
import { judge, markSolution, play, playable } from '../../../games/quote/rules.ts';
import type { ClassState, Context, Moment, Viewer } from '../../model.ts';
import { advance } from '../../tables.ts';
import { notAway } from '../attendance.ts';
import { type Board, withShow } from './match.ts';
import type { Show } from './model.ts';
import { childrenOfTeam } from './teams.ts';

// A child's move in a show is a vote. It leaves the table's version alone, so that no vote makes another stale.

type Vote = Show['votes']['cast'][string];

export const choiceOf = (vote: Vote): string => (typeof vote === 'string' ? vote : SOLVE);

/** Those of the team in turn, for the board as it stands. */
export function votesAt(state: ClassState, { show, table, game }: Board): Show['votes'] {
  if (show.votes.version !== table.version) return { version: table.version, cast: {}, tooDear: [] };
  const team = childrenOfTeam(state, game.turn);
  const cast = Object.entries(show.votes.cast).filter(([id]) => team.includes(id));
  return { ...show.votes, cast: Object.fromEntries(cast) };
}

export function tallyOf({ cast }: Show['votes']): Record<string, number> {
  const tally: Record<string, number> = {};
  for (const choice of Object.values(cast).map(choiceOf)) tally[choice] = (tally[choice] ?? 0) + 1;
  return tally;
}

/** Nobody waits for a child who has no device, or whose device has gone. */
export function votersAt(state: ClassState, board: Board, moment: Moment): string[] {
  const [here, { cast }] = [notAway(state, moment), votesAt(state, board)];
  return childrenOfTeam(state, board.game.turn).filter((id) => here.has(id) || id in cast);
}

/** A shared device votes for each of its children in the team. A vote can be changed until it is played. */
export function castVote(
  state: ClassState,
  board: Board,
  viewer: Viewer,
  message: MoveMessage,
): ClassState | Refusal {
  const { show, table, game } = board;
  if (message.table !== table.id || message.seen !== table.version) return refusals.voteIsOver;
  if (game.ending) return refusals.gameOver;
  const voters = childrenOfTeam(state, game.turn).filter((id) => viewer.members.includes(id));
  if (voters.length === 0) return refusals.notYourTurn;

  const move = quoteGame.moves.safeParse(message.move).data;
  const vote = move ? voteFor(board, move) : quoteGame.wrongMove;
  if (isRefusal(vote)) return vote;
  const votes = votesAt(state, board);
  if (votes.tooDear.includes(choiceOf(vote))) return refusals.cannotAfford;
  const cast = { ...votes.cast, ...Object.fromEntries(voters.map((id) => [id, vote])) };
  return withShow(state, show, { votes: { ...votes, cast } });
}

function voteFor({ game }: Board, move: QuoteMove): Vote | Refusal {
  return move.type === 'solve' ? markSolution(game, move.text) : playable(game, move.letter);
}

export function haveAllVoted(state: ClassState, board: Board, moment: Moment): boolean {
  const voted = Object.keys(votesAt(state, board).cast).length;
  return voted > 0 && voted === votersAt(state, board, moment).length;
}

/**
 * A tie is drawn by lot. A solution is right if at least half of those who sent one were. A vowel that the team
 * cannot pay for loses its votes, and those children vote again.
 */
export function playVotes(state: ClassState, board: Board, context: Context): ClassState | Refusal {
  const { show, table, game } = board;
  const votes = votesAt(state, board);
  const tally = tallyOf(votes);
  const most = Object.keys(tally).filter((choice) => tally[choice] === Math.max(...Object.values(tally)));
  if (most.length === 0) return refusals.noVotes;

  const choice = context.random.pick(most);
  const right = Object.values(votes.cast).filter((vote) => vote === true).length;
  const played =
    choice === SOLVE
      ? judge(game, 2 * right >= (tally[SOLVE] ?? 0))
      : play(game, { type: 'letter', letter: choice }, context.random);
  if (!isRefusal(played)) return advance(state, table, played, context);
  const cast = Object.fromEntries(Object.entries(votes.cast).filter(([, vote]) => vote !== choice));
  return withShow(state, show, { votes: { ...votes, cast, tooDear: [...votes.tooDear, choice] } });
}
