import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../support/folders.ts';
import { PROJECT, run, startServer } from '../support/process.ts';

const linkIn = ({ stdout }) => new URL(stdout.trim().split('\n').at(-1));

test('a locked-out teacher gets a new link, beside a running server, and the old keys stop working', async () => {
  const data = ['--data', tempFolder()];
  const server = await startServer(data);
  expect((await run(['classes', ...data])).stdout).toMatch(/^There are no classes in /);
  const { code, teacher, children } = await server.openClass(2);
  const duel = await server.createRoom();
  const substitute = await (await server.asHost(teacher, '/substitute', 'POST', {})).json();
  expect((await run(['classes', ...data])).stdout).toMatch(
    new RegExp(`^${code}  Our class  \\(2 children, last used \\d{4}-\\d\\d-\\d\\d\\)\\n$`),
  );

  const link = linkIn(await run(['recover', code.toLowerCase(), ...data, '--port', server.port]));
  expect([link.port, link.pathname]).toEqual([server.port, `/class/${code}`]);
  const back = await server.connect(code, link.hash.slice(1));
  await back.host('start-round');
  await children[0].until(() => children[0].table);
  await server.connect(code, (await (await server.asHost(back, '/projector')).json()).token);
  expect((await teacher.until(() => teacher.removed)).removed.reason).toBe('keyWithdrawn');
  expect((await server.asHost({ code, ...substitute }, '/learning')).status).toBe(403);

  expect(await run(['recover', duel.code, ...data])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^No class has the code/),
  });
});

test('both work on a database from an earlier version', async () => {
  const data = ['--data', tempFolder()];
  copyFileSync(join(PROJECT, 'test/fixtures/format-2.db'), join(data[1], 'quote-quest.db'));
  const { code } = JSON.parse(readFileSync(join(PROJECT, 'test/fixtures/format-2.json'), 'utf8')).people
    .teacher;
  expect((await run(['classes', ...data])).stdout).toContain(`${code}  Our class  (2 children`);
  const link = linkIn(await run(['recover', code, ...data, '--public-url', 'https://school.example/games']));
  expect(link.href).toContain(`https://school.example/games/class/${code}#`);
  const server = await startServer(data);
  expect((await server.connect(code, link.hash.slice(1))).room.dashboard.children).toHaveLength(2);
});
