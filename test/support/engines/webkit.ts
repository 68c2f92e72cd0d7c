import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { vi } from 'vitest';
import { afterTest, tempFolder } from '../folders.ts';
import { freePort } from '../ports.ts';
import { nextEvent, waitFor } from '../waiting.ts';
import { CALL_MS, type Driver, type Engine } from './driver.ts';

const [DRIVER, DISPLAY] = ['/usr/bin/WebKitWebDriver', '/usr/bin/Xvfb'];
const BROWSER = (existsSync(DRIVER) ? readdirSync('/usr/lib') : [])
  .map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`)
  .find(existsSync);
const ENTER = '\uE007';

/** In a process group of its own, so that whatever it starts ends with it. */
function start(program: string, terms: string[], env = process.env) {
  const child = spawn(program, terms, { env, detached: true, stdio: ['ignore', 'pipe', 'ignore'] });
  const ended = once(child, 'exit');
  afterTest(
    () =>
      child.exitCode ?? child.signalCode ?? (process.kill(-child.pid) && waitFor(`${program} to end`, ended)),
  );
  return child;
}

async function open(): Promise<Driver> {
  const screen = start(DISPLAY, ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1600x1400x24']);
  const [display] = await nextEvent(screen.stdout, 'data', 'Xvfb, naming its display');
  const port = await freePort();
  // MiniBrowser has no background services. With so bare an environment it has no proxy or desktop to talk to either.
  start(DRIVER, ['--host=127.0.0.1', `--port=${port}`], {
    PATH: process.env.PATH,
    HOME: tempFolder(),
    DISPLAY: `:${String(display).trim()}`,
    LIBGL_ALWAYS_SOFTWARE: '1',
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    NO_AT_BRIDGE: '1',
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
  }).stdout.resume();

  async function call(path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method: body ? 'POST' : 'GET',
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(CALL_MS),
    }).catch((cause) => {
      throw new Error(`Waited for WebKit to answer ${path}`, { cause });
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, at ${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await vi.waitFor(() => call('/status'), CALL_MS);
  const { sessionId } = await call('/session', {
    capabilities: {
      alwaysMatch: { 'webkitgtk:browserOptions': { binary: BROWSER, args: ['--automation'] } },
    },
  });
  const ask = (path: string, body?: object) => call(`/session/${sessionId}/${path}`, body);
  const run = (script: string) => ask('execute/sync', { script: `return ${script}`, args: [] });
  const act = (type: string, actions: object[]) => ask('actions', { actions: [{ type, id: type, actions }] });

  return {
    go: (url) => ask('url', { url }),
    run,
    click: (x, y) =>
      act('pointer', [
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    type: (text) =>
      act(
        'key',
        [...text.replaceAll('\n', ENTER)].flatMap((value) => [
          { type: 'keyDown', value },
          { type: 'keyUp', value },
        ]),
      ),
    async resize(width, height) {
      const toolbar = await run('outerHeight - innerHeight');
      await ask('window/rect', { width, height: height + toolbar });
    },
    picture: async () => Buffer.from(await ask('screenshot'), 'base64'),
  };
}

export const webkit: Engine = {
  name: 'WebKit',
  isFound: BROWSER !== undefined && existsSync(DISPLAY),
  // It cannot be given a name for loopback.
  host: '127.0.0.1',
  open,
};
