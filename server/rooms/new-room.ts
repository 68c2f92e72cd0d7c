import type { Settings } from '../../shared/class.ts';
import type { NewRoom } from '../../shared/protocol.ts';
import { classText } from '../../shared/text/en/class.ts';
import { GAMES } from '../games/catalogue.ts';
import { EMPTY_SEAT, type Room, type RoomState } from './model.ts';
import { hashToken, projectorToken } from './tokens.ts';

const DEFAULT_SETTINGS: Settings = {
  name: classText.defaultName,
  names: 'typed',
  locked: false,
  turnSeconds: 0,
  gentleDie: false,
  currency: 'RM',
  sound: false,
};

export function newRoom(code: string, request: NewRoom, hostToken: string): RoomState {
  const room: Room = {
    code,
    kind: request.kind,
    game: 'quote',
    quoteLevel:
      request.kind === 'duel' || request.kind === 'solo' ? (request.quoteLevel ?? 'easy') : undefined,
    oneScreen: false,
    hostTokenHash: hashToken(hostToken),
    members: [],
    seatings: [],
    gamesStarted: 0,
    met: [],
    pausedAt: null,
    ...particulars(request, hostToken),
  };
  return { version: 0, room, tables: new Map(), drafts: new Map(), records: new Map(), receipts: new Map() };
}

function particulars(request: NewRoom, hostToken: string): Partial<Room> {
  switch (request.kind) {
    case 'duel':
      return {
        oneScreen: request.oneScreen === true,
        seatings: [{ seats: [EMPTY_SEAT, EMPTY_SEAT], tableId: null }],
      };
    case 'solo': {
      const { game, story, level = 'easy' } = request;
      const seats = [EMPTY_SEAT, { ...EMPTY_SEAT, computer: level }].slice(0, GAMES[game].seats);
      return { game, story, seatings: [{ seats, tableId: null }] };
    }
    case 'maker':
      return { game: 'escape' };
    case 'class': {
      const settings = { ...DEFAULT_SETTINGS, name: request.name || DEFAULT_SETTINGS.name };
      return { class: { projectorTokenHash: hashToken(projectorToken(hostToken)), settings, round: null } };
    }
  }
}
