import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const cleanups = [];

/** Runs `task` when the current test ends, before anything that was registered earlier. */
export function afterTest(task) {
  cleanups.unshift(task);
}

export async function cleanUp() {
  for (const task of cleanups.splice(0)) await task();
}

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'quote-quest-'));
  afterTest(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function tempFile(name, content) {
  const path = join(tempFolder(), name);
  writeFileSync(path, content);
  return path;
}
