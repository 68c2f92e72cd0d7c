import { existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Engine } from './sql-store.ts';
import type { SqliteFile } from './sqlite-file.ts';
import { roomReader } from './sqlite-reader.ts';
import { rowWriter } from './sqlite-rows.ts';

/** After this long with no write, the database file is made whole, so that a copy of it alone has everything. */
const CHECKPOINT_AFTER_MS = 1000;
/** Every room waits for a checkpoint. SQLite's own are long, and come before a commit can be acknowledged. */
const CHECKPOINT_EVERY_COMMITS = 64;

/** `unlock` is called once the file is closed. */
export function sqliteEngine(file: SqliteFile, path: string, unlock?: () => Promise<void>): Engine {
  const writeRow = rowWriter(file);
  const size = file.prepare(
    'SELECT (page_count - freelist_count) * page_size AS bytes FROM pragma_page_count, pragma_freelist_count, pragma_page_size',
  );
  const isInPlace = watchFiles(path);
  const idle = setTimeout(() => checkpoint(file, 'PASSIVE'), CHECKPOINT_AFTER_MS).unref();
  let sinceCheckpoint = 0;

  function checkpointWhenDue(commits: number): void {
    idle.refresh();
    sinceCheckpoint += commits;
    if (sinceCheckpoint < CHECKPOINT_EVERY_COMMITS) return;
    sinceCheckpoint = 0;
    setImmediate(() => checkpoint(file, 'PASSIVE'));
  }

  function check(): void {
    if (!isInPlace()) throw new Error(`${path} has been moved or deleted`);
  }

  return {
    ...roomReader(file),
    check,
    write(commits) {
      check();
      checkpointWhenDue(commits.length);
      return file.transaction(() => commits.map(writeRow));
    },
    bytesUsed: () => (size.all([])[0] as { bytes: number }).bytes,
    // Deleted rows stay in the write-ahead log until it is emptied.
    afterRemoving: () => file.exec('PRAGMA wal_checkpoint(TRUNCATE)'),
    async close() {
      clearTimeout(idle);
      try {
        checkpoint(file, 'TRUNCATE');
        if (!isInPlace())
          throw new Error(`${path} has been moved or deleted, ${rescue(file, dirname(path))}`);
      } finally {
        await file.close();
        await unlock?.();
      }
    },
  };
}

/** SQLite goes on writing to a file that has been deleted or replaced, and says nothing. */
function watchFiles(path: string): () => boolean {
  const inode = (): bigint | undefined => statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;
  const [opened, hasLog] = [inode(), existsSync(`${path}-wal`)];
  return () => inode() === opened && (!hasLog || existsSync(`${path}-wal`));
}

function checkpoint(file: SqliteFile, mode: 'PASSIVE' | 'TRUNCATE'): void {
  try {
    file.exec(`PRAGMA wal_checkpoint(${mode})`);
  } catch {
    // On a full disk, say. The write-ahead log still holds every commit.
  }
}

/** The open file is the last copy, and goes when it is closed. */
function rescue(file: SqliteFile, folder: string): string {
  const copy = join(folder, `rescued-${Date.now()}.db`);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    file.prepare('VACUUM INTO ?').run([copy]);
    return `so its games were copied to ${copy}, which "quote-quest restore" can put back`;
  } catch (error) {
    return `and its games could not be copied (${(error as Error).message})`;
  }
}
