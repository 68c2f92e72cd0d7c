// Runs a lesson, uploads, a backup and a restore on Windows Node under Wine. docs/developing.md says how to set it up.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  closeSync,
  cpSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { workbook } from '../lists/workbooks.ts';
import { syncAll, visitors } from '../support/client.ts';
import { afterTest, cleanUp, tempFolder } from '../support/folders.ts';
import { sh } from '../support/install.ts';
import { attemptsOf } from '../support/lessons.ts';
import { PROJECT } from '../support/process.ts';
import { draftsOf, roomWith } from '../support/rooms.ts';

const [node] = process.argv.slice(2);
if (!node || !process.env.WINEPREFIX) throw new Error('Set WINEPREFIX, and give the path of node.exe.');

const NAMES = ['Aqil bin Rahman', 'Kavitha a/p Raman', '陈美玲', 'மீனா குமார்'];
const SAYING = 'Kind words travel far.';

// Real users' folders have spaces and other scripts in their names.
const home = join(tempFolder(), 'Cikgu 陈 #1');
const [app, temporary] = ['app', 'temp'].map((name) => join(home, name));
const onWindows = (path) => `Z:${resolve(path).replaceAll('/', '\\')}`;
let launched = 0;

async function install() {
  mkdirSync(temporary, { recursive: true });
  for (const name of ['server', 'client', 'shared', 'package.json', 'package-lock.json', '.npmrc'])
    cpSync(join(PROJECT, name), join(app, name), { recursive: true });
  await sh(app, 'npm', 'ci', '--omit=dev', '--ignore-scripts', '--prefer-offline', '--os=win32', '--cpu=x64');
  // Wine sets TEMP for itself.
  writeFileSync(join(home, 'temp.cjs'), `process.env.TEMP = ${JSON.stringify(onWindows(temporary))};`);
}

/** Output goes to files, since Node cannot use Wine's pipes. */
function launch(...args) {
  launched += 1;
  const logs = ['out', 'err'].map((name) => join(home, `${launched}.${name}`));
  const files = logs.map((log) => openSync(log, 'w'));
  const child = spawn('wine', [resolve(node), '-r', './temp.cjs', 'app\\server\\bin.js', ...args], {
    cwd: home,
    env: { ...process.env, WINEDEBUG: '-all' },
    stdio: ['ignore', ...files],
  });
  files.forEach(closeSync);
  const output = () => {
    const [stdout, stderr] = logs.map((log) => readFileSync(log, 'utf8'));
    return { stdout, stderr };
  };
  const ended = once(child, 'close').then(([status]) => ({ status, ...output() }));
  const stop = (signal) => {
    child.kill(signal);
    return ended;
  };
  afterTest(() => stop('SIGKILL'));
  return { child, output, ended, stop };
}

async function succeed(...args) {
  const { status, stdout, stderr } = await launch(...args).ended;
  assert.deepEqual({ status, stderr }, { status: 0, stderr: '' });
  return stdout;
}

async function refuse(why, ...args) {
  const { status, stderr } = await launch(...args).ended;
  assert.match(stderr, why);
  assert.equal(status, 2);
}

const serving = (data) => ['--host', '127.0.0.1', '--port', '0', '--data', data];

async function serve(data) {
  const { child, output, stop } = launch(...serving(data));
  while (!output().stdout.includes('Games are kept in')) {
    assert.equal(child.exitCode, null, output().stderr);
    await sleep(100);
  }
  const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(output().stdout);
  const server = { ...visitors(() => url), url, stop };
  afterTest(server.leave);
  return server;
}

async function step(name, work) {
  const start = performance.now();
  const result = await work();
  console.log(`${name}: ${((performance.now() - start) / 1000).toFixed(1)} s`);
  return result;
}

async function fetchPages({ url }) {
  for (const language of ['en', 'ta'])
    assert.match(await (await fetch(`${url}/?lang=${language}`)).text(), /<base/);
  const picture = readdirSync(join(app, 'client/art'), { recursive: true }).find((name) =>
    name.endsWith('.svg'),
  );
  for (const path of ['main.js', 'styles/main.css', `art/${picture}`])
    assert.equal((await fetch(`${url}/assets/${path}`)).status, 200, path);
}

async function upload(server, teacher) {
  const send = async (...terms) => (await server.asHost(teacher, ...terms)).json();
  const pasted = new Blob([NAMES.join('\r\n')]);
  assert.deepEqual((await send('/register/preview', 'POST', pasted)).names, NAMES);
  const files = [
    `1. ${SAYING} - Class 4\r\n`,
    Buffer.from(`\ufeffQuote\tAuthor\r\n${SAYING}\tClass 4\r\n`, 'utf16le'),
    workbook({
      Sayings: [
        ['Quote', 'Author'],
        [SAYING, 'Class 4'],
      ],
    }),
  ];
  for (const file of files) {
    const { quotes } = await send('/quotations/preview', 'POST', new Blob([file]));
    assert.deepEqual(
      quotes.map(({ text, author }) => [text, author]),
      [[SAYING, 'Class 4']],
    );
    await send('/quotations', 'PUT', { quotes });
  }
  return (await send('/register', 'PUT', { names: NAMES })).children;
}

async function teach(server, teacher, cards) {
  const done = async (reply) => assert.equal((await reply).ok, true, JSON.stringify(await reply));
  const children = [];
  for (const { signInCode } of cards) children.push(await server.seat(teacher.code, { signInCode }));

  await done(teacher.host('start-round'));
  await syncAll(children);
  for (const child of children.filter(({ table, view }) => table.seat === view.turn))
    await done(child.solve(SAYING));
  for (const child of await syncAll(children)) {
    await done(child.act('begin-bonus'));
    await done(child.act('rebuild', { text: SAYING }));
  }
  await done(teacher.host('end-round'));

  await done(teacher.host('start-round', { game: 'escape' }));
  for (const child of await syncAll(children))
    await done((await child.sync()).move({ type: 'command', text: 'hint' }));
  await done(teacher.host('end-round'));

  const { review } = await draftsOf(server, children[0]).save(roomWith('plum'));
  assert.deepEqual([review.finished, review.steps], [true, 1]);

  await done(teacher.host('start-round', { game: 'show', teams: 2 }));
  await done((await teacher.sync()).solve(SAYING));
  await done(teacher.host('end-round'));
}

async function records(server, teacher) {
  const attempts = await attemptsOf(server, teacher);
  assert.equal(
    attempts.filter(({ activity, result }) => activity === 'bonus' && result === 'right').length,
    NAMES.length,
  );
  return { attempts, report: await (await server.asHost(teacher, '/report.csv')).text() };
}

try {
  await step('Install', install);
  const first = await step('Start', () => serve('data'));
  await step('Pages', () => fetchPages(first));
  const { code, hostToken } = await first.createRoom({ kind: 'class' });
  const teacher = await first.connect(code, hostToken);
  const cards = await step('Names and lists', () => upload(first, teacher));
  await step('Lesson', () => teach(first, teacher, cards));
  const kept = await records(first, teacher);

  await step('A second server is refused', () => refuse(/another Quote Quest server/, ...serving('data')));
  await step('Back up beside the server', async () => {
    assert.match(await succeed('backup', 'Isnin 一.db', '--data', 'data'), /Saved 1 room/);
    assert.match(await succeed('classes', '--data', 'data'), new RegExp(code));
  });
  await step('Kill, start again and stop with Ctrl-C', async () => {
    await first.stop('SIGKILL');
    const again = await serve('data');
    assert.deepEqual(await records(again, teacher), kept);
    const { status, stdout, stderr } = await again.stop('SIGINT');
    assert.deepEqual([status, stderr, stdout.includes('Every game is saved')], [0, '', true]);
  });
  await step('Restore', async () => {
    chmodSync(join(home, 'Isnin 一.db'), 0o400);
    await refuse(/not a database/, 'restore', 'temp.cjs', '--data', 'restored');
    assert.match(await succeed('restore', 'Isnin 一.db', '--data', 'restored'), /Restored 1 room/);
    assert.deepEqual(await records(await serve('restored'), teacher), kept);
    assert.match(await succeed('delete', code, '--data', 'restored'), /is deleted/);
  });
  const left = [...readdirSync(temporary), ...readdirSync(home)].filter((name) =>
    /^quote-quest|partial/.test(name),
  );
  assert.deepEqual(left, []);
  console.log('All of it worked, and no copy was left behind.');
} finally {
  await cleanUp();
}
