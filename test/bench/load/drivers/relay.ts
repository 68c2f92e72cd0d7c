import { nanoid } from 'nanoid';
import { Table } from '../table.ts';
import { connect } from '../wire.ts';

export async function openDuel(urls) {
  const id = nanoid(12);
  const table = new Table();
  const seen = [];
  const join = (url, seat) =>
    connect(url, id, nanoid(), ({ version, view }) => {
      seen[seat] = version;
      table.show(seat, version, view);
    });
  const emitters = await Promise.all(urls.map(join));
  table.send = (seat, move) => emitters[seat]('move', { id: nanoid(), table: id, seen: seen[seat], move });
  return table;
}
