import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';

// From source, most of a short command's time goes on loading TypeScript. The quick tests run the packaged program.

/** Vitest calls this once for a project. Each of its processes writes a program there when it first needs one. */
export function setup(project: TestProject): () => void {
  const folder = mkdtempSync(join(tmpdir(), 'quote-quest-programs-'));
  project.provide('programs', folder);
  return () => rmSync(folder, { recursive: true, force: true });
}

let written: Promise<string[]> | undefined;

/** The command that runs it. Undefined in a project that runs from source. */
export async function packagedCommand(): Promise<string[] | undefined> {
  if (!process.env.TEST_PROGRAMS) return undefined;
  const folder = join(process.env.TEST_PROGRAMS, String(process.pid));
  written ??= import('../../packaging/program.ts')
    .then(({ writeProgram }) => writeProgram(folder))
    .then(() => [process.execPath, join(folder, 'code/main.js')]);
  return written;
}
