import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { afterTrial, tempFolder } from './clean-up.ts';

export const CONTENDERS = ['ours', 'relay', 'durable-relay', 'colyseus', 'boardgame.io'];

/** Contenders that speak another's protocol. */
const PROTOCOLS = { 'durable-relay': 'relay', baseline: 'ours' };
const PATIENCE_MS = 10 * 60_000;
const pathTo = (file) => fileURLToPath(new URL(file, import.meta.url));
const TSX = ['--import', import.meta.resolve('tsx/esm')];
// The load's own pauses for garbage would be counted as the server's delay.
const ROOMY_HEAP = [
  '--max-semi-space-size=256',
  '--initial-old-space-size=1500',
  '--no-memory-reducer',
  '--v8-pool-size=0',
];
const PROBE = ['--import', new URL('probe.js', import.meta.url).href];

// A developer's own settings could point a server at real data.
const inherited = Object.entries(process.env).filter(([name]) => !/^(QUOTE_QUEST_|FLATFILE_DIR)/.test(name));
const ENV = { ...Object.fromEntries(inherited), NODE_ENV: 'production' };

function launch(name, args, cwd) {
  const child = spawn(process.execPath, args, { cwd, env: ENV, stdio: ['ignore', 'pipe', 'inherit', 'ipc'] });
  const exited = once(child, 'exit');
  afterTrial(() => {
    child.kill('SIGKILL');
    return exited;
  });

  const waitFor = (what, listen) =>
    new Promise((resolve, reject) => {
      listen(resolve);
      exited.then(() => reject(new Error(`${name} ended while the harness waited for "${what}".`)), reject);
      setTimeout(() => reject(new Error(`${name} took too long over "${what}".`)), PATIENCE_MS).unref();
    });

  const askers = [];
  child.on('message', ({ id, reply }) => askers[id](reply));
  const ask = (question, details) =>
    // A send fails only when the process has ended, which waitFor reports.
    waitFor(question, (resolve) => child.send({ id: askers.push(resolve) - 1, question, details }, () => {}));
  return { name, ask, waitFor, lines: createInterface(child.stdout) };
}

const manifestOf = (checkout) => JSON.parse(readFileSync(join(checkout, 'package.json'), 'utf8'));

/** Read from the manifest, since another version may keep its program elsewhere. */
export const programOf = (checkout) => join(checkout, manifestOf(checkout).bin['quote-quest']);

/** Those that its own `npm start` gives Node. */
function nodeFlagsOf(checkout) {
  const words = manifestOf(checkout).scripts.start.split(' ');
  return words.slice(1, words.indexOf(manifestOf(checkout).bin['quote-quest']));
}

/** `baseline` is that checkout's folder. `storage` holds further flags that say where games are kept. */
export async function startServer(name, { baseline, storage = [] } = {}) {
  const folder = tempFolder();
  const flags = ['--host', '127.0.0.1', '--port', '0', '--no-rate-limit', '--data', folder, ...storage];
  const checkout = { ours: pathTo('../../../'), baseline }[name];
  const program = checkout
    ? [...nodeFlagsOf(checkout), programOf(checkout), 'serve', ...flags]
    : [...TSX, pathTo(`../servers/${name}.ts`)];
  const { ask, waitFor, lines } = launch(name, [...PROBE, ...program], folder);

  const url = await waitFor('its address', (resolve) =>
    lines.on('line', (line) => {
      const address = /On this computer: +(\S+)/.exec(line)?.[1];
      if (address) resolve(address);
      // Our server logs to standard output, and a warning or an error there may explain a figure.
      else if (/^\{"level":[456]0/.test(line)) console.error(line);
    }),
  );
  if (!url.startsWith('http://127.0.0.1:')) throw new Error(`${name} listens on ${url}, not on loopback.`);
  return { name, url, ask };
}

/** A fresh process for each trial, so that no contender inherits another's garbage or compiled code. */
export async function startLoad(servers) {
  const { ask, waitFor, lines } = launch('The load', [...ROOMY_HEAP, ...TSX, pathTo('../load/main.ts')]);
  await waitFor('its start', (resolve) => lines.once('line', resolve));
  const [{ name }] = servers;
  await ask('aim', { protocol: PROTOCOLS[name] ?? name, urls: servers.map(({ url }) => url) });
  return { ask };
}
