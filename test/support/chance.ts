import { DIE_FACES } from '../../shared/games/quote.ts';

/** A small seeded generator (a 32-bit linear congruential one, read from its high bits). */
export function seeded(seed = 1) {
  let state = Math.imul(seed, 2654435761) >>> 0;
  return {
    pick(items) {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      return items[Math.floor((state / 2 ** 32) * items.length)];
    },
  };
}

/** Rolls these faces in order, then 500 for ever. `rolled` counts the rolls. */
export function loadedDie(rolls = [], seed = 1) {
  const rest = seeded(seed);
  const die = {
    rolled: 0,
    pick: (items) => (items === DIE_FACES ? (rolls[die.rolled++] ?? 500) : rest.pick(items)),
  };
  return die;
}

/** A clock that moves only when it is told to. As on a real machine, setting it does not affect its timers. */
export function manualClock() {
  let [elapsed, offset] = [0, 1_800_000_000_000];
  const timers = new Set();
  const clock = {
    longestWait: 0,
    now: () => offset + elapsed,
    after(ms, task) {
      clock.longestWait = Math.max(clock.longestWait, ms);
      const timer = { at: elapsed + ms, task };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    advance(ms) {
      elapsed += ms;
      for (const timer of [...timers].sort((a, b) => a.at - b.at)) {
        if (timer.at <= elapsed && timers.delete(timer)) timer.task();
      }
    },
    setBy(ms) {
      offset += ms;
    },
  };
  return clock;
}
