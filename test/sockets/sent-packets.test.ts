import { once } from 'node:events';
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { io as connect } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { releaseSentPackets } from '../../server/web/sent-packets.ts';

test.each(['polling', 'websocket'])('on %s, every packet arrives and none is kept', async (transport) => {
  const http = createServer().listen(0, '127.0.0.1');
  const io = new Server(http);
  releaseSentPackets(io);
  const buffers = [];
  io.engine.on('flush', (_connection, packets) => buffers.push(packets));
  io.on('connection', (socket) => {
    for (const word of ['Know', 'thyself']) socket.emit('word', word);
    socket.emit('end');
  });
  await once(http, 'listening');

  const page = connect(`http://127.0.0.1:${http.address().port}`, { transports: [transport] });
  onTestFinished(() => {
    page.close();
    return io.close();
  });
  const words = [];
  page.on('word', (word) => words.push(word));
  await once(page, 'end');

  expect(words).toEqual(['Know', 'thyself']);
  expect(buffers).not.toHaveLength(0);
  expect(buffers.flat()).toEqual([]);
});
