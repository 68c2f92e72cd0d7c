import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../support/folders.ts';
import { doubleClick } from '../support/launcher.ts';
import { run } from '../support/process.ts';
import { packagedCommand } from '../support/program.ts';
import { openSchool } from '../support/school.ts';

const json = async (reply) => (await reply).json();
const LAUNCHER = { key: 'the-launchers-key', secret: 'its-secret', folder: 'My classes', stop() {} };
const ask = (school, path, token = LAUNCHER.key) =>
  fetch(`${school.url}/api/launcher${path}`, {
    method: path ? 'POST' : 'GET',
    headers: { authorization: `Bearer ${token}` },
  });

test('two double-clicks at once open one server, and a class keeps its key through a crash', async () => {
  const folder = tempFolder();
  const args = ['launch', '--data', folder, '--log-level', 'debug'];
  const program = { command: await packagedCommand() };
  const both = await Promise.all([doubleClick(args, program), doubleClick(args, program)]);
  expect(both[0].link).toBe(both[1].link);
  const [first, second] = both[0].output.stdout.includes('already running') ? both.reverse() : both;
  expect((await second.finished()).status).toBe(0);

  const { code } = await first.createRoom({ kind: 'class', name: '4 Melur' });
  const { token } = await json(first.ask(`/classes/${code}`));
  const crashed = await first.stop('SIGKILL');
  expect(crashed.stdout).toContain('/api/launcher');
  for (const secret of [first.key, token]) {
    expect(crashed.stdout + second.output.stdout).not.toContain(secret);
    for (const name of readdirSync(folder).filter((one) => one.includes('.db')))
      expect(readFileSync(join(folder, name)).includes(secret)).toBe(false);
  }

  const again = await doubleClick(args, program);
  expect((await again.ask('', first.key)).status).toBe(403);
  expect(await json(again.ask(`/classes/${code}`))).toEqual({ token });
  await again.ask('/stop');
  expect(await again.finished()).toMatchObject({ status: 0, stdout: expect.stringContaining('has stopped') });
  expect(readdirSync(folder)).not.toContain('Open my classes.html');
});

test('only the key lists, opens or stops, and an ordinary server has none of it', async () => {
  const school = await openSchool({ launcher: { ...LAUNCHER, stop: expect.unreachable } });
  const { code, teacher } = await school.openClass(2);
  const duel = await school.createRoom();
  expect((await json(ask(school, ''))).classes).toMatchObject([{ code, name: 'Our class', children: 2 }]);
  expect((await ask(school, `/classes/${duel.code}`)).status).toBe(404);

  const ordinary = await openSchool();
  expect((await fetch(`${ordinary.url}/classes`)).status).toBe(404);
  for (const path of ['', `/classes/${code}`, '/stop']) {
    for (const token of ['', teacher.token, LAUNCHER.secret])
      expect((await json(ask(school, path, token))).reason).toBe('onlyLauncher');
    expect((await ask(ordinary, path)).status).toBe(404);
  }
});

test('opening a class breaks none of its links, and recover ends them all', async () => {
  const school = await openSchool({ launcher: LAUNCHER });
  const { code, hostToken } = await school.createRoom({ kind: 'class' });
  const tokenAt = async (token, ...request) => (await json(school.asHost({ code, token }, ...request))).token;
  async function linksOf(token) {
    const substitute = await tokenAt(token, '/substitute', 'POST', {});
    return [token, await tokenAt(token, '/projector'), substitute, await tokenAt(substitute, '/projector')];
  }
  const rolesOf = (tokens) =>
    Promise.all(tokens.map(async (token) => (await json(school.asHost({ code, token }))).you?.role));
  const open = async () => (await json(ask(school, `/classes/${code}`))).token;
  const ROLES = ['host', 'projector', 'host', 'projector'];

  const [printed, launched] = [await linksOf(hostToken), await linksOf(await open())];
  const { version } = await school.stored(code);
  expect(await linksOf(await open())).toEqual(launched);
  expect((await school.stored(code)).version).toBe(version);
  expect(await rolesOf([...printed, ...launched])).toEqual([...ROLES, ...ROLES]);
  expect((await school.asHost({ code, token: launched[2] }, '/export')).status).toBe(403);

  await school.asHost({ code, token: hostToken }, '/substitute', 'DELETE');
  expect(await rolesOf(launched)).toEqual(['host', 'projector', undefined, undefined]);

  await run(['recover', code, '--data', school.folder]);
  expect(await rolesOf([await open()])).toEqual(['host']);
  expect((await rolesOf([...printed, ...launched])).filter(Boolean)).toEqual([]);
});
