const EACH_TURN = 6;

/** Works through a list a few items in each turn of the event loop, so that other rooms' moves can go in between. */
export class Backlog<Item> {
  readonly #work: (item: Item) => void;
  readonly #waiting = new Set<Item>();
  #nextTurn?: NodeJS.Immediate;

  constructor(work: (item: Item) => void) {
    this.#work = work;
  }

  add(items: Item[]): void {
    for (const item of items) this.#waiting.add(item);
    this.#take(0);
  }

  drop(item: Item): void {
    this.#waiting.delete(item);
  }

  /** Does the rest now. */
  finish(): void {
    if (this.#waiting.size > 0) this.#take(this.#waiting.size);
  }

  #take(count: number): void {
    clearImmediate(this.#nextTurn);
    for (const item of [...this.#waiting].slice(0, count)) if (this.#waiting.delete(item)) this.#work(item);
    if (this.#waiting.size > 0) this.#nextTurn = setImmediate(() => this.#take(EACH_TURN));
  }
}
