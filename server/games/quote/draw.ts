import { createHash } from 'node:crypto';
import type { Quotation, Random } from '../game.ts';

const fingerprints = new WeakMap<Quotation, string>();

/** Stands for a quotation in a room's memory, and still does after the list is edited or reordered. */
function fingerprint(quotation: Quotation): string {
  const known =
    fingerprints.get(quotation) ??
    createHash('sha256').update(quotation.text).digest('base64url').slice(0, 8);
  fingerprints.set(quotation, known);
  return known;
}

/** Draws one that the room has not met. A used-up list starts over, though not with its last one. */
export function drawQuotation(
  list: readonly Quotation[],
  met: readonly string[],
  random: Random,
): { quotation: Quotation; met: string[] } {
  const allBut = (unwanted: Set<string>): Quotation[] =>
    list.filter((one) => !unwanted.has(fingerprint(one)));

  const fresh = allBut(new Set(met));
  const usedUp = fresh.length === 0;
  const choices = usedUp ? allBut(new Set(met.slice(-1))) : fresh;
  const quotation = random.pick(choices.length > 0 ? choices : list);
  return { quotation, met: [...(usedUp ? [] : met), fingerprint(quotation)] };
}
