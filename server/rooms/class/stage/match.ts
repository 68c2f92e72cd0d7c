import { fingerprint } from '../../../games/quote/draw.ts';
import type { QuoteGame } from '../../../games/quote/rules.ts';
import type { ClassState, Context, Table } from '../../model.ts';
import { asCorrected, clearRound, withMeeting, withRecord } from '../../records.ts';
import { EMPTY_SEAT, tableAt, withRoom } from '../../state.ts';
import { newTable, rearm } from '../../tables.ts';
import { setupFor, withMet } from '../dealing.ts';
import { drawFew, drawFor } from '../plan/teaching.ts';
import { noteStaged } from './company.ts';
import type { Show } from './model.ts';
import { childrenOfTeam, teamsOf } from './teams.ts';

// A match is several sayings, each at a table of its own.

export interface Board {
  show: Show;
  table: Table;
  game: QuoteGame;
}

export function boardOf(state: ClassState): Board | undefined {
  const table = tableAt(
    state,
    state.room.seatings.find(({ isBoard }) => isBoard),
  );
  return table && state.stage?.kind === 'show'
    ? { show: state.stage, table, game: table.state as QuoteGame }
    : undefined;
}

export function withShow(state: ClassState, show: Show, changes: Partial<Show>): ClassState {
  return { ...state, stage: { ...show, ...changes } };
}

/** The teams take it in turns to start. A short list makes a short match, so that no saying comes twice. */
export function openBoard(
  before: ClassState,
  { total, rules, played }: Pick<Show, 'total' | 'rules' | 'played'>,
  context: Context,
): ClassState {
  const state = drawFew(clearRound(before), context);
  const [children, seats] = [childrenOfTeam(state), teamsOf(state).map(() => EMPTY_SEAT)];
  const { list = [], wanted } = drawFor(state, children, context);
  const left = list.filter((one) => !played.some(({ id }) => id === fingerprint(one)));
  const { met, ...usual } = setupFor(state, children, seats.length);
  const setup = {
    ...usual,
    rules,
    wanted,
    firstSeat: played.length % seats.length,
    list: left.length > 0 ? left : list,
    wholeList: list,
    // With no register, only the class knows what it has had.
    met: [...met, ...(state.room.class.staged?.map(({ id }) => id) ?? [])],
    // One child's level does not set the whole class's.
    hardest: undefined,
  };
  const table = newTable(state, 'quote', setup, context);
  const stage: Show = {
    kind: 'show',
    total: Math.min(total, played.length + Math.max(1, new Set(left.map(fingerprint)).size)),
    rules,
    played,
    votes: { version: table.version, cast: {}, tooDear: [] },
    tries: {},
  };
  const seatings = [...state.room.seatings, { tableId: table.id, seats, isBoard: true as const }];
  return withMet(
    rearm(withRoom({ ...state, stage }, { seatings }), table, context),
    children,
    table,
    context,
  );
}

/** Once a board is over, everyone in a team has met its saying. The money is the team's, and no child's own. */
export function creditBoard(state: ClassState, context: Context): ClassState {
  const board = boardOf(state);
  if (!board?.game.ending || board.show.played.at(-1)?.table === board.table.id) return state;
  const { show, table, game } = board;
  const quotation = asCorrected(state, game.quotation);
  const credited = creditSaying(noteStaged(state, quotation, context), childrenOfTeam(state), game, context);
  const result = {
    table: table.id,
    id: fingerprint(quotation),
    text: quotation.text,
    language: quotation.language,
    money: game.money,
  };
  return withShow(credited, show, { played: [...show.played, result] });
}

export function creditSaying(
  state: ClassState,
  children: string[],
  game: QuoteGame,
  { now }: Context,
): ClassState {
  const quotation = asCorrected(state, game.quotation);
  return children.reduce(
    (next, id) => withRecord(next, id, (record) => ({ book: withMeeting(record, quotation, now) })),
    state,
  );
}
