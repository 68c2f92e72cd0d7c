import { setTimeout as backOff } from 'node:timers/promises';
import { nanoid } from 'nanoid';
import { expect } from 'vitest';
import { quoteView } from '../../server/games/quote/view.ts';
import { decode } from '../../server/live/codec/decode.ts';
import { seeded } from './chance.ts';
import { Client } from './client.ts';
import { afterTest } from './folders.ts';

const CLASSES = 4;
const CHILDREN = 10;
const MOST_TRIES = 3000;
const upTo = (count) => Array.from({ length: count }, (_, at) => at);
// With no vowel played and no right solution, a game goes on for as long as it is wanted.
const CONSONANTS = [...'BCDFGHJKLMNPQRSTVWXZ'];

/** One device on a bad network. It tries any node, and resends until it has an answer. */
class Device {
  client;

  constructor(storm, code, token) {
    Object.assign(this, { storm, code, token });
    afterTest(() => this.drop());
  }

  drop() {
    this.client?.close();
  }

  async connected() {
    for (let tries = 0; !this.client?.socket.connected; tries++) {
      if (tries > MOST_TRIES) throw new Error('No node let this device in');
      if (tries > 0) await backOff(100);
      this.drop();
      const { url } = this.storm.random.pick(this.storm.nodes);
      const client = new Client(url, this.code, this.token, { reconnection: false });
      await new Promise((resolve) => {
        for (const event of ['connect', 'connect_error', 'disconnect']) client.socket.once(event, resolve);
      });
      this.client = client;
    }
    return this.client;
  }

  async insist(event, message) {
    const { counts, random } = this.storm;
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const client = await this.connected();
      client.frames.length = 0;
      const mishap = random.pick(upTo(50));
      if (mishap === 0) this.drop();
      if (mishap === 1 || mishap === 2) client.socket.emit(event, message, () => {});
      if (mishap === 2) this.drop();
      const reply = client.socket.connected && (await client.send(event, message).catch(() => undefined));
      if (reply && reply.code !== 'unavailable') return reply;
      counts.resends += 1;
      if (!reply) continue;
      counts.unavailable += 1;
      this.storm.onUnavailable?.();
      await backOff(50);
    }
    throw new Error(`${event} was never answered`);
  }
}

/** Classes that play through faults, and keep their own account of what was acknowledged. */
export class Storm {
  counts = { moves: 0, faults: 0, rounds: 0, resends: 0, unavailable: 0 };
  #classes = [];
  #onMove;

  /** `nodes` is changed in place as they are restarted. `readStore` opens the database itself. */
  constructor({ nodes, seed, readStore }) {
    Object.assign(this, { nodes, readStore, random: seeded(seed) });
  }

  async enrol() {
    for (const _ of upTo(CLASSES)) {
      const { code, hostToken } = await this.nodes[0].createRoom({ kind: 'class' });
      const children = [];
      for (const _ of upTo(CHILDREN))
        children.push(new Device(this, code, (await this.nodes[0].join(code)).token));
      this.#classes.push({ code, teacher: new Device(this, code, hostToken), children });
    }
  }

  /** Resolves when some move is next refused as `unavailable`. */
  nextRefusal() {
    return new Promise((resolve) => {
      this.onUnavailable = resolve;
    });
  }

  /** One round for every class, with this many faults in it, about `apart` moves from each other. */
  async round(fault, { faults, apart }) {
    const tables = (await Promise.all(this.#classes.map((one) => this.#deal(one)))).flat();
    let playing = true;
    const disturb = async () => {
      for (const _ of upTo(faults)) {
        await this.#moves(1 + this.random.pick(upTo(2 * apart)));
        await fault();
        this.counts.faults += 1;
      }
      await this.#moves(tables.length);
      playing = false;
    };
    await Promise.all([disturb(), ...tables.map((table) => this.#play(table, () => playing))]);
    await this.#audit(tables);
    for (const { teacher } of this.#classes) await this.#order(teacher, 'end-round');
    this.counts.rounds += 1;
  }

  #moves(count) {
    const target = this.counts.moves + count;
    return new Promise((resolve) => {
      this.#onMove = () => this.counts.moves >= target && resolve();
    });
  }

  async #order(teacher, type) {
    expect(await teacher.insist('host', { id: nanoid(), command: { type } })).toEqual({ ok: true });
  }

  async #deal({ code, teacher, children }) {
    const screens = await Promise.all(children.map((child) => child.connected()));
    const isHere = ({ presence }) => presence === 'online';
    await (await teacher.connected()).until(({ room }) => room?.dashboard.children.every(isHere));
    await this.#order(teacher, 'start-round');
    const number = this.counts.rounds + 1;
    const tables = new Map();
    for (const [at, screen] of screens.entries()) {
      await screen.until(({ room, view }) => room?.class.round?.number === number && view?.ending === null);
      const { id, version, seat } = screen.table;
      if (!tables.has(id))
        tables.set(id, { code, id, version, seats: [], turn: 0, money: [0, 0], revealed: [] });
      tables.get(id).seats[seat] = children[at];
    }
    return [...tables.values()];
  }

  async #play(table, isPlaying) {
    while (isPlaying()) {
      const letter = this.random.pick(CONSONANTS);
      const move = table.revealed.includes(letter)
        ? { type: 'solve', text: 'no' }
        : { type: 'letter', letter };
      const reply = await table.seats[table.turn].insist('move', {
        id: nanoid(),
        table: table.id,
        seen: table.version,
        move,
      });
      // Nobody else moves here, so a lost move would make this one stale, and a doubled one would skip a version.
      expect(reply.table?.version ?? reply).toBe(++table.version);
      const { last, turn } = reply.table.view;
      if (last.type === 'rolled') table.revealed.push(letter);
      table.money[table.turn] += last.change ?? 0;
      table.turn = turn;
      this.counts.moves += 1;
      this.#onMove?.();
    }
  }

  async #audit(tables) {
    const store = await this.readStore();
    for (const { code, teacher, children } of this.#classes) {
      const stored = decode(await store.load(code));
      const own = tables.filter((table) => table.code === code);
      expect([...stored.records.values()].map(({ games }) => games)).toEqual(
        children.map(() => this.counts.rounds),
      );
      for (const { id, version, turn, money, revealed, seats } of own) {
        expect(stored.tables.get(id)).toMatchObject({ version, state: { turn, money, revealed } });
        for (const device of seats) {
          const screen = await (await device.connected()).until(({ table }) => table?.version >= version);
          expect(screen.table).toMatchObject({ id, version, view: quoteView(stored.tables.get(id).state) });
        }
      }
      const agrees = (row) =>
        own.some(
          ({ id, turn, money }) => row.id === id && row.turn === turn && `${row.money}` === `${money}`,
        );
      await (await teacher.connected()).until(
        ({ room }) => room?.dashboard.tables.filter(agrees).length === own.length,
      );
    }
    await store.close();
  }
}
