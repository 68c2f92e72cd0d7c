import { Client } from '@colyseus/sdk';
import { Table } from '../table.ts';

export async function openDuel([url]) {
  const client = new Client(url);
  const table = new Table();

  function sit(room, seat) {
    room.onStateChange((state) => table.show(seat, state.version, state));
    room.onMessage('refused', () => table.refused());
    room.onDrop(dropped);
    room.onLeave(dropped);
    return room;
  }

  const first = sit(await client.create('duel'), 0);
  const rooms = [first, sit(await client.joinById(first.roomId), 1)];
  table.send = (seat, move) => rooms[seat].send('move', move);
  table.onOver = () => {
    table.phase = 'busy';
    for (const room of rooms) room.send('rematch');
  };
  return table;
}

function dropped() {
  throw new Error('Colyseus dropped a connection.');
}
