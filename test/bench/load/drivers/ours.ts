import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { nanoid } from 'nanoid';
import { Table } from '../table.ts';
import { tally } from '../tally.ts';
import { connect, isRoom, roomIn } from '../wire.ts';

/** The two players connect to `urls[0]` and `urls[1]`. */
export async function openDuel(urls) {
  const { code } = await post(`${urls[0]}/api/rooms`, { kind: 'duel' });
  const table = new OurTable();
  table.onOver = () => {
    table.phase = 'busy';
    for (const { emit } of table.players)
      emit('action', { id: nanoid(), action: { type: 'rematch' } }, mustWork);
  };
  for (const [index, url] of urls.entries()) await addChild(url, code, index, () => table);
  return table;
}

/** A class with its dashboard connected, whose teacher starts a round whenever the last one ends. */
export async function openClass(url, size) {
  const { code, hostToken } = await post(`${url}/api/rooms`, { kind: 'class' });
  const asTeacher = await connect(url, code, hostToken, undefined, (frame) => {
    if (isRoom(frame)) tally.dashboards += 1;
  });
  const tables = Array.from({ length: size / 2 }, () => new OurTable());
  const dealt = new Map();

  function startRound() {
    tally.rounds += 1;
    dealt.clear();
    for (const table of tables) table.phase = 'busy';
    asTeacher('host', { id: nanoid(), command: { type: 'start-round', game: 'quote' } }, mustWork);
  }

  // Each round pairs the children afresh, so a table's bots are whoever is shown its id.
  function tableFor(id) {
    if (!dealt.has(id)) dealt.set(id, tables[dealt.size]);
    return dealt.get(id);
  }

  for (const table of tables)
    table.onOver = () => tables.every(({ phase }) => phase === 'over') && startRound();
  for (let index = 0; index < size; index++) await addChild(url, code, index, tableFor);
  startRound();
  return tables;
}

/** What a teacher is sent, from the first snapshot of an empty class to the one with everybody online. */
export async function fillClass(url, size, spreadMs) {
  const { code, hostToken } = await post(`${url}/api/rooms`, { kind: 'class' });
  const dashboard = new EventEmitter();
  const received = { bytes: 0, frames: 0 };
  function onFrame(frame) {
    received.bytes += Buffer.byteLength(frame);
    received.frames += 1;
    const online = roomIn(frame)?.dashboard.children.filter(({ presence }) => presence === 'online').length;
    if (online === 0) dashboard.emit('empty');
    if (online === size) dashboard.emit('full', { ...received, at: performance.now() });
  }
  await Promise.all([once(dashboard, 'empty'), connect(url, code, hostToken, undefined, onFrame)]);

  Object.assign(received, { bytes: 0, frames: 0 });
  const full = once(dashboard, 'full');
  const startedAt = performance.now();
  for (let index = 0; index < size; index++) {
    const waitMs = startedAt + (spreadMs * index) / (size - 1) - performance.now();
    if (waitMs > 0) await sleep(waitMs);
    await addChild(url, code, index);
  }
  const joinedAt = performance.now();
  const [{ bytes, frames, at }] = await full;
  // The teacher may hear of the last child a moment before that child is told.
  return { bytes, frames, joiningMs: joinedAt - startedAt, lagMs: Math.max(0, at - joinedAt) };
}

class OurTable extends Table {
  players = [];

  send = (seat, move) => {
    const { emit, hear, newest } = this.players[seat];
    emit('move', { id: nanoid(), table: newest.id, seen: newest.version, move }, (reply) =>
      reply.ok ? hear(reply.table, emit) : this.refused(),
    );
  };
}

async function addChild(url, code, index, tableFor) {
  const { token } = await post(`${url}/api/rooms/${code}/players`, { name: `Child ${index + 1}` });
  let newest = null;
  function hear(snapshot, emit) {
    const { id, version, seat, view } = snapshot;
    if (id === newest?.id && version <= newest.version) return;
    newest = { id, version };
    const table = tableFor(id);
    table.players[seat] = { emit, hear, newest };
    table.show(seat, `${id} ${version}`, view);
  }
  await connect(url, code, token, hear);
}

async function post(url, body) {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${await response.text()}`);
  return response.json();
}

function mustWork(reply) {
  if (!reply.ok) throw new Error(`A new game was refused: ${reply.code}`);
}
