import type { DraftRow, DraftView } from '../../shared/maker.ts';
import { isRefusal } from '../../shared/refusal.ts';
import type { Session } from '../room/session.ts';
import { redraw } from '../ui/page.ts';
import { type Saved, saved } from '../ui/storage.ts';
import { ask } from './ask.ts';

interface Plan {
  order: string[];
  leftOut: string[];
}

/** The room that the teacher is reading, and the plan for the dungeon. Nothing here draws. */
export class Marking {
  reading?: DraftView;
  readonly #session: Session;
  readonly #plan: Saved<Plan>;

  constructor(session: Session) {
    this.#session = session;
    this.#plan = saved('localStorage', `dungeon:${session.identity.code}`, { order: [], leftOut: [] });
  }

  async read(id: string | undefined): Promise<void> {
    if (id) return this.#open(`/${id}`);
    this.reading = undefined;
    redraw();
  }

  upload(file: File): Promise<void> {
    return this.#open('', file);
  }

  /** The approved rooms, in the teacher's order. Newly approved ones go last. */
  lineUp(rows: DraftRow[]): (DraftRow & { ticked: boolean })[] {
    const { order, leftOut } = this.#plan.get();
    const place = ({ id }: DraftRow): number => (order.includes(id) ? order.indexOf(id) : order.length);
    const approved = rows.filter(({ status }) => status === 'approved').sort((a, b) => place(a) - place(b));
    return approved.map((row) => ({ ...row, ticked: row.stitchable && !leftOut.includes(row.id) }));
  }

  tick(id: string, ticked: boolean): void {
    const { order, leftOut } = this.#plan.get();
    this.#plan.set({ order, leftOut: ticked ? leftOut.filter((other) => other !== id) : [...leftOut, id] });
    redraw();
  }

  move(rows: DraftRow[], id: string, by: 1 | -1): void {
    const order = this.lineUp(rows).map((row) => row.id);
    const at = order.indexOf(id);
    order.splice(Math.max(0, at + by), 0, ...order.splice(at, 1));
    this.#plan.set({ ...this.#plan.get(), order });
    redraw();
  }

  async #open(path: string, body?: File): Promise<void> {
    const reply = await ask<DraftView>(this.#session, `drafts${path}`, { body });
    if (!isRefusal(reply)) this.reading = reply;
    redraw();
  }
}
