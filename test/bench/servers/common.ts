import { builtInQuotations } from '../../../server/content/built-in/quotations.ts';
import { newGame } from '../../../server/games/quote/rules.ts';

export const LOOPBACK = { host: '127.0.0.1', port: 0 };

const QUOTATIONS = builtInQuotations();

export function dealGame(random) {
  return newGame(random.pick(QUOTATIONS), 0);
}

/** Prints the address that was really bound, in the words that our server uses. */
export function announce(httpServer) {
  const { address, port } = httpServer.address();
  console.log(`On this computer: http://${address}:${port}`);
}
