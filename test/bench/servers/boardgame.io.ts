import { Server } from 'boardgame.io/dist/cjs/server.js';
import { duel } from './boardgame.io-game.ts';
import { announce, LOOPBACK } from './common.ts';

// It has no setting for the host, but hands `port` to Node's listen() as it is.
const { appServer } = await Server({ games: [duel], origins: false }).run({ port: LOOPBACK });
announce(appServer);
