import type { Totals } from '../../shared/class.ts';
import type { Outcome } from '../games/game.ts';
import type { ChildRecord, RoomState } from './model.ts';

const BLANK: ChildRecord = {
  games: 0,
  wins: 0,
  money: 0,
  escapes: 0,
  hints: 0,
  book: [],
  met: [],
  partners: [],
  starts: 0,
};

export function recordOf(state: RoomState, memberId: string): ChildRecord {
  return state.records.get(memberId) ?? BLANK;
}

export function withRecord<State extends RoomState>(
  state: State,
  memberId: string,
  change: (record: ChildRecord) => Partial<ChildRecord>,
): State {
  const record = recordOf(state, memberId);
  return { ...state, records: new Map(state.records).set(memberId, { ...record, ...change(record) }) };
}

export function credit(record: ChildRecord, outcome: Outcome, now: number): Partial<ChildRecord> {
  const { quotation } = outcome;
  const isNew = quotation && !record.book.some((page) => page.quotation.text === quotation.text);
  return {
    games: record.games + Number(quotation !== undefined),
    wins: record.wins + Number(outcome.won),
    money: record.money + outcome.money,
    escapes: record.escapes + Number(outcome.escaped),
    hints: record.hints + outcome.hints,
    book: isNew ? [...record.book, { quotation, lastAt: now }] : record.book,
  };
}

export function totalsOf({ games, wins, money, book, escapes, hints }: ChildRecord): Totals {
  return { games, wins, money, quotations: book.length, escapes, hints };
}
