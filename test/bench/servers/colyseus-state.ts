import { schema, t } from '@colyseus/schema';

const EVENT = {
  type: t.string(),
  seat: t.uint8(),
  letter: t.string(),
  count: t.uint8(),
  cost: t.number(),
  roll: t.string(),
  change: t.number(),
};
const CARD = {
  text: t.string(),
  author: t.string(),
  about: t.string(),
  meaning: t.string(),
  source: t.string(),
};

const LastEvent = schema(EVENT);
const Card = schema(CARD);

/** Our view as a Colyseus schema. The quotation stays outside it until the game is over. */
export const TableState = schema({
  version: t.number().default(0),
  board: t.string(),
  theme: t.string(),
  gentleDie: t.boolean(),
  money: t.array('number'),
  turn: t.uint8(),
  revealed: t.array('string'),
  missed: t.array('string'),
  last: LastEvent,
  winner: t.uint8(),
  ending: t.string(),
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
