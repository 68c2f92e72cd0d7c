import { isPlayable } from '../../shared/letters.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { ColumnChoice, Quotation, ReadList, TableColumns } from '../../shared/lists.ts';
import { pageRefusals } from '../../shared/page-refusals.ts';
import { isRefusal } from '../../shared/refusal.ts';
import { listText } from '../../shared/text/en/teacher.ts';
import { request } from '../net/api.ts';
import type { Identity } from '../net/identities.ts';
import { lengthProblem } from '../ui/length.ts';
import { redraw } from '../ui/page.ts';

export interface Line {
  quotation: Quotation;
  ticked: boolean;
  /** Why the reader left it out. */
  note?: string;
}

export const LINES_A_PAGE = 100;

/** What would have the whole list refused, said at the line that it is on. */
export function problemWith({ text, author = '', meaning = '' }: Quotation): string {
  const [long] = [text, author, meaning]
    .map((cell) => lengthProblem(cell, LIMITS.quotationLength))
    .filter(Boolean);
  return long ?? (isPlayable(text) ? '' : listText.cannotPlay);
}

/** The list that a teacher is putting together. Nothing changes for the class until it is saved. */
export class ListEditor {
  offered: Quotation[] = [];
  chosen: Quotation[] | null = null;
  /** The themes and levels that are switched on. With none of a kind, all of that kind count. */
  readonly filters = new Set<string>();
  lines: Line[] = [];
  shown = LINES_A_PAGE;
  /** False while the lines are the collection's, which are ticked and not reworded. */
  editable = false;
  table?: TableColumns;
  message = '';
  problem = '';
  readonly #identity: Identity;
  #source?: Blob;
  #unreachable = false;

  constructor(identity: Identity) {
    this.#identity = identity;
  }

  async load(): Promise<void> {
    const lists = await this.#ask<{ offered: Quotation[]; chosen: Quotation[] | null }>('');
    if (!lists) return;
    Object.assign(this, lists);
    if (this.lines.length > 0) return;
    if (this.chosen) this.editChosen();
    else this.pick();
  }

  pick(filter?: string, kinds: readonly (readonly string[])[] = []): void {
    if (filter && !this.filters.delete(filter)) this.filters.add(filter);
    const passes = ({ theme, level }: Quotation): boolean =>
      kinds.every(
        (kind) =>
          kind.every((one) => !this.filters.has(one)) ||
          kind.some((one) => this.filters.has(one) && (one === theme || one === level)),
      );
    this.#show(this.offered.filter(passes), false);
  }

  reconnected(): void {
    if (!this.#unreachable) return;
    this.#say('');
    void this.load();
  }

  editChosen(): void {
    this.#show(this.chosen ?? [], true);
  }

  async read(source: Blob | undefined = this.#source, columns?: Partial<ColumnChoice>): Promise<void> {
    if (!source) return;
    if (source.size > LIMITS.listBytes) return this.#say('', pageRefusals.longList.message);
    this.#source = source;
    this.#say(listText.reading);
    const query = Object.entries(columns ?? {}).flatMap(([field, column]) =>
      column === undefined ? [] : [`${field}=${column}`],
    );
    const list = await this.#ask<ReadList>(`/preview?${query.join('&')}`, { body: source });
    if (!list) return;
    const skipped = list.skipped.map(({ line, text, reason }) => ({
      quotation: { text },
      ticked: false,
      note: listText.skipped(line, reason),
    }));
    this.filters.clear();
    this.#show(list.quotes, true, skipped);
    this.table = list.table;
    if (list.quotes.length === 0) this.#say('', listText.nothingRead);
  }

  async save(): Promise<void> {
    const ticked = this.lines.filter((line) => line.ticked);
    const broken = new Set(ticked.filter(({ quotation }) => problemWith(quotation)));
    if (broken.size === 0) return this.use(ticked.map(({ quotation }) => quotation));
    this.lines = [...broken, ...this.lines.filter((line) => !broken.has(line))];
    this.#say('', listText.mendFirst);
  }

  /** Null goes back to the whole collection. */
  async use(quotes: Quotation[] | null): Promise<void> {
    if (!(await this.#ask('', { method: 'PUT', body: { quotes } }))) return;
    this.chosen = quotes && structuredClone(quotes);
    this.#say(listText.saved);
  }

  #show(quotes: Quotation[], editable: boolean, first: Line[] = []): void {
    this.lines = [...first, ...quotes.map((quotation) => ({ quotation: { ...quotation }, ticked: true }))];
    this.editable = editable;
    this.shown = LINES_A_PAGE;
    this.table = undefined;
    this.#say('');
  }

  async #ask<Reply>(
    path: string,
    details: { method?: string; body?: object } = {},
  ): Promise<Reply | undefined> {
    const { code, token } = this.#identity;
    const reply = await request<Reply>(`rooms/${code}/quotations${path}`, { ...details, token });
    if (isRefusal(reply)) this.#say('', reply.message);
    this.#unreachable = isRefusal(reply) && reply.reason === 'offline';
    redraw();
    return isRefusal(reply) ? undefined : reply;
  }

  #say(message: string, problem = ''): void {
    this.message = message;
    this.problem = problem;
    redraw();
  }
}
