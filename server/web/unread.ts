import type { Server as HttpServer } from 'node:http';
import type { Server } from 'socket.io';
import { LIMITS } from '../../shared/limits.ts';

/** Drops a connection that leaves too much unread. A page that was only slow reconnects, and is sent it afresh. */
export function dropUnreadConnections(http: HttpServer, io: Server): void {
  io.engine.on('connection', (connection) => {
    let waiting = 0;
    connection.on('packetCreate', ({ data }: { data?: string }) => {
      waiting += data?.length ?? 0;
      if (waiting > LIMITS.unreadBytes) setImmediate(() => connection.close(true));
    });
    connection.on('flush', () => {
      waiting = 0;
    });
  });
  // The answers to WebSocket pings never pass through Engine.IO. Listening any sooner would take ws's first bytes.
  http.on('upgrade', (_request, stream) =>
    setImmediate(() =>
      stream.on('data', () => stream.writableLength > LIMITS.unreadBytes && stream.destroy()),
    ),
  );
}
