import { Room, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { play } from '../../../server/games/quote/rules.ts';
import { quoteView } from '../../../server/games/quote/view.ts';
import { secureRandom } from '../../../server/random.ts';
import { isRefusal } from '../../../shared/refusal.ts';
import { refusals } from '../../../shared/refusals.ts';
import { showView, TableState } from './colyseus-state.ts';
import { announce, dealGame, LOOPBACK } from './common.ts';

const HOUR_MS = 60 * 60_000;

class Duel extends Room {
  #game;
  #wantRematch = new Set();

  onCreate() {
    this.maxClients = 2;
    // Each change is sent at once. With null, every room would tick its clock 60 times a second instead.
    this.patchRate = HOUR_MS;
    this.state = new TableState();
    this.#show(dealGame(secureRandom));

    this.onMessage('move', (client, move) => {
      const isTheirTurn = client === this.clients[this.#game.turn];
      const next = isTheirTurn ? play(this.#game, move, secureRandom) : refusals.notYourTurn;
      if (isRefusal(next)) client.send('refused', next);
      else this.#show(next);
    });
    this.onMessage('rematch', (client) => {
      if (!this.#game.ending || this.#wantRematch.add(client).size < 2) return;
      this.#wantRematch.clear();
      this.#show(dealGame(secureRandom));
    });
  }

  #show(game) {
    this.#game = game;
    showView(this.state, quoteView(game));
    this.broadcastPatch();
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false });
server.define('duel', Duel);
await server.listen(LOOPBACK.port, LOOPBACK.host);
announce(transport.server);
