import { refusals } from '../../shared/refusals.ts';
import type { Content } from '../games/game.ts';
import { byQuotation, learningCsv, type ReportRow, reportCsv } from './class/report.ts';
import { enrolled, type RoomState } from './model.ts';
import { recordOf, totalsOf } from './records.ts';
import { projectorToken } from './tokens.ts';

export type HostRead = (state: RoomState, token: string, content: Content) => unknown;

/** What a host may fetch, by the last part of its address. Text is sent as CSV. */
export const HOST_READS = {
  'report.csv': (state) => reportCsv(reportRows(state)),
  'learning.csv': (state) => learningCsv(reportRows(state)),
  learning: (state) => byQuotation(reportRows(state)),
  projector: ({ room }, token) => (room.class ? { token: projectorToken(token) } : refusals.onlyInClass),
  // Not for a duel, whose host may be playing.
  quotations: ({ room, list }, _, content) =>
    room.class ? { offered: content.quotations, chosen: list ?? null } : refusals.onlyInClass,
} satisfies Record<string, HostRead>;

function reportRows(state: RoomState): ReportRow[] {
  return enrolled(state.room).map(({ id, name }) => {
    const record = recordOf(state, id);
    return { name, totals: totalsOf(record), book: record.book };
  });
}
