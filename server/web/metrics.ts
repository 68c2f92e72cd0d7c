import fastify, { type FastifyInstance } from 'fastify';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';

/** What the server reports of itself. No label holds a name, a code or an address. */
export interface Meter {
  /** `outcome` is `ok` or a refusal's code. */
  message(event: string, outcome: string, seconds: number): void;
  follow(counts: () => { rooms: number; screens: number }): void;
}

/** Its server has a port of its own, so that the figures are not public along with the game. */
export function createMetrics(): { meter: Meter; server: FastifyInstance } {
  const register = new Registry();
  const registers = [register];
  collectDefaultMetrics({ register });
  const messages = new Counter({
    name: 'quote_quest_messages_total',
    help: 'Socket messages, by event and outcome',
    labelNames: ['event', 'outcome'],
    registers,
  });
  const moveSeconds = new Histogram({
    name: 'quote_quest_move_seconds',
    help: 'From receiving an accepted move to acknowledging it',
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.02, 0.05, 0.1, 0.25, 1, 5],
    registers,
  });

  const meter: Meter = {
    message(event, outcome, seconds) {
      messages.inc({ event, outcome });
      if (event === 'move' && outcome === 'ok') moveSeconds.observe(seconds);
    },
    follow(counts) {
      const helps = { rooms: 'Rooms with a screen on this node', screens: 'Connections to this node' };
      for (const what of ['rooms', 'screens'] as const) {
        new Gauge({
          name: `quote_quest_${what}`,
          help: helps[what],
          registers,
          collect() {
            this.set(counts()[what]);
          },
        });
      }
    },
  };
  const server = fastify({ forceCloseConnections: true });
  server.get('/metrics', async (_request, reply) =>
    reply.type(register.contentType).send(await register.metrics()),
  );
  return { meter, server };
}
