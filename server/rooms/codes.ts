import { tidyCode } from '../../shared/letters.ts';
import { CODE_LENGTH } from '../../shared/limits.ts';
import { SIGN_IN_CODE_LENGTH } from '../../shared/register.ts';
import type { Random } from '../games/game.ts';

// No vowels or Y, no digits, and none of L, Q or V, which pass for I, O and U.
const CODE_LETTERS = [...'BCDFGHJKMNPRSTWXZ'];

// Rude words can still be read with their vowels left out.
const RUDE =
  /F[CKX]|CK|PHK|SHT|[CK]NT|KK|N[GZ]|WTF|STF|SX|XX|PRN|PSS|BTCH|TWT|WNK|FG|JZ|CM|TT|DMN|CRP|RTRD|BJ|KNN|CB|SS|HH/;

/** A code as it was typed, tidied. It is empty if no room could have it, so that only letters reach the store. */
export function readCode(typed: string): string {
  const code = tidyCode(typed);
  return /^[A-Z]+$/.test(code) ? code : '';
}

/** Over 90 bits, for a link that is never typed and must not be guessed. */
export function newLongCode(random: Random): string {
  const code = Array.from({ length: 4 }, () => newCode(random)).join('');
  return RUDE.test(code) ? newLongCode(random) : code;
}

/** Over 44 bits. The digits are those that pass for no letter. */
export function newSignInCode(random: Random): string {
  const signs = [...CODE_LETTERS, ...'34679'];
  const code = Array.from({ length: SIGN_IN_CODE_LENGTH }, () => random.pick(signs)).join('');
  return RUDE.test(code) ? newSignInCode(random) : code;
}

export function newCode(random: Random): string {
  const code = Array.from({ length: CODE_LENGTH }, () => random.pick(CODE_LETTERS)).join('');
  return RUDE.test(code) ? newCode(random) : code;
}
