// One client that asks for the same thing as fast as it can, for five seconds. Its plan comes on standard input,
// and it prints how many tries had each outcome: `ok`, a refusal's reason, or an error.
import { randomUUID } from 'node:crypto';
import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { finished } from 'node:stream/promises';
import { io } from 'socket.io-client';

const SECONDS = 5;
const MOST_TRIES = 200_000;

const { url, kind, code, token, path, method, body, type, atOnce } = await json(process.stdin);
if (new URL(url).hostname !== '127.0.0.1') throw new Error('Only a server on loopback may be flooded');
const agent = new Agent({ keepAlive: true });
const bytes = body && Buffer.from(body);

function ask(to, { bearer = token, content, ...options } = {}) {
  const headers = { authorization: `Bearer ${bearer}`, ...(content && { 'content-type': type }) };
  return new Promise((resolve, reject) => {
    request(url + to, { agent, headers, ...options }, resolve)
      .on('error', reject)
      .end(content);
  });
}

async function outcomeOf(response) {
  if (response.statusCode >= 400) return (await json(response)).reason;
  await finished(response.resume());
  return 'ok';
}

function connect(auth) {
  const options = {
    auth,
    query: { room: code },
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
  };
  const socket = io(url, options);
  return new Promise((resolve, reject) => {
    socket
      .on('connect', () => resolve(socket))
      .on('connect_error', (error) => {
        socket.close();
        reject(error);
      });
  });
}

const ONE_TRY = {
  request: async () => outcomeOf(await ask(path, { method, content: bytes })),
  async messages() {
    const socket = await connect({ token });
    for (let count = 0; count < 2000; count++) socket.emit('sync', {}, () => {});
    return new Promise((resolve) => socket.on('disconnect', resolve));
  },
  strangers: () => connect({ token: randomUUID() }).then(() => 'ok'),
  async deletions() {
    const { code, hostToken, reason } = await json(
      await ask('/api/rooms', { method: 'POST', content: bytes }),
    );
    return reason ?? outcomeOf(await ask(`/api/rooms/${code}`, { method: 'DELETE', bearer: hostToken }));
  },
};

const outcomes = {};
let tries = 0;
setTimeout(() => {
  console.log(JSON.stringify(outcomes));
  process.exit();
}, SECONDS * 1000);
for (let count = 0; count < atOnce; count++) {
  (async () => {
    for (; tries < MOST_TRIES; tries++) {
      const outcome = await ONE_TRY[kind]().catch((error) => error.data?.reason ?? String(error));
      outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
    }
  })();
}
