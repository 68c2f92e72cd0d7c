import type { Store } from './store.ts';

/**
 * Copies every room that `to` lacks. Each is read in one statement, and a room is the unit of consistency,
 * so games can go on meanwhile.
 */
export async function copyRooms(from: Store, to: Store): Promise<{ copied: number; alreadyThere: number }> {
  const counts = { copied: 0, alreadyThere: 0 };
  for (
    let codes = await from.codesAfter('');
    codes.length > 0;
    codes = await from.codesAfter(codes.at(-1) ?? '')
  ) {
    for (const code of codes) {
      const room = await from.load(code);
      if (!room) continue;
      const { kind, version, changedAt: at, parts } = room;
      const outcome = await to.commit({ code, kind, from: 0, to: version, at, parts });
      counts[outcome === 'stored' ? 'copied' : 'alreadyThere'] += 1;
    }
  }
  return counts;
}
