import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { LIMITS } from '../../shared/limits.ts';
import { workbook } from '../lists/workbooks.ts';
import { tempFolder } from '../support/folders.ts';
import { startServer } from '../support/process.ts';
import { draftsOf, roomWith, tangledStory } from '../support/rooms.ts';
import { ATTIC } from '../support/story.ts';

const HEAP_MB = 192;
const padded = (text, bytes, filler) => text + filler.repeat(bytes - Buffer.byteLength(text));

test(`every limit holds at its edge and names itself past it, in a heap of ${HEAP_MB} MB`, async () => {
  const server = await startServer(['--port', '0', '--data', tempFolder()], {
    env: { NODE_OPTIONS: `--max-old-space-size=${HEAP_MB}` },
  });
  const { code, teacher, children } = await server.openClass(LIMITS.classSize - 1);
  const desk = draftsOf(server, teacher);
  const http = async (...terms) => (await server.asHost(teacher, ...terms)).json();
  const preview = (file) => http('/quotations/preview', 'POST', new Blob([file]));
  const explorer = await server.seat((await server.createRoom({ kind: 'solo', game: 'escape' })).code);
  const rooms = (count) =>
    `name: Long\nrooms:\n${'  - {description: Dark., escape: {leave: Out.}}\n'.repeat(count)}`;
  const sayings = (count) => Array.from({ length: count }, (_, at) => `Step ${at} is the one that counts.`);
  const unpackingTo = (bytes) => {
    const files = unzipSync(workbook({ Sheet1: [['Quote'], ['Be kind to all.']] }));
    const used = Object.values(files).reduce((sum, { length }) => sum + length, 0);
    return zipSync({ ...files, 'xl/spare.xml': strToU8(' '.repeat(bytes - used)) });
  };

  // Each takes the limit, and then one more.
  const edges = [
    ['100 children', 0, () => server.join(code)],
    [
      '24 characters',
      LIMITS.nameLength,
      async (size) => server.join((await server.createRoom()).code, { name: '🙂'.repeat(size) }),
    ],
    [
      '200 characters',
      LIMITS.commandLength,
      (size) => explorer.move({ type: 'command', text: 'é'.repeat(size) }),
    ],
    [
      '300 characters',
      LIMITS.quotationLength,
      (size) => http('/quotations', 'PUT', { quotes: [{ text: 'a'.repeat(size) }] }),
    ],
    ['5 MB', LIMITS.listBytes, (size) => preview(padded('Be kind to all.\n', size, '\n'))],
    ['50 MB', 50 * 1024 * 1024, (size) => preview(unpackingTo(size))],
    [
      '20000 quotations',
      LIMITS.listQuotations,
      (size) => http('/quotations', 'PUT', { quotes: sayings(size).map((text) => ({ text })) }),
    ],
    ['20000 quotations', LIMITS.listQuotations, (size) => preview(sayings(size).join('\n'))],
    ['512 KB', LIMITS.storyBytes, (size) => desk.upload(padded(`${ATTIC}\n# `, size, 'x'))],
    ['100 rooms', LIMITS.storyRooms, (size) => desk.upload(rooms(size))],
    [
      '64 KB',
      LIMITS.draftBytes,
      (size) =>
        draftsOf(server, children[0]).save({
          ...roomWith('plum'),
          spare: 'x'.repeat(size - JSON.stringify({ ...roomWith('plum'), spare: '' }).length),
        }),
    ],
  ];
  for (const [name, limit, attempt] of edges) {
    expect((await attempt(limit)).message, name).toBeUndefined();
    expect((await attempt(limit + 1)).message?.replaceAll(',', ''), name).toContain(name);
  }

  expect((await preview(new Uint8Array(8 * LIMITS.listBytes))).message).toContain('5 MB');
  expect((await desk.upload(tangledStory(8))).review.finished).toBe(true);
  expect((await desk.upload(tangledStory(40))).review.notes[0].text).toContain('5 seconds');

  const sized = (bytes) => ({ spare: 'x'.repeat(bytes - '42999["sync",{"spare":""}]'.length) });
  expect(await explorer.send('sync', sized(LIMITS.socketBytes))).toEqual({ ok: true });
  await expect(explorer.send('sync', sized(LIMITS.socketBytes + 3))).rejects.toThrow('disconnected');

  expect(await teacher.host('start-round', { game: 'dungeon' })).toEqual({ ok: true });
  expect(await server.stop('SIGTERM')).toMatchObject({ status: 0, stderr: '' });
});
