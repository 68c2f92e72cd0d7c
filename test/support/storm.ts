import { setTimeout as wait } from 'node:timers/promises';
import { nanoid } from 'nanoid';
import { expect } from 'vitest';
import { quoteView } from '../../server/games/quote/view.ts';
import { decode, decodeAttempt } from '../../server/live/codec/decode.ts';
import { attemptsOf } from '../../server/store/store.ts';
import { seeded } from './chance.ts';
import { afterTest } from './folders.ts';
import { Device, upTo } from './storm-device.ts';

const CHILDREN = 10;
// With no vowel played and no right solution, a game goes on for as long as it is wanted.
export const CONSONANTS = [...'BCDFGHJKLMNPQRSTVWXZ'];

/** A class and its attempts, from the database itself. */
export async function storedClass(store, code) {
  const [state, entries] = [decode(await store.load(code)), []];
  for await (const rows of attemptsOf(store, code, Number.MAX_SAFE_INTEGER))
    entries.push(...rows.map(decodeAttempt));
  return [state, entries];
}

/** Classes that play through faults, and keep their own account of what was acknowledged. */
export class Storm {
  counts = { moves: 0, faults: 0, rounds: 0, resends: 0, unavailable: 0 };
  /** By kind of write: how many were answered, how many kills were aimed at one, and how many of those beat its answer. */
  writes = {};
  codes = new Set();
  devices = new Set();
  /** The kind of write that the next kill is waiting for. */
  target;
  #onTarget;
  #roundTrips = {};
  #classes = [];
  #others = [];
  #onMove;
  #restart;

  /** `start` makes a node. `nodes` is changed in place as they are restarted. `readStore` opens the database itself. */
  constructor({ nodes, start, seed, readStore }) {
    Object.assign(this, { nodes, start, readStore, random: seeded(seed) });
    afterTest(() => {
      for (const device of this.devices) device.close();
    });
  }

  /** `classes` play at tables. Each of `others` has `enrol`, `lesson` and `audit`, and repeats its lesson meanwhile. */
  async enrol(classes, others = []) {
    for (const _ of upTo(classes)) {
      const [teacher, children] = [await this.newClass(), []];
      const { code } = teacher;
      for (const _ of upTo(CHILDREN))
        children.push(new Device(this, code, (await this.nodes[0].join(code)).token));
      this.#classes.push({ code, teacher, children });
    }
    this.#others = others;
    for (const other of others) {
      await other.enrol();
      await other.lesson();
    }
  }

  /** Resolves to its teacher's device. */
  async newClass() {
    const { code, hostToken } = await this.nodes[0].createRoom({ kind: 'class' });
    this.codes.add(code);
    return new Device(this, code, hostToken);
  }

  async anyNode() {
    while (this.nodes.length === 0) await this.#restart;
    return this.random.pick(this.nodes);
  }

  /** Resolves, once a new node has taken its place, to the number of moves that were made without it. */
  async kill(node = this.random.pick(this.nodes)) {
    this.nodes.splice(this.nodes.indexOf(node), 1);
    this.#restart = node.stop('SIGKILL').then(async () => {
      const movesBefore = this.counts.moves;
      this.nodes.push(await this.start());
      return this.counts.moves - movesBefore;
    });
    return this.#restart;
  }

  /** Kills the node that is next sent a write of this kind: at some point of its round trip, or on its answer. */
  async killDuring(kind) {
    this.target = kind;
    const { node, reply } = await new Promise((resolve) => {
      this.#onTarget = resolve;
    });
    await Promise.race([reply, wait((this.#roundTrips[kind] * this.random.pick(upTo(120))) / 100)]);
    const restarted = this.kill(node);
    this.writes[kind].kills += 1;
    if (!(await reply)) this.writes[kind].cut += 1;
    return restarted;
  }

  /** Resolves to the answer to something that has just been sent, or to nothing if its connection is lost. */
  async sending(kind, node, answer) {
    const [reply, sentAt] = [answer.catch(() => undefined), performance.now()];
    if (kind && kind === this.target) {
      this.target = undefined;
      this.#onTarget({ node, reply });
    }
    if (kind && (await reply)) {
      this.writes[kind] ??= { answered: 0, kills: 0, cut: 0 };
      this.writes[kind].answered += 1;
      this.#roundTrips[kind] = performance.now() - sentAt;
    }
    return reply;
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
    const repeat = async (other) => {
      while (playing) await other.lesson();
    };
    await Promise.all([
      disturb(),
      ...tables.map((table) => this.#play(table, () => playing)),
      ...this.#others.map(repeat),
    ]);
    await this.#audit(tables);
    for (const { teacher } of this.#classes) await teacher.host({ type: 'end-round' });
    this.counts.rounds += 1;
  }

  #moves(count) {
    const target = this.counts.moves + count;
    return new Promise((resolve) => {
      this.#onMove = () => this.counts.moves >= target && resolve();
    });
  }

  async #deal({ code, teacher, children }) {
    await Promise.all(children.map((child) => child.connected()));
    const isHere = ({ presence }) => presence === 'online';
    await teacher.sees('every child', ({ room }) => room.dashboard.children.every(isHere));
    await teacher.host({ type: 'start-round' });
    const number = this.counts.rounds + 1;
    const tables = new Map();
    for (const child of children) {
      const screen = await child.sees(
        'a new game',
        ({ room, view }) => room.class.round?.number === number && view?.ending === null,
      );
      const { id, version, seat } = screen.table;
      if (!tables.has(id))
        tables.set(id, { code, id, version, seats: [], turn: 0, money: [0, 0], revealed: [] });
      tables.get(id).seats[seat] = child;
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
          const screen = await device.sees('the last move', ({ table }) => table?.version >= version);
          expect(screen.table).toMatchObject({ id, version, view: quoteView(stored.tables.get(id).state) });
        }
      }
      const agrees = (row) =>
        own.some(
          ({ id, turn, money }) => row.id === id && row.turn === turn && `${row.money}` === `${money}`,
        );
      await teacher.sees(
        'every table as it stands',
        ({ room }) => room.dashboard.tables.filter(agrees).length === own.length,
      );
    }
    for (const other of this.#others) await other.audit(store);
    await store.close();
  }
}
