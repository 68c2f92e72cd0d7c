import WebSocket from 'ws';

// Just enough of Socket.IO's wire format. Its own client would cost the load more than it costs the server.
const OPEN = '0';
const PING = '2';
const PONG = '3';
const CONNECT = '40';
const EVENT = '42';
const ACK = '43';
const TABLE_EVENT = `${EVENT}["table"`;
const ROOM_EVENT = `${EVENT}["room"`;
const SENT_AWAY = /^4[14]/;

const connected = new Set();

/** Resolves once the server has let the token in. Only `table` events are read, but `onFrame` gets all. */
export function connect(url, room, token, onTable, onFrame) {
  const address = `${url.replace('http', 'ws')}/socket.io/?room=${room}&EIO=4&transport=websocket`;
  const socket = new WebSocket(address, { perMessageDeflate: false, skipUTF8Validation: true });
  const waiting = new Map();
  const openedAt = Date.now();
  let nextAck = 0;

  function emit(event, message, onAck) {
    if (onAck) waiting.set(++nextAck, onAck);
    message.sentAt = Date.now() - openedAt;
    socket.send(`${EVENT}${onAck ? nextAck : ''}${JSON.stringify([event, message])}`);
  }

  function acknowledged(frame) {
    const body = frame.indexOf('[');
    const id = Number(frame.slice(ACK.length, body));
    waiting.get(id)(JSON.parse(frame.slice(body))[0]);
    waiting.delete(id);
  }

  connected.add(socket);
  socket.on('close', () => {
    if (connected.has(socket)) throw new Error(`The server dropped a connection to room ${room}.`);
  });
  return new Promise((resolve) => {
    socket.on('message', (data) => {
      const frame = data.toString();
      onFrame?.(frame);
      if (frame.startsWith(TABLE_EVENT)) onTable(JSON.parse(frame.slice(EVENT.length))[1], emit);
      else if (frame.startsWith(ACK)) acknowledged(frame);
      else if (frame === PING) socket.send(PONG);
      else if (frame.startsWith(OPEN)) socket.send(`${CONNECT}${JSON.stringify({ token })}`);
      else if (frame.startsWith(CONNECT)) resolve(emit);
      else if (SENT_AWAY.test(frame)) throw new Error(`The server sent a bot away: ${frame}`);
    });
  });
}

export const isRoom = (frame) => frame.startsWith(ROOM_EVENT);

/** The snapshot, if this frame is a `room` event. */
export function roomIn(frame) {
  return isRoom(frame) ? JSON.parse(frame.slice(EVENT.length))[1] : undefined;
}

export function disconnectAll() {
  for (const socket of connected) socket.close();
  connected.clear();
}
