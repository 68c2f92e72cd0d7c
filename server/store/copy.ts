import type { Commit, Store } from './store.ts';

/**
 * Copies every room that `to` lacks. Each is read in one statement, and a room is the unit of consistency,
 * so games can go on meanwhile. The copies count as used `at` this moment, or an old backup would expire at once.
 */
export async function copyRooms(
  from: Store,
  to: Store,
  at: number,
): Promise<{ copied: number; alreadyThere: number }> {
  const counts = { copied: 0, alreadyThere: 0 };
  let codes = await from.codesAfter('');
  while (codes.length > 0) {
    const commits: Commit[] = [];
    for (const code of codes) {
      const room = await from.load(code);
      if (room) commits.push({ code, kind: room.kind, from: 0, to: room.version, at, parts: room.parts });
    }
    for (const outcome of await Promise.all(commits.map((commit) => to.commit(commit))))
      counts[outcome === 'stored' ? 'copied' : 'alreadyThere'] += 1;
    codes = await from.codesAfter(codes.at(-1) ?? '');
  }
  return counts;
}
