import { connect, createServer } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { afterTest } from './folders.ts';
import { nextEvent } from './waiting.ts';

/** A school network between the browser and the server, on loopback. */
export async function openProxy(target, { refuseUpgrades = false, roundTripMs = 0 } = {}) {
  const sockets = new Set();
  const deaf = new WeakSet();
  let asleep = false;
  let held = [];

  const server = createServer((near) => {
    const far = connect(target.port, '127.0.0.1');
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      if (asleep) deaf.add(from);
      from.on('error', () => {});
      // Whatever is sent stays in order, however the delay changes.
      let queue = Promise.resolve();
      const delayed = (step) => {
        const due = proxy.roundTripMs > 0 && delay(proxy.roundTripMs / 2);
        queue = queue.then(() => due).then(step);
      };
      from.on('close', () => deaf.has(from) || delayed(() => to.destroy()));
      from.on('data', (bytes) => {
        if (deaf.has(from)) return void (from === near && held.push({ near, far, bytes }));

        if (/^upgrade: websocket/im.test(bytes.toString('latin1')) && from === near) {
          proxy.upgrades += 1;
          if (refuseUpgrades) return near.end('HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n');
          upgraded.add(near).add(far);
        }
        delayed(() => to.write(bytes));
      });
    }
  });
  const upgraded = new WeakSet();
  await nextEvent(server.listen(0, '127.0.0.1'), 'listening', 'the proxy');
  afterTest(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });

  const proxy = {
    port: server.address().port,
    upgrades: 0,
    roundTripMs,
    /** Every connection goes silent without closing, as a sleeping tablet's do. */
    sleep() {
      asleep = true;
      for (const socket of sockets) deaf.add(socket);
    },
    /** New connections work again. An old WebSocket stays silent, and never says that it is dead. */
    wake() {
      asleep = false;
      for (const socket of sockets) if (!upgraded.has(socket)) socket.destroy();
    },
    /** What the page sent into a silent WebSocket arrives after all, as TCP's retries make it. */
    async deliverLate() {
      const late = held.filter(({ near, far }) => upgraded.has(near) && far.writable);
      held = [];
      for (const { far, bytes } of late) far.write(bytes);
      const reached = [...new Set(late.map(({ far }) => far))];
      await Promise.all(
        reached.map((far) => nextEvent(far.end(), 'close', 'a connection that delivered late')),
      );
      return late.length;
    },
  };
  return proxy;
}
