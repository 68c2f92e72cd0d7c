import { createServer } from 'node:net';
import { nextEvent } from './waiting.ts';

/** For a program that cannot be asked to choose its own. */
export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await nextEvent(server, 'listening', 'a free port');
  const { port } = server.address();
  await nextEvent(server.close(), 'close', 'a free port');
  return port;
}
