import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { tempFolder } from './folders.ts';
import { PROJECT } from './process.ts';

// npm's own variables would point an install back at this project.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_(local_)?prefix)/.test(name),
  ),
);
export const sh = async (cwd, command, ...args) => promisify(execFile)(command, args, { cwd, env });

export async function tarball() {
  const folder = tempFolder();
  const { stdout } = await sh(PROJECT, 'npm', 'pack', '--silent', '--pack-destination', folder);
  return join(folder, stdout.trim());
}
