// One client that asks for the same thing as fast as it can, for five seconds. Its plan comes on standard input.
import { randomUUID } from 'node:crypto';
import { Agent, request } from 'node:http';
import { json, text } from 'node:stream/consumers';
import { io } from 'socket.io-client';

const SECONDS = 5;
const MOST_TRIES = 200_000;

const { url, kind, code, token, path, method, body, type, atOnce } = await json(process.stdin);
if (new URL(url).hostname !== '127.0.0.1') throw new Error('Only a server on loopback may be flooded');
const agent = new Agent({ keepAlive: true });
const bytes = body && Buffer.from(body);

function ask(to, { bearer = token, content, ...options } = {}) {
  const headers = { authorization: `Bearer ${bearer}`, ...(content && { 'content-type': type }) };
  return new Promise((resolve) => {
    request(url + to, { agent, headers, ...options }, resolve)
      .on('error', () => resolve(undefined))
      .end(content);
  });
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
  return new Promise((resolve) => {
    socket.on('connect', () => resolve(socket)).on('connect_error', () => resolve(socket.close()));
  });
}

const ONE_TRY = {
  async request() {
    const response = await ask(path, { method, content: bytes });
    await new Promise((resolve) => (response ? response.resume().on('close', resolve) : resolve()));
  },
  async messages() {
    const socket = await connect({ token });
    if (!socket.connected) return;
    for (let count = 0; count < 2000; count++) socket.emit('sync', {}, () => {});
    await new Promise((resolve) => socket.on('disconnect', resolve));
  },
  strangers: () => connect({ token: randomUUID() }),
  async deletions() {
    const room = JSON.parse(await text(await ask('/api/rooms', { method: 'POST', content: bytes })));
    if (room.code)
      await text(await ask(`/api/rooms/${room.code}`, { method: 'DELETE', bearer: room.hostToken }));
  },
};

let tries = 0;
setTimeout(() => {
  console.log(tries);
  process.exit();
}, SECONDS * 1000);
for (let count = 0; count < atOnce; count++) {
  (async () => {
    for (; tries < MOST_TRIES; tries++) await ONE_TRY[kind]();
  })();
}
