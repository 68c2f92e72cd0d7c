// Socket.IO alone: no rules, no checks, no storage and no acknowledgement.
import { startRelay } from './relay-server.ts';

startRelay((table, broadcast) => broadcast(table));
