import { createHmac } from 'node:crypto';
import { type Card, SECRET_PICTURES } from '../../../shared/register.ts';
import type { Random } from '../../games/game.ts';
import { newSignInCode } from '../codes.ts';

/** The same secret seed gives the same card, so a class from before there were cards has its own at every reading. */
export function cardFrom(seed: string): Card {
  let draws = 0;
  const random: Random = {
    pick: <Item>(items: readonly Item[]): Item =>
      items[
        createHmac('sha256', seed).update(`card ${draws++}`).digest().readUInt32BE() % items.length
      ] as Item,
  };
  const first = random.pick(SECRET_PICTURES);
  const second = random.pick(SECRET_PICTURES.filter((other) => other !== first));
  return { code: newSignInCode(random), pictures: [first, second] };
}
