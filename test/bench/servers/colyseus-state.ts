import { schema } from '@colyseus/schema';

const EVENT = {
  type: 'string',
  seat: 'uint8',
  letter: 'string',
  count: 'uint8',
  cost: 'number',
  roll: 'string',
  change: 'number',
};
const CARD = { text: 'string', author: 'string', about: 'string', meaning: 'string', source: 'string' };

const LastEvent = schema(EVENT);
const Card = schema(CARD);

/** Our view as a Colyseus schema. The quotation stays outside it until the game is over. */
export const TableState = schema({
  version: { type: 'number', default: 0 },
  board: 'string',
  theme: 'string',
  gentleDie: 'boolean',
  money: ['number'],
  turn: 'uint8',
  revealed: ['string'],
  missed: ['string'],
  last: LastEvent,
  winner: 'uint8',
  ending: 'string',
  quotation: Card,
});

/** Changes the state in place, so that a patch holds only what is new. */
export function showView(state, view) {
  state.version += 1;
  state.board = view.board;
  state.theme = view.theme;
  state.gentleDie = view.gentleDie;
  state.turn = view.turn;
  state.winner = view.result?.winner ?? undefined;
  state.ending = view.ending ?? undefined;
  state.quotation = view.quotation ? new Card(view.quotation) : undefined;
  for (const list of ['money', 'revealed', 'missed']) copyList(state[list], view[list]);
  const last = { ...view.last, roll: view.last.roll?.toString() };
  for (const field in EVENT) state.last[field] = last[field];
}

function copyList(shared, items) {
  if (items.length < shared.length) shared.clear();
  for (const [index, item] of items.entries()) {
    if (index === shared.length) shared.push(item);
    else if (shared[index] !== item) shared[index] = item;
  }
}
