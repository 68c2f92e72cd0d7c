import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { basename } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { visitors } from './client.ts';
import { afterTest, tempFile, tempFolder } from './folders.ts';
import { packagedCommand } from './program.ts';
import { waitFor } from './waiting.ts';

export const PROJECT = fileURLToPath(new URL('../../', import.meta.url));
export const FROM_SOURCE = [process.execPath, `${PROJECT}server/bin.js`];
/** A busy machine is slow to start a process. */
const PROCESS_MS = 75_000;

export function launch(args, { cwd = tempFolder(), env = {}, command = FROM_SOURCE } = {}) {
  const child = spawn(command[0], [...command.slice(1), ...args], { cwd, env: { ...process.env, ...env } });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text;
    });
  }
  const ended = once(child, 'close').then(([status]) => ({ status, ...output }));
  const name = `"${[basename(command.at(-1)), ...args].join(' ')}"`;
  const standing = () => `It printed: ${(output.stdout + output.stderr).slice(-2000) || 'nothing'}`;
  const waitTo = (what, promise) => waitFor(() => `${name} to ${what}\n${standing()}`, promise, PROCESS_MS);

  /** Resolves to its exit status and all its output. */
  const finished = () => waitTo('end', ended);
  /** Resolves to the match. */
  const printed = (pattern) =>
    waitTo(
      `print ${pattern}`,
      new Promise((resolve, reject) => {
        const look = () => {
          const match = pattern.exec(output.stdout);
          if (!match) return;
          child.stdout.off('data', look);
          resolve(match);
        };
        child.stdout.on('data', look);
        look();
        ended.then(
          () => reject(new Error(`${name} ended before it printed ${pattern}\n${standing()}`)),
          reject,
        );
      }),
    );
  const stop = (signal) => {
    child.kill(signal);
    return waitTo(`end on ${signal}`, ended);
  };
  afterTest(() => stop('SIGKILL'));
  return { child, output, ended, finished, printed, stop };
}

/** The environment for a process that runs this code first. */
export function preload(code) {
  return { NODE_OPTIONS: `--import ${pathToFileURL(tempFile('preload.mjs', code))}` };
}

/** Runs the command line to its end. */
export async function run(args, { input = '', ...options } = {}) {
  const { child, finished } = launch(args, {
    ...options,
    command: options.command ?? (await packagedCommand()),
  });
  // A command that ends without reading its input breaks the pipe, which is no fault.
  child.stdin.on('error', () => {}).end(input);
  return finished();
}

/** Starts a real server process on loopback, and resolves once it has printed its address. */
export async function startServer(args, options = {}) {
  // On the default port, another test's server would take this one's place while it restarts.
  const env = { QUOTE_QUEST_PORT: '0', ...options.env };
  const command = options.command ?? (await packagedCommand());
  const { child, output, printed, stop } = launch(['--host', '127.0.0.1', ...args], {
    ...options,
    env,
    command,
  });
  const [, url] = await printed(/On this computer: +(\S+)[\s\S]*Games are kept in/);
  const server = { ...visitors(() => url), url, port: new URL(url).port, pid: child.pid, output, stop };
  afterTest(server.leave);
  return server;
}
