import { randomInt } from 'node:crypto';
import type { Random } from './games/game.ts';

export const secureRandom: Random = {
  pick: <T>(items: readonly T[]): T => items[randomInt(items.length)] as T,
};
