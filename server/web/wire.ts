import { Decoder, Encoder, type Packet } from 'socket.io-parser';

class JsonEncoder extends Encoder {
  /** The stock encoder first walks every snapshot in search of binary data, and ours hold none. */
  override encode({ type, nsp, id, data }: Packet): string[] {
    return [
      `${type}${nsp === '/' ? '' : `${nsp},`}${id ?? ''}${data === undefined ? '' : JSON.stringify(data)}`,
    ];
  }
}

/** Socket.IO's usual wire format. */
export const parser = { Encoder: JsonEncoder, Decoder };
