import { classText } from '../../../shared/text/en/class.ts';
import { GAMES } from '../../games/catalogue.ts';
import type { Quotation } from '../../games/game.ts';
import { cardFrom } from '../../rooms/class/cards.ts';
import { FIRST_LIST } from '../../rooms/class/lists.ts';
import { finishersAt } from '../../rooms/credit.ts';
import type { ChildRecord } from '../../rooms/learning/model.ts';
import type { ClassState, Device, Member, RoomState, Seat, Table } from '../../rooms/model.ts';
import { dropLesson, withRecord } from '../../rooms/records.ts';
import { isClass, seatsAt, withClass, withRoom } from '../../rooms/state.ts';
import { isOver } from '../../rooms/tables.ts';

/** What a room stored in an older format is in today's. `list` is a class's one list of those days. */
export function upgrade(old: RoomState, format: number, list: Quotation[] | undefined): RoomState {
  const steps: [number, (state: RoomState) => RoomState][] = [
    [3, toFormat3],
    [4, (state) => toFormat4(state, list)],
    [5, toFormat5],
    [6, toFormat6],
  ];
  return steps.reduce((state, [to, step]) => (format < to ? step(state) : state), old);
}

/** Every game was Classic, mixed pairs were stored as the default, and money was not counted by lesson. */
function toFormat6(old: RoomState): RoomState {
  const withRules = (table: Table): Table =>
    table.game === 'quote' ? { ...table, state: { ...(table.state as object), rules: 'classic' } } : table;
  const state = { ...old, tables: new Map([...old.tables].map(([id, table]) => [id, withRules(table)])) };
  if (!isClass(state)) return state;
  const { settings, round } = state.room.class;
  const pairing = settings.pairing === 'mixed' ? undefined : settings.pairing;
  return withClass(state, {
    settings: { ...settings, pairing, fewSayings: false, leaders: true },
    round: round && { ...round, lesson: { at: round.startedAt, uncovered: 0 } },
  });
}

/** No attempts were kept, and none is made up: a page stays as it was, and counts as met or learning until it is next tried. */
function toFormat5(old: RoomState): RoomState {
  const state = [...old.records].reduce(
    (next, [id, { lesson }]) =>
      lesson
        ? withRecord(next, id, () => ({
            lesson: { ...lesson, exercise: { ...lesson.exercise, attempts: [] } },
          }))
        : next,
    old,
  );
  if (!isClass(state)) return state;
  return withClass(state, { settings: { ...state.room.class.settings, freePlay: true } });
}

/** A member was one browser, with its token. */
function toFormat4(old: RoomState, list: Quotation[] | undefined): RoomState {
  const devices = new Map<string, Device>();
  const stored = old.room.members as (Member & { tokenHash: string; salt: string; joinedAt?: number })[];
  const members = stored.map(({ tokenHash, salt, joinedAt = 0, ...member }) => {
    const memberIds = [...(devices.get(tokenHash)?.memberIds ?? []), member.id];
    devices.set(tokenHash, { tokenHash, salt, memberIds, owner: memberIds[0], at: joinedAt });
    return isClass(old) ? { ...member, card: cardFrom(salt) } : member;
  });
  const byChild = ({ hintsBefore, ...seat }: Seat): Seat =>
    hintsBefore ? { ...seat, hintsBefore: { [seat.playerId ?? '']: Number(hintsBefore) } } : seat;
  const seatings = old.room.seatings.map((seating) => ({ ...seating, seats: seating.seats.map(byChild) }));
  const state = withRoom(old, { members, devices: [...devices.values()], seatings });
  if (!isClass(state)) return state;

  const lists = new Map(list && [[FIRST_LIST, { name: classText.firstList, quotes: list }]]);
  return withClass({ ...state, lists }, { pairs: [], listId: list && FIRST_LIST });
}

function toFormat3(old: RoomState): RoomState {
  const { round, settings } = isClass(old) ? old.room.class : { round: null, settings: undefined };
  const timed = (seat: Seat): Seat => ({
    ...seat,
    absent: seat.absent && true,
    turnSeconds: (seat.playerId && settings?.turnSeconds) || undefined,
  });
  const tables = new Map(
    [...old.tables].map(([id, table]) => [id, withEarnings(table, seatsAt(old, table))]),
  );
  const state = withRoom(
    { ...old, tables },
    { seatings: old.room.seatings.map((seating) => ({ ...seating, seats: seating.seats.map(timed) })) },
  );

  // A lesson was left in its record when its round was over, and a round unmarked when its tables were cleared.
  const isStale = ({ lesson }: ChildRecord): boolean =>
    lesson?.round !== undefined && (lesson.round !== round?.number || round.ended === true);
  const tidied = [...state.records].reduce(
    (next, [id, record]) => (isStale(record) ? dropLesson(next, id) : next),
    state,
  );
  return round && round.game in GAMES && tables.size === 0
    ? withClass(tidied as ClassState, { round: { ...round, ended: true } })
    : tidied;
}

/** A table did not say who had earned what, and an absent child's seat held their money. */
function withEarnings(table: Table, seats: Seat[]): Table {
  const earnings = seats.flatMap(({ playerId, computer, absent }, seat) => {
    const { money } = GAMES[table.game].outcome(table.state, seat);
    const own = computer ? ((absent as { money?: number } | undefined)?.money ?? 0) : money;
    return [
      { seat, playerId, computer: null, money: own },
      { seat, playerId: null, computer, money: money - own },
    ];
  });
  const upgraded = { ...table, earnings: earnings.filter(({ money }) => money > 0) };
  return isOver(table) ? { ...upgraded, finishers: finishersAt(upgraded, seats) } : upgraded;
}

/** Format 2 ended each id with a control character. */
export function splitReceipts(ids: string): string[] {
  return ids.split('\u007f').slice(0, -1);
}
