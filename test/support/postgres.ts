import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import pg from 'pg';
import { freePort } from './ports.ts';

const DEBIAN = '/usr/lib/postgresql';

/** The folder that holds PostgreSQL's server programs, if there is one. */
export function findPostgres() {
  const debian = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : [];
  return [...(process.env.PATH ?? '').split(delimiter), ...debian].find((folder) =>
    ['initdb', 'postgres'].every((name) => existsSync(join(folder, name))),
  );
}

/** PostgreSQL will not run as root. */
function unprivileged() {
  if (process.getuid?.() !== 0) return {};
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'nobody'])));
  return { uid, gid };
}

/** A throwaway PostgreSQL on loopback. The caller stops it. */
export async function startPostgres() {
  const bin = findPostgres();
  if (!bin) throw new Error("PostgreSQL is not installed. On Debian, install the package 'postgresql'.");
  const folder = mkdtempSync(join(tmpdir(), 'quote-quest-pg-'));
  const user = { ...unprivileged(), cwd: folder };
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const settings = ['-D', folder, '-U', 'quest', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'];
  execFileSync(join(bin, 'initdb'), settings, user);
  const port = await freePort();
  let running = null;

  const database = {
    url: `postgres://quest@127.0.0.1:${port}/postgres`,
    pid: 0,
    async up() {
      const args = ['-D', folder, '-h', '127.0.0.1', '-p', port, '-k', ''];
      const child = spawn(join(bin, 'postgres'), args, { ...user, stdio: ['ignore', 'ignore', 'pipe'] });
      running = { child, ended: once(child, 'exit') };
      database.pid = child.pid;
      const lines = [];
      await new Promise((resolve, reject) => {
        createInterface(child.stderr).on('line', (line) => {
          lines.push(line);
          if (line.includes('ready to accept connections')) resolve();
        });
        running.ended.then(() => reject(new Error(`PostgreSQL ended: ${lines.slice(-5).join('\n')}`)));
      });
    },
    /** `SIGQUIT` is a crash, with recovery at the next start. `SIGINT` is a fast, clean stop. */
    async down(signal = 'SIGQUIT') {
      running?.child.kill(signal);
      await running?.ended;
      running = null;
    },
    async query(text, values) {
      const client = new pg.Client(database.url);
      await client.connect();
      return (await client.query(text, values).finally(() => client.end())).rows;
    },
    async stop() {
      await database.down();
      rmSync(folder, { recursive: true, force: true });
    },
  };
  await database.up();
  return database;
}
