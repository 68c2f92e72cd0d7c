import type { Server } from 'socket.io';

/**
 * A connection's write buffer waits seconds for its packet, and so ages into the old heap. There, even once
 * dropped, it keeps that packet alive until a full collection. Sent snapshots were two thirds of all old garbage.
 */
export function releaseSentPackets({ engine }: Server): void {
  let sending: unknown[] = [];
  engine.on('flush', (_connection, packets: unknown[]) => {
    sending = packets;
  });
  // The transport has encoded them by now.
  engine.on('drain', () => {
    sending.length = 0;
  });
}
