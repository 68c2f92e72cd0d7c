import pg from 'pg';
import type { Logger } from 'pino';
import type { Network, NetworkListener } from './store.ts';

export const CHANGES = 'quote_quest_changes';
const MESSAGES = 'quote_quest_messages';
const NOTIFY = 'SELECT pg_notify($1, payload) FROM unnest($2::text[]) AS payload';
const RECONNECT_MS = 500;
/** A connection that only listens would never find out by itself that it is dead. */
const CHECK_EVERY_MS = 5000;

/** LISTEN and NOTIFY, on one connection of its own that it keeps open. */
export class PostgresNetwork implements Network {
  readonly #settings: pg.ClientConfig;
  readonly #pool: pg.Pool;
  readonly #log: Logger;
  #client?: pg.Client;
  #timer?: NodeJS.Timeout;

  constructor(settings: pg.ClientConfig, pool: pg.Pool, log: Logger) {
    this.#settings = settings;
    this.#pool = pool;
    this.#log = log;
  }

  async listen(listener: NetworkListener): Promise<void> {
    const client = new pg.Client(this.#settings);
    this.#client = client;
    const lost = (): void => this.#replace(client, listener);
    client.on('error', lost).on('end', lost);
    client.on('notification', ({ channel, payload = '' }) => {
      try {
        if (channel === MESSAGES) return listener.message(payload);
        const [code = '', version] = payload.split(' ');
        listener.changed(code, Number(version));
      } catch (error) {
        // Every node hears it, so a throw here would end them all.
        this.#log.error({ err: error }, "Another node's message could not be read");
      }
    });
    try {
      await client.connect();
      await client.query(`LISTEN ${CHANGES}; LISTEN ${MESSAGES}`);
    } catch {
      return lost();
    }
    if (this.#client !== client) return;
    this.#timer = setInterval(() => client.query('SELECT 1').catch(lost), CHECK_EVERY_MS);
    this.#log.info('Listening for other nodes');
    listener.reconnected();
  }

  send(messages: string[]): Promise<void> {
    return this.#notify(MESSAGES, messages);
  }

  announceRemoval(codes: string[]): Promise<void> {
    const payloads = codes.map((code) => `${code} 0`);
    return this.#notify(CHANGES, payloads);
  }

  async close(): Promise<void> {
    const client = this.#client;
    this.#client = undefined;
    clearTimeout(this.#timer);
    await client?.end().catch(() => {});
  }

  async #notify(channel: string, payloads: string[]): Promise<void> {
    await this.#pool.query(NOTIFY, [channel, payloads]);
  }

  #replace(client: pg.Client, listener: NetworkListener): void {
    if (this.#client !== client) return;
    void this.close();
    this.#timer = setTimeout(() => this.listen(listener), RECONNECT_MS);
  }
}
