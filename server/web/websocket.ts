import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { type ServerOptions, WebSocket, WebSocketServer } from 'ws';

// A busy server is held back by the processor's caches, which each call to the system spoils. So a turn of the
// event loop does all its reading first, then all its playing, and then gives each connection one write.

type Sent = (error?: Error) => void;

// RFC 6455, section 5.2.
const WHOLE_TEXT_FRAME = 0x81;
const [LENGTH_IN_2_BYTES, LENGTH_IN_8_BYTES] = [126, 127];

let heard: (() => void)[] = [];
let due: GatheringSocket[] = [];

class GatheringSocket extends WebSocket {
  stream?: Duplex;
  #frames?: Buffer[];

  override emit(event: string | symbol, ...details: unknown[]): boolean {
    // A close waits in line too, so that it overtakes no message.
    if (event !== 'message' && event !== 'close') return super.emit(event, ...details);
    if (heard.push(() => super.emit(event, ...details)) === 1) setImmediate(deliverAll);
    return true;
  }

  override send(data: never, optionsOrSent?: object | Sent, sent?: Sent): void {
    if (
      typeof data !== 'string' ||
      typeof optionsOrSent !== 'function' ||
      this.readyState !== WebSocket.OPEN
    ) {
      this.flush();
      super.send(data, optionsOrSent as object, sent);
      return;
    }
    if (!this.#frames && due.push(this) === 1) process.nextTick(flushAll);
    this.#frames ??= [];
    this.#frames.push(textFrame(data));
    // A write that fails closes the connection, which is how Socket.IO hears of it.
    optionsOrSent();
  }

  override close(code?: number, reason?: string | Buffer): void {
    this.flush();
    super.close(code, reason);
  }

  flush(): void {
    const frames = this.#frames;
    this.#frames = undefined;
    if (frames && this.readyState === WebSocket.OPEN)
      this.stream?.write(frames.length === 1 ? frames[0] : Buffer.concat(frames));
  }
}

/** For Socket.IO's `wsEngine`. */
export class GatheringServer extends WebSocketServer {
  constructor(options: ServerOptions) {
    super({ ...options, WebSocket: GatheringSocket as typeof WebSocket });
  }

  override handleUpgrade(
    request: IncomingMessage,
    stream: Duplex,
    head: Buffer,
    opened: (socket: WebSocket, request: IncomingMessage) => void,
  ): void {
    super.handleUpgrade(request, stream, head, (socket) => {
      (socket as GatheringSocket).stream = stream;
      opened(socket, request);
    });
  }
}

function deliverAll(): void {
  const deliveries = heard;
  heard = [];
  for (const deliver of deliveries) deliver();
}

function flushAll(): void {
  const sockets = due;
  due = [];
  for (const socket of sockets) socket.flush();
}

function textFrame(text: string): Buffer {
  const length = Buffer.byteLength(text);
  const start = length < LENGTH_IN_2_BYTES ? 2 : length < 2 ** 16 ? 4 : 10;
  const frame = Buffer.allocUnsafe(start + length);
  frame[0] = WHOLE_TEXT_FRAME;
  frame[1] = start === 2 ? length : start === 4 ? LENGTH_IN_2_BYTES : LENGTH_IN_8_BYTES;
  if (start === 4) frame.writeUInt16BE(length, 2);
  if (start === 10) frame.writeBigUInt64BE(BigInt(length), 2);
  frame.write(text, start);
  return frame;
}
