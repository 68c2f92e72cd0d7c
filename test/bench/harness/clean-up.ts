import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const chores = [];
let cleaning = Promise.resolve();

export function afterTrial(chore) {
  chores.push(chore);
}

/** Undoes the newest thing first. Calls take turns, since Ctrl-C can come in the middle of one. */
export function cleanUp() {
  cleaning = cleaning.then(async () => {
    while (chores.length > 0) await Promise.resolve().then(chores.pop()).catch(console.error);
  });
  return cleaning;
}

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'quote-quest-bench-'));
  afterTrial(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
