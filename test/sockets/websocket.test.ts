import { once } from 'node:events';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { GatheringServer } from '../../server/web/websocket.ts';
import { afterTest } from '../support/folders.ts';

async function connectedPair() {
  const server = new GatheringServer({ host: '127.0.0.1', port: 0 });
  afterTest(() => server.close());
  await once(server, 'listening');
  const far = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  const [[near]] = await Promise.all([once(server, 'connection'), once(far, 'open')]);
  return { near, far };
}

/** All that a socket hears before it closes. */
async function heardBy(socket) {
  const heard = [];
  socket.on('message', (data, isBinary) => heard.push(isBinary ? [...data] : data.toString()));
  await once(socket, 'close');
  return heard;
}

test('messages of every size and kind arrive whole, in order, and before a close', async () => {
  const { near, far } = await connectedPair();
  const texts = [0, 1, 125, 126, 127, 65_535, 65_536].map((length) => 'x'.repeat(length));
  texts.push('é'.repeat(63), '李🙂'.repeat(9363));
  const heard = heardBy(far);
  for (const message of [...texts, Buffer.from([1, 2]), 'last']) near.send(message, () => {});
  near.close();
  expect(await heard).toEqual([...texts, [1, 2], 'last']);
});

test('messages that come with a close are heard before it', async () => {
  const { near, far } = await connectedPair();
  const heard = heardBy(near);
  for (const message of ['one', 'two']) far.send(message);
  far.terminate();
  expect(await heard).toEqual(['one', 'two']);
});

test('a message for a closed connection is answered with an error', async () => {
  const { near } = await connectedPair();
  near.close();
  expect(await new Promise((resolve) => near.send('late', resolve))).toBeInstanceOf(Error);
});
