import { Client, LobbyClient } from 'boardgame.io/dist/cjs/client.js';
import { SocketIO } from 'boardgame.io/dist/cjs/multiplayer.js';
import { duel } from '../../servers/boardgame.io-game.ts';
import { Table } from '../table.ts';

export async function openDuel([server]) {
  const lobby = new LobbyClient({ server });
  const { matchID } = await lobby.createMatch(duel.name, { numPlayers: 2 });
  const table = new Table();

  async function sit(seat) {
    const playerID = String(seat);
    const joined = await lobby.joinMatch(duel.name, matchID, { playerID, playerName: `Child ${seat + 1}` });
    const multiplayer = SocketIO({ server, socketOpts: { transports: ['websocket'], forceNew: true } });
    const credentials = joined.playerCredentials;
    const client = Client({ game: duel, multiplayer, matchID, playerID, credentials, debug: false });
    client.subscribe((state) => state && table.show(seat, state._stateID, state.G));
    client.start();
    return client;
  }

  const clients = [await sit(0), await sit(1)];
  table.send = (seat, move) => clients[seat].moves.play(move);
  table.onOver = () => {
    table.phase = 'busy';
    clients[clients[0].getState().ctx.currentPlayer].moves.rematch();
  };
  return table;
}
