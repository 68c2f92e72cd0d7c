import { describe, expect, test } from 'vitest';
import { builtInQuotations } from '../../server/content/built-in/quotations.ts';
import { readListFile } from '../../server/content/list-file.ts';
import { tempFile } from '../support/folders.ts';
import { FROM_SOURCE, run } from '../support/process.ts';
import { workers } from '../support/school.ts';

const read = (content) => readListFile(workers, tempFile('quotes.txt', content));
const texts = async (content) => (await read(content)).quotes.map(({ text }) => text);
const LINES = ['Café, then work.', 'Don’t stop'];

describe('a list', () => {
  test.each([
    ['UTF-8', LINES.join('\n')],
    ['Windows line ends, a mark and blank lines', `\ufeff${LINES.join('\r\n\r\n')}\r\n`],
    ['old Mac line ends', LINES.join('\r')],
    ['stray spaces', ' Cafe\u0301,\u00a0 then\twork. \nDon’t \u200bstop'],
    ['terminal colours', `\x1b[32m${LINES.join('\x1b[0m\n')}`],
    ['UTF-16', Buffer.from(`\ufeff${LINES.join('\r\n')}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${LINES.join('\r\n')}`, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from('Caf\xe9, then work.\nDon\x92t stop', 'latin1')],
  ])('saved with %s reads the same', async (_, content) => {
    expect(await texts(content)).toEqual(LINES);
  });

  test('in English with one curly apostrophe keeps it', async () => {
    const lines = [
      ...builtInQuotations()
        .map(({ text }) => text)
        .filter((text) => /^[ -~]+$/.test(text)),
      LINES[1],
    ];
    expect((await texts(lines.join('\n'))).at(-1)).toBe(LINES[1]);
  });

  test('keeps the author of a built-in line, whatever its case, apostrophes or full stop', async () => {
    const [quote] = (await read('i’m not afraid of storms, for I’m learning how to sail my ship')).quotes;
    expect(quote).toMatchObject({ author: 'Louisa May Alcott', meaning: expect.any(String) });
  });

  test('names every line that it skips, and why', async () => {
    const { quotes, skipped } = await read(
      ["Don't stop", '', 'DON’T STOP', '12345', 'a'.repeat(301), 'a'.repeat(300)].join('\n'),
    );
    expect(quotes).toHaveLength(2);
    expect(skipped.map(({ line, reason }) => [line, reason])).toEqual([
      [3, 'it repeats line 1'],
      [4, 'it has no letters from A to Z to uncover'],
      [5, 'it is longer than 300 characters'],
    ]);
  });

  test('can hold 20,000 quotations and no more', async () => {
    const lines = (count) => Array.from({ length: count }, (_, at) => `Saying ${at}`).join('\n');
    expect(await texts(lines(20_000))).toHaveLength(20_000);
    await expect(read(lines(20_001))).rejects.toThrow('up to 20000 quotations');
  });

  test.each([
    ['', 'it is empty'],
    ['123\n456', 'no line can be played'],
    [Buffer.from('PK\x03\x04\x14\0\0\0word/document.xml'), 'not plain text'],
    ['كاكي ايم', 'spell the quotations in A to Z'],
    ['%PDF-1.7', 'not plain text'],
    [Buffer.from(LINES.join('\n'), 'utf16le'), 'save it as a .txt file in UTF-8'],
    ['a'.repeat(5 * 1024 * 1024 + 1), 'limit of 5 MB'],
  ])('that cannot be used says why (%#)', async (content, why) => {
    await expect(read(content)).rejects.toThrow(why);
    await expect(read(content)).rejects.toThrow('quotes.txt');
  });
});

test('the built-in list, written to a file and added to, keeps every author and meaning', async () => {
  const { stdout } = await run(['quotes']);
  const listed = await run([
    'quotes',
    tempFile('quotes.txt', `${stdout}Our class never gives up!\n42\n`),
    '--json',
  ]);
  expect(JSON.parse(listed.stdout)).toMatchObject({
    quotes: [
      ...builtInQuotations().map(({ text, author, meaning, source }) => ({ text, author, meaning, source })),
      { text: 'Our class never gives up!', author: null, meaning: null, source: null },
    ],
    skipped: [{ line: builtInQuotations().length + 2, text: '42' }],
  });
});

test('a table whose columns could be read two ways says which was taken', async () => {
  const table = 'Look before you leap.\tThink first, then act.\nHaste makes waste.\tRushing spoils the work.';
  const { stdout, stderr } = await run(['quotes', tempFile('quotes.tsv', table)]);
  expect(stdout).toBe('Look before you leap.\nHaste makes waste.\n');
  expect(stderr).toContain('part 2 ("Think first, then act.") is the meaning');
  expect(stderr).toContain('from column 1 ("Look before you leap.")');
});

test('--language names a built-in collection, or the language of a list', async () => {
  const { stdout } = await run(['quotes', '--language', 'ms']);
  expect(stdout.trim().split('\n')).toEqual(builtInQuotations('ms').map(({ text }) => text));
  const own = await run(['quotes', tempFile('own.txt', 'Go on'), '--language', 'und', '--json'], {
    command: FROM_SOURCE,
  });
  expect(JSON.parse(own.stdout).quotes).toMatchObject([{ text: 'Go on', language: 'und' }]);
});
