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
  /** One character for each byte, which is far cheaper to make and to write than a buffer for each frame. */
  #frames = '';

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
    this.#frames += textFrame(data);
    // A write that fails closes the connection, which is how Socket.IO hears of it.
    optionsOrSent();
  }

  override close(code?: number, reason?: string | Buffer): void {
    this.flush();
    super.close(code, reason);
  }

  flush(): void {
    const frames = this.#frames;
    this.#frames = '';
    if (frames && this.readyState === WebSocket.OPEN) this.stream?.write(frames, 'latin1');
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

function textFrame(text: string): string {
  const length = Buffer.byteLength(text);
  return frameStart(length) + (length === text.length ? text : Buffer.from(text).toString('latin1'));
}

function frameStart(length: number): string {
  const bytes = String.fromCharCode;
  if (length < LENGTH_IN_2_BYTES) return bytes(WHOLE_TEXT_FRAME, length);
  if (length < 2 ** 16) return bytes(WHOLE_TEXT_FRAME, LENGTH_IN_2_BYTES, length >> 8, length & 255);
  const octets = [24, 16, 8, 0].map((shift) => (length >> shift) & 255);
  return bytes(WHOLE_TEXT_FRAME, LENGTH_IN_8_BYTES, 0, 0, 0, 0, ...octets);
}
