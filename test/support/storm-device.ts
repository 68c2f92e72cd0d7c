import { setTimeout as backOff } from 'node:timers/promises';
import { nanoid } from 'nanoid';
import { expect } from 'vitest';
import { Client } from './client.ts';

const MOST_TRIES = 3000;
const LONGEST_WAIT_MS = 300_000;
export const upTo = (count) => Array.from({ length: count }, (_, at) => at);

/** One device on a bad network. It tries any node, and resends until it has an answer. */
export class Device {
  client;
  node;
  #connecting;
  #isClosed = false;

  constructor(storm, code, token) {
    Object.assign(this, { storm, code, token });
    storm.devices.add(this);
  }

  close() {
    this.#isClosed = true;
    this.client?.close();
    this.storm.devices.delete(this);
  }

  connected() {
    this.#connecting ??= this.#connect().finally(() => {
      this.#connecting = undefined;
    });
    return this.#connecting;
  }

  async #connect() {
    for (let tries = 0; !this.client?.socket.connected; tries++) {
      if (tries > MOST_TRIES) throw new Error('No node let this device in');
      if (tries > 0) await backOff(100);
      this.client?.close();
      this.node = await this.storm.anyNode();
      if (this.#isClosed) throw new Error('This device has been closed');
      const client = new Client(this.node.url, this.code, this.token, { reconnection: false });
      this.client = client;
      client.lost = new Promise((resolve) => client.socket.once('disconnect', resolve));
      await new Promise((resolve) => {
        for (const event of ['connect', 'connect_error', 'disconnect']) client.socket.once(event, resolve);
      });
      // As a page does, or an idle child would count as away. Whoever next needs the connection hears of a failure.
      client.lost.then(() => this.connected()).catch(() => {});
    }
    return this.client;
  }

  /** Resolves to the screen once `check` holds, on whichever connection that is. */
  async sees(what, check) {
    const late = (cause) => Promise.reject(new Error(`A screen never showed ${what}`, { cause }));
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const client = await this.connected();
      const shown = client.until(() => client.room && check(client), LONGEST_WAIT_MS).catch(late);
      if ((await Promise.race([shown, client.lost])) === client) return client;
    }
    throw new Error(`A screen never showed ${what}`);
  }

  /** `kind` is what the storm counts it as, and may aim a kill at. */
  async insist(event, message, kind) {
    const isTarget = kind === this.storm.target;
    const reply = await this.#send(event, message, kind);
    // As if the answer were lost. These are too few for the mishaps below to be sure of doubling one.
    if (!kind || !reply.ok || !(isTarget || this.storm.random.pick(upTo(4)) === 0)) return reply;
    this.storm.counts.resends += 1;
    return this.#send(event, message);
  }

  async #send(event, message, kind) {
    const { counts, random } = this.storm;
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const client = await this.connected();
      client.frames.length = 0;
      const mishap = random.pick(upTo(50));
      if (mishap === 0) client.close();
      if (mishap === 1 || mishap === 2) client.socket.emit(event, message, () => {});
      if (mishap === 2) client.close();
      const reply =
        client.socket.connected && (await this.storm.sending(kind, this.node, client.send(event, message)));
      if (reply && reply.code !== 'unavailable') return reply;
      counts.resends += 1;
      if (reply) await this.#refused();
    }
    throw new Error(`${event} was never answered`);
  }

  async host(command, kind) {
    expect(await this.insist('host', { id: nanoid(), command }, kind), command.type).toEqual({ ok: true });
  }

  async act(action, kind) {
    expect(await this.insist('action', { id: nanoid(), action }, kind), action.type).toEqual({ ok: true });
  }

  /** A path is in the device's room unless it starts with `/api`. `unanswered` runs before each resend. */
  async request(method, path, { body, kind, unanswered } = {}) {
    const isFile = body instanceof Uint8Array;
    const type = body && { 'content-type': isFile ? 'application/octet-stream' : 'application/json' };
    const options = {
      method,
      headers: { authorization: `Bearer ${this.token}`, ...type },
      body: isFile ? body : JSON.stringify(body),
    };
    const read = async (response) => ({ status: response.status, bytes: await response.arrayBuffer() });
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      await this.connected();
      const url = `${this.node.url}${path.startsWith('/api') ? '' : `/api/rooms/${this.code}`}${path}`;
      const reply = await this.storm.sending(kind, this.node, fetch(url, options).then(read));
      if (reply && reply.status !== 503) {
        const bytes = Buffer.from(reply.bytes);
        if (reply.status >= 300) throw new Error(`${method} ${path} was refused: ${bytes}`);
        return bytes;
      }
      this.storm.counts.resends += 1;
      await (reply ? this.#refused() : backOff(50));
      await unanswered?.();
    }
    throw new Error(`${method} ${path} was never answered`);
  }

  async json(method, path, options) {
    return JSON.parse(await this.request(method, path, options));
  }

  /** A new device, for the child who has this card. */
  async signIn({ signInCode }, kind) {
    const body = { signInCode, retryKey: nanoid() };
    const { token } = await this.json('POST', '/players', { body, kind });
    return new Device(this.storm, this.code, token);
  }

  #refused() {
    this.storm.counts.unavailable += 1;
    this.storm.onUnavailable?.();
    return backOff(50);
  }
}
