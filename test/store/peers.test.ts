import { setImmediate as settled } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Peers } from '../../server/live/peers.ts';
import { manualClock } from '../support/chance.ts';

/** Nodes that hear each other at once. Each has a clock of its own, so that one can stall. */
function district() {
  const all = [];
  const network = {
    async send(messages) {
      for (const message of messages) for (const peers of all) peers.hear(message);
    },
  };
  return async function startNode(online = {}) {
    const [clock, seen] = [manualClock(), []];
    const peers = new Peers(network, clock, {
      codes: () => Object.keys(online),
      listOf: (code) => ({ online: online[code], away: [] }),
      reconsider: (code) => seen.push(peers.presenceOf(code, 'aina')),
    });
    all.push(peers);
    peers.greet();
    await settled();
    async function beat(times = 1) {
      for (let count = 0; count < times; count++) {
        clock.advance(2000);
        await settled();
      }
    }
    return { peers, seen, beat };
  };
}

test('a node that was given up for dead is asked for all its rooms, whatever it says first', async () => {
  const startNode = district();
  const [steady, stalled] = [await startNode(), await startNode({ A: ['aina'], B: ['ben'] })];
  await steady.beat(6);
  expect(steady.peers.presenceOf('A', 'aina')).toBe('offline');

  stalled.peers.tell('B');
  await settled();
  await stalled.beat();
  expect(steady.peers.presenceOf('A', 'aina')).toBe('online');
});

test('a child does not blink offline when her node first hears an idle one', async () => {
  const startNode = district();
  const idle = await startNode();
  await startNode({ A: ['aina'] });
  await idle.beat();
  expect(idle.seen).toEqual(['online']);
});
