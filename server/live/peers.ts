import { nanoid } from 'nanoid';
import type { Presence } from '../../shared/table.ts';
import type { Clock } from '../clock.ts';
import type { Network } from '../store/store.ts';
import type { PresenceList } from './presence.ts';

/** `hello` asks every other node for all its lists, and voids whatever the sender said before. */
type Message = { node: string } & (
  | { type: 'beat' | 'hello' | 'goodbye' }
  | ({ type: 'roll'; code: string } & PresenceList)
);

interface Peer {
  /** This node's own beats that have come back since the peer was last heard. */
  missed: number;
  lists: Map<string, PresenceList>;
}

export interface OwnRooms {
  codes(): Iterable<string>;
  listOf(code: string): PresenceList | undefined;
  reconsider(code: string): void;
}

const BEAT_MS = 2000;
const MISSED_BEATS = 3;
const TOKENS_IN_A_MESSAGE = 500;
/** Enough of a token's hash to tell a room's tokens apart, while that many fit. */
const short = (tokenHash: string): string => tokenHash.slice(0, 10);

/** Who is connected to the other nodes. Each tells all the rest, and what a dead node said lapses. */
export class Peers {
  readonly #node = nanoid(8);
  readonly #network: Network;
  readonly #clock: Clock;
  readonly #own: OwnRooms;
  readonly #peers = new Map<string, Peer>();
  /** Nodes that have been given up for dead. */
  readonly #lapsed = new Set<string>();
  /** Rooms whose list has to be sent, and other messages. */
  readonly #untold = new Set<string>();
  readonly #signals = new Set<'beat' | 'hello' | 'goodbye'>();
  #sending?: Promise<void>;
  #cancelBeat?: () => void;

  constructor(network: Network, clock: Clock, own: OwnRooms) {
    this.#network = network;
    this.#clock = clock;
    this.#own = own;
  }

  presenceOf(code: string, tokenHash: string): Presence {
    const lists = [...this.#peers.values()].flatMap(({ lists }) => lists.get(code) ?? []);
    if (lists.some(({ online }) => online.includes(short(tokenHash)))) return 'online';
    return lists.some(({ away }) => away.includes(short(tokenHash))) ? 'away' : 'offline';
  }

  tell(code: string): void {
    this.#untold.add(code);
    this.#send();
  }

  /** On starting, and after any gap in which news may have been missed. */
  greet(): void {
    this.#signals.add('hello');
    this.#tellAll();
    if (!this.#cancelBeat) this.#beat();
  }

  hear(text: string): void {
    const message: Message = JSON.parse(text);
    const { node, type } = message;
    if (node === this.#node) {
      // Counting our own beats, and not seconds, means that nobody lapses while the database is down.
      if (type !== 'beat') return;
      for (const [name, peer] of this.#peers) {
        if (++peer.missed <= MISSED_BEATS) continue;
        this.#lapsed.add(name);
        this.#forget(name);
      }
      return;
    }
    const hadLapsed = this.#lapsed.delete(node);
    if (type === 'hello' || type === 'goodbye') this.#forget(node);
    if (type === 'goodbye') return;
    if (type === 'hello') this.#tellAll();
    // A node that had been given up for dead has to say everything again.
    else if (hadLapsed) this.greet();

    const peer = this.#peers.get(node) ?? { missed: 0, lists: new Map() };
    this.#peers.set(node, peer);
    peer.missed = 0;
    if (message.type !== 'roll') return;
    const { code, online, away } = message;
    if (online.length > 0) peer.lists.set(code, { online, away });
    else peer.lists.delete(code);
    this.#own.reconsider(code);
  }

  async close(): Promise<void> {
    this.#cancelBeat?.();
    this.#signals.add('goodbye');
    this.#send();
    await this.#sending;
  }

  #beat(): void {
    this.#cancelBeat = this.#clock.after(BEAT_MS, () => {
      this.#signals.add('beat');
      this.#send();
      this.#beat();
    });
  }

  #tellAll(): void {
    for (const code of this.#own.codes()) this.#untold.add(code);
    this.#send();
  }

  #forget(node: string): void {
    const codes = this.#peers.get(node)?.lists.keys() ?? [];
    this.#peers.delete(node);
    for (const code of codes) this.#own.reconsider(code);
  }

  /** One batch at a time, so that an old list never overtakes a new one. */
  #send(): void {
    this.#sending ??= this.#drain();
  }

  async #drain(): Promise<void> {
    await Promise.resolve();
    while (this.#signals.size + this.#untold.size > 0) {
      const [signals, codes] = [[...this.#signals], [...this.#untold]];
      this.#signals.clear();
      this.#untold.clear();
      const node = this.#node;
      const lists = codes.map((code): Message => {
        const { online = [], away = [] } = this.#own.listOf(code) ?? {};
        // Of a token that is left out, the others find for themselves that it is away.
        const told = [...online, ...away.toReversed()].slice(0, TOKENS_IN_A_MESSAGE).map(short);
        return {
          node,
          type: 'roll',
          code,
          online: told.slice(0, online.length),
          away: told.slice(online.length),
        };
      });
      const messages = [...signals.map((type) => ({ node, type })), ...lists];
      try {
        await this.#network.send(messages.map((message) => JSON.stringify(message)));
      } catch {
        // They go with the next beat.
        for (const signal of signals) this.#signals.add(signal);
        for (const code of codes) this.#untold.add(code);
        break;
      }
    }
    this.#sending = undefined;
  }
}
