import { seeded } from '../../support/chance.ts';

// Each of these starts play, and returns the way to stop it.

/** Every table moves again as soon as both of its screens have the last move. */
export function flatOut(tables) {
  for (const table of tables) {
    table.onReady = () => table.move();
    if (table.phase === 'ready') table.move();
  }
  return () => {
    for (const table of tables) table.onReady = undefined;
  };
}

/** Tables take evenly spaced turns. One that is waiting for its class is passed over, so the rate holds. */
export function steadily(tables, movesPerSecond) {
  // In their own order a class's moves would come in a burst, which its dashboard would hear as one.
  const order = shuffled(tables);
  const startedAt = performance.now();
  let sent = 0;
  let turn = 0;
  const timer = setInterval(() => {
    const due = Math.floor(((performance.now() - startedAt) / 1000) * movesPerSecond);
    for (let looked = 0; sent < due && looked < order.length; looked++) {
      const table = order[turn++ % order.length];
      if (table.phase !== 'ready') continue;
      table.move();
      sent += 1;
    }
  }, 1);
  return () => clearInterval(timer);
}

/** Plays a room's tables in step, without pauses. */
export async function fastForward(tables, moves) {
  await allSettled(tables);
  for (let count = 0; count < moves; count++) {
    for (const table of tables) if (table.phase === 'ready') table.move();
    await allSettled(tables);
  }
}

export async function allSettled(tables) {
  // The last game of a round to end makes its neighbours busy again.
  while (tables.some(({ phase }) => phase === 'busy'))
    await Promise.all(tables.map((table) => table.settled()));
}

function shuffled(items) {
  const random = seeded(0);
  const left = [...items];
  return items.map(() => left.splice(left.indexOf(random.pick(left)), 1)[0]);
}
