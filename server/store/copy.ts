import { type Commit, isDamage, type RoomReader, type Store, type StoredRoom } from './store.ts';

export interface Copied {
  copied: number;
  alreadyThere: number;
  /** The codes of the rooms that could not be read whole. */
  damaged: string[];
}

/**
 * Copies every room that `to` lacks. Each is read in one statement, and a room is the unit of consistency,
 * so games can go on meanwhile. The copies count as used `at` this moment.
 */
export async function copyRooms(from: RoomReader, to: Store, at: number): Promise<Copied> {
  const result: Copied = { copied: 0, alreadyThere: 0, damaged: [] };
  let codes = await from.codesAfter('');
  while (codes.length > 0) {
    const commits: Commit[] = [];
    for (const code of codes) {
      const room = await loadWhole(from, code);
      if (room === 'damaged') result.damaged.push(code);
      else if (room)
        commits.push({ code, kind: room.kind, from: 0, to: room.version, at, parts: room.parts });
    }
    for (const outcome of await Promise.all(commits.map((commit) => to.commit(commit))))
      result[outcome === 'stored' ? 'copied' : 'alreadyThere'] += 1;
    codes = await from.codesAfter(codes.at(-1) ?? '');
  }
  return result;
}

async function loadWhole(from: RoomReader, code: string): Promise<StoredRoom | 'damaged' | undefined> {
  try {
    const room = await from.load(code);
    // The database does not notice damage inside a text.
    for (const body of room?.parts.values() ?? []) JSON.parse(body ?? '');
    return room;
  } catch (error) {
    if (error instanceof SyntaxError || isDamage(error)) return 'damaged';
    throw error;
  }
}
