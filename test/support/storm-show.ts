import { nanoid } from 'nanoid';
import { expect } from 'vitest';
import { CONSONANTS, storedClass } from './storm.ts';

const NAMES = ['Aina', 'Ben', 'Chong', 'Devi', 'Ethan', 'Farah'];
const TURNS = 3;

/** A class whose two teams of three vote on one board, and try to work its saying out. */
export class ShowHost {
  static KINDS = ['show vote', 'last vote', 'work-out'];
  #devices = new Map();
  #attempts = [];
  #rounds = 0;
  /** The board, and the votes that are waiting at it. */
  #board;

  constructor(storm) {
    this.storm = storm;
  }

  async enrol() {
    this.teacher = await this.storm.newClass();
    const { children } = await this.teacher.json('PUT', '/register', { body: { names: NAMES } });
    for (const card of children) this.#devices.set(card.playerId, await this.teacher.signIn(card));
  }

  async lesson() {
    await Promise.all([...this.#devices.values()].map((device) => device.connected()));
    const isHere = ({ presence }) => presence === 'online';
    await this.teacher.sees('every child', ({ room }) => room.dashboard.children.every(isHere));
    if (this.#rounds > 0) await this.teacher.host({ type: 'end-round' });
    await this.teacher.host({ type: 'start-round', game: 'show', teams: 2, sayings: 1 });
    this.#rounds += 1;
    const { room, table } = await this.teacher.sees(
      'a new board',
      ({ room, table }) => room.class.round?.number === this.#rounds && room.show?.table === table?.id,
    );
    this.#board = { id: table.id, version: table.version, turn: table.view.turn, cast: {} };
    const teams = room.show.teams.map(({ children }) => children.map(({ id }) => id));
    const letters = [...CONSONANTS];
    const draw = () => letters.splice(letters.indexOf(this.storm.random.pick(letters)), 1)[0];
    for (let turn = 1; turn <= TURNS; turn++) {
      const [first, second, last] = teams[this.#board.turn];
      const [most, least] = [draw(), draw()];
      await Promise.all([this.#vote(first, most), this.#vote(second, least), this.#workOut(last)]);
      // The last turn's votes are left for the audit to find.
      if (turn < TURNS) await this.#lastVote(last, most);
    }
  }

  async #send(child, letter, kind) {
    const { id: table, version: seen } = this.#board;
    const message = { id: nanoid(), table, seen, move: { type: 'letter', letter } };
    return this.#devices.get(child).insist('move', message, kind);
  }

  async #vote(child, letter) {
    const reply = await this.#send(child, letter, 'show vote');
    expect(reply.table?.version ?? reply, 'The board after a vote').toBe(this.#board.version);
    this.#board.cast[child] = letter;
  }

  /** It plays the board only if both of the other votes are still there. */
  async #lastVote(child, letter) {
    const reply = await this.#send(child, letter, 'last vote');
    const version = this.#board.version + 1;
    expect(reply.table ?? reply, 'The board after all have voted').toMatchObject({
      version,
      view: { last: { letter } },
    });
    Object.assign(this.#board, { version, turn: reply.table.view.turn, cast: {} });
  }

  async #workOut(child) {
    await this.#devices.get(child).act({ type: 'work-out', table: this.#board.id, text: 'no' }, 'work-out');
    this.#attempts.push(`${child} ${this.#rounds}`);
  }

  async audit(store) {
    const [{ stage, tables }, entries] = await storedClass(store, this.teacher.code);
    const { id, version, cast } = this.#board;
    expect([tables.get(id).version, stage.votes.version, stage.votes.cast], 'Stored votes').toEqual([
      version,
      version,
      cast,
    ]);
    expect(
      entries.map(({ child, entry }) => `${child} ${entry.round}`),
      'Tries in a show',
    ).toEqual(this.#attempts);
  }
}
