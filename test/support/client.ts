import { nanoid } from 'nanoid';
import { io } from 'socket.io-client';
import { waitFor } from './waiting.ts';

const ANSWER_MS = 10_000;

/** A real socket to a real server, with everything that it has been sent. */
export class Client {
  table;
  room;
  removed;
  /** Why it was last turned away as it connected. */
  refusal;
  frames = [];
  #waiters = new Set();

  constructor(url, code, token, options = {}) {
    this.token = token;
    this.code = code;
    this.socket = io(url, {
      auth: { token },
      query: { room: code },
      forceNew: true,
      transports: ['websocket'],
      reconnectionDelay: 50,
      reconnectionDelayMax: 200,
      ...options,
    });
    this.socket.onAny((event, payload) => this.#hear(event, payload));
    this.socket.on('connect_error', (error) => this.#keep('refusal', error));
  }

  get view() {
    return (this.table ?? this.room?.table)?.view;
  }

  /** Resolves once `check` holds, looking again after every frame. */
  async until(check, ms = undefined) {
    return check(this) ? this : this.#waitUntil(check, String(check), ms);
  }

  async ready() {
    await this.#waitUntil(({ room, refusal }) => room || refusal, 'a first snapshot');
    if (!this.room) throw this.refusal;
    return this.sync();
  }

  /** After this, every frame that the server had sent has arrived. */
  async sync() {
    await this.send('sync', {});
    return this;
  }

  async send(event, message) {
    const reply = await this.socket
      .timeout(ANSWER_MS)
      .emitWithAck(event, message)
      .catch((error) => {
        const sent = `${event} ${JSON.stringify(message)?.slice(0, 200)}`;
        throw new Error(`Waited for an answer to ${sent}, but the ${error.message}\n${this.#standing()}`);
      });
    this.frames.push(['ack', reply]);
    if (reply.table) this.#keep('table', reply.table);
    return reply;
  }

  message(move) {
    return { id: nanoid(), table: this.table.id, seen: this.table.version, move };
  }

  move(move) {
    return this.send('move', this.message(move));
  }

  guess(letter) {
    return this.move({ type: 'letter', letter });
  }

  solve(text) {
    return this.move({ type: 'solve', text });
  }

  act(type, more = {}) {
    return this.send('action', { id: nanoid(), action: { type, ...more } });
  }

  host(type, more = {}) {
    return this.send('host', { id: nanoid(), command: { type, ...more } });
  }

  close() {
    this.socket.close();
  }

  #waitUntil(check, what, ms = undefined) {
    let look = null;
    const holds = new Promise((resolve, reject) => {
      look = () => {
        try {
          if (!check(this)) return;
          resolve(this);
        } catch (cause) {
          reject(new Error(`Waited for ${what}, which threw\n${this.#standing()}`, { cause }));
        }
        this.#waiters.delete(look);
      };
    });
    this.#waiters.add(look);
    return waitFor(() => `${what}\n${this.#standing()}`, holds, ms).finally(() => this.#waiters.delete(look));
  }

  #standing() {
    const who = `The ${this.room?.you.role ?? 'visitor'} in ${this.code}`;
    const latest = this.frames.slice(-5).map(([event, payload]) => payload?.reason ?? event);
    return `${who} is ${this.socket.connected ? '' : 'not '}connected, and last got: ${latest.join(', ') || 'nothing'}`;
  }

  #hear(event, payload) {
    this.frames.push([event, payload]);
    this.#keep(event, payload);
  }

  #keep(event, payload) {
    this[event] = payload;
    for (const look of this.#waiters) look();
  }
}

export function syncAll(clients) {
  return Promise.all(clients.map((client) => client.sync()));
}

/** HTTP and sockets for the server at `address()`, which may move when it restarts. */
export function visitors(address) {
  const clients = [];
  const self = {
    async post(path, body) {
      const response = await fetch(`${address()}${path}`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(body),
      });
      return { status: response.status, ...(await response.json()) };
    },
    createRoom: (request = { kind: 'duel' }) => self.post('/api/rooms', request),
    join: (code, details = {}) => self.post(`/api/rooms/${code}/players`, details),
    connect(code, token, options) {
      const client = new Client(address(), code, token, options);
      clients.push(client);
      return client.ready();
    },
    async seat(code, details, options) {
      const { token, playerId } = await self.join(code, details);
      return Object.assign(await self.connect(code, token, options), { playerId });
    },
    /** Two children in a new duel, and the room's code and host's token. */
    async seatPair(options) {
      const room = await self.createRoom();
      const first = await self.seat(room.code, { name: 'Aina' }, options);
      const second = await self.seat(room.code, { name: 'Ben' }, options);
      await first.until(() => first.table);
      return [first, second, room];
    },
    /** A class with its teacher and this many children, all connected. */
    async openClass(size) {
      const { code, hostToken } = await self.createRoom({ kind: 'class' });
      const teacher = await self.connect(code, hostToken);
      const children = [];
      for (let count = 1; count <= size; count++)
        children.push(await self.seat(code, { name: `Child ${count}` }));
      return { code, teacher: await teacher.sync(), children };
    },
    /** A file is sent as it is, and any other body as JSON. */
    asHost({ code, token }, path = '', method = 'GET', content = undefined) {
      const isFile = content instanceof Blob;
      const type = content && { 'content-type': isFile ? 'application/octet-stream' : 'application/json' };
      const headers = { authorization: `Bearer ${token}`, ...type };
      return fetch(`${address()}/api/rooms/${code}${path}`, {
        method,
        headers,
        body: isFile ? content : JSON.stringify(content),
      });
    },
    /** What a reload does: a new connection with the same token. */
    async reload(client) {
      client.close();
      return Object.assign(await self.connect(client.code, client.token), { playerId: client.playerId });
    },
    leave() {
      for (const client of clients) client.close();
    },
  };
  return self;
}
