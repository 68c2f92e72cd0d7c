import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { workbook } from '../lists/workbooks.ts';
import { tempFile, tempFolder } from '../support/folders.ts';
import { run, startServer } from '../support/process.ts';

function sharing(text, rows) {
  const files = unzipSync(workbook({ List: rows }));
  const link =
    '<Relationship Id="s" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/sharedStrings" Target="sharedStrings.xml"/>';
  const links = Buffer.from(files['xl/_rels/workbook.xml.rels']).toString().replace('</Rel', `${link}</Rel`);
  return zipSync({
    ...files,
    'xl/_rels/workbook.xml.rels': strToU8(links),
    'xl/sharedStrings.xml': strToU8(`<sst><si><t>${text}</t></si></sst>`),
  });
}

const rowsOf = (count) =>
  Array.from(
    { length: count },
    (_, at) => `<row r="${at + 1}"><c r="A${at + 1}" t="s"><v>0</v></c></row>`,
  ).join('');

const HEAVY = {
  'one far-off cell': () =>
    sharing('Be kind.', `<row r="1"><c r="ZZZZZZ1" t="s"${' '.repeat(500)}><v>0</v></c></row>`),
  'the last cell of a sheet': () =>
    workbook({ List: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>' }),
  'cells that share one long text': () => sharing('a b '.repeat(1_000_000), rowsOf(2000)),
  'millions of empty rows': () => workbook({ List: '<row/>'.repeat(8_000_000) }),
};

test('a file that is too much to read is refused, and holds up neither a game nor another teacher', async () => {
  const server = await startServer(['--data', tempFolder()], {
    env: { NODE_OPTIONS: '--max-old-space-size=128' },
  });
  const [{ teacher }, { teacher: colleague }] = [await server.openClass(0), await server.openClass(0)];
  const [aina] = await server.seatPair();
  const preview = async (who, file) =>
    (await server.asHost(who, '/quotations/preview', 'POST', new Blob([file]))).json();

  const order = [];
  const heavy = Object.values(HEAVY).map((make) => make());
  const replies = Promise.all(heavy.map((file) => preview(teacher, file).finally(() => order.push('heavy'))));
  expect((await preview(colleague, sharing('Be kind.', rowsOf(1)))).quotes).toEqual([{ text: 'Be kind.' }]);
  expect((await aina.solve('no')).ok).toBe(true);
  order.push('others');
  expect((await replies).map(({ reason }) => reason)).toEqual(heavy.map(() => 'listIsTooHard'));
  expect(order.at(-1)).toBe('heavy');

  const headers = { authorization: `Bearer ${teacher.token}`, 'content-type': 'application/json' };
  for (const [method, path, bytes, reason] of [
    ['PUT', 'quotations', 10e6, 'longList'],
    ['POST', 'quotations/preview', 5e6, 'listIsLong'],
  ]) {
    const body = `{"quotes":[${'{},'.repeat(bytes / 3)}{}]}`;
    const reply = await fetch(`${server.url}/api/rooms/${teacher.code}/${path}`, { method, headers, body });
    expect([reply.status, (await reply.json()).reason]).toEqual([400, reason]);
  }
  expect((await preview(teacher, 'Be brave.')).quotes).toEqual([{ text: 'Be brave.' }]);
  expect(await server.stop('SIGTERM')).toMatchObject({ status: 0, stderr: '' });
});

test('the command line says so in a sentence too', async () => {
  expect(await run(['quotes', tempFile('far.xlsx', HEAVY['one far-off cell']())])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(
      /^Cannot read \S+far.xlsx: it takes over 4 seconds or 640 MB of memory.*\n$/,
    ),
  });
});
