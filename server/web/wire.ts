import { Decoder, Encoder, type Packet } from 'socket.io-parser';

/** A payload that is sent as it stands. */
export class Written {
  readonly json: string;

  constructor(json: string) {
    this.json = json;
  }
}

class JsonEncoder extends Encoder {
  /** The stock encoder first walks every snapshot in search of binary data, and ours hold none. */
  override encode({ type, nsp, id, data }: Packet): string[] {
    return [`${type}${nsp === '/' ? '' : `${nsp},`}${id ?? ''}${data === undefined ? '' : dataJson(data)}`];
  }
}

/** An event is `[name, payload]`, and an acknowledgement `[payload]`. */
function dataJson(data: unknown): string {
  const payload = Array.isArray(data) && data.at(-1);
  if (!(payload instanceof Written)) return JSON.stringify(data);
  const [name] = data as unknown[];
  return name === payload ? `[${payload.json}]` : `["${name}",${payload.json}]`;
}

/** Socket.IO's usual wire format. */
export const parser = { Encoder: JsonEncoder, Decoder };
