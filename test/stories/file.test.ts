import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadStory, readStory } from '../../server/content/stories/read.ts';
import { UserError } from '../../server/user-error.ts';
import { tempFile } from '../support/folders.ts';
import { ATTIC, storyOf, typing } from '../support/story.ts';

const HEAD = 'name: Test\ndescription: A room.\ncommands:\n';

test.each(['012', 'no', 'null', '1.50', '~', '2026-01-02', 'Use {braces} and C#.'])(
  '%s is read as text',
  (text) => {
    expect(typing(storyOf(`${HEAD}  read sign: ${text}`), 'read sign').said).toBe(text);
  },
);

test('a code keeps its leading zero', () => {
  const story = storyOf('name: T\ndescription: D\nescape:\n  enter 012: Out');
  expect(['012', '12'].map((typed) => typing(story, typed).said)).toEqual(['Out', 'Invalid command.']);
});

test('a file from Windows reads the same', () => {
  const path = tempFile(
    'room.yaml',
    Buffer.from(`\ufeff# A comment\n${ATTIC}`.replaceAll('\n', '\r\n'), 'utf16le'),
  );
  expect(loadStory(path)).toEqual(readStory(ATTIC));
});

test.each([
  ['a comment after two spaces', 'name: The Loft', 'name: The Loft  # first draft'],
  ['a no-break space', 'name: The Loft', 'name:\u00a0The Loft'],
  ['a capital and a full stop on a thing', 'gives: spoon', 'gives: Spoon.'],
])('%s makes no difference', (_, plain, variant) => {
  expect(readStory(ATTIC.replace(plain, variant))).toEqual(readStory(ATTIC));
});

describe('prose that YAML would cut or cannot read', () => {
  test.each([
    'Room #1',
    '#1 fan',
    '"Hi," said Al.',
    'It says: hello',
    "'Tis the season",
    '*giggles*',
    '&c. and so on',
    '!Hola amigo',
    '[Squeak]',
    '[Squeak] says the mouse',
    '@ home',
    '- or not',
    '% of it',
    '> go',
  ])('%j is refused with its line, and a mend that works', (text) => {
    const source = `${HEAD}  wave: Hello.\n  read sign: ${text}\n  hop: Boing.\n`;
    let message = '';
    try {
      readStory(source);
    } catch (error) {
      message = error.message;
    }
    expect(message).toMatch(/^Line 5: .* write: /);
    const mended = source.replace(`read sign: ${text}`, () => message.split(' write: ')[1]);
    expect(typing(storyOf(mended), 'read sign').said).toBe(text);
  });
});

test.each([
  ['', 'Line 1: the file is empty'],
  ['Just some words', 'Line 1: a story should be lines like'],
  ['description: D', 'Line 1: the story has no name'],
  ['name: T', 'Line 1: this room has no description'],
  ['name: T\ndescripton: D', 'Line 2: "descripton" is not a key of a story. Did you mean "description"?'],
  ['name: T\nname: U', 'Line 2: "name" is already on line 1'],
  ['name: T\ndescription: The best\n  #1 room', 'Line 3: YAML would drop this line'],
  [`${HEAD}\thop: Boing`, 'Line 4: it starts with a tab'],
  [`${HEAD}  hop: A\n skip: B`, 'Line 5: YAML cannot read this line'],
  [`${HEAD}  hop:`, 'Line 4: the reply is empty'],
  [
    `${HEAD}  hop:\n    say: A\n    need: key`,
    'Line 6: "need" is not a key of a rule. Did you mean "needs"?',
  ],
  [`${HEAD}  hop:\n    gives: key`, 'Line 5: this rule has no reply'],
  [`${HEAD}  hop:\n    - say: A\n    - say: B`, 'Line 6: this rule can never be used'],
  [`${HEAD}  hop:\n    say: A\n    back: Hall`, 'Line 6: no earlier room is called "Hall"'],
  [
    `${HEAD}  ring bell: A\nescape:\n  Ring the bell: B`,
    'Line 6: "Ring the bell" is the same command as the one on line 4',
  ],
  [`${HEAD}  hop |: A`, 'Line 4: a way of saying this command has no words'],
  [`${HEAD}  help: A`, 'Line 4: "help" is a command of every story'],
  [`${HEAD}  hop: "\\e[2J"`, 'Line 4: the reply has a hidden control character'],
  [`${HEAD}  hop: It is {pim}.\ncodes:\n  pin: 1-9`, 'Line 4: {pim} is not one of the codes'],
  [`${HEAD}  enter {pin}: A\ncodes:\n  pin: 1-9`, 'Line 4: "commands" are listed for the player'],
  [`${HEAD}codes:\n  pin: pin + pin`, 'Line 5: a code is a range'],
  [`${HEAD}picture: ../secret`, 'Line 4: there is no picture'],
  [`${HEAD}rooms:\n  - description: D`, 'Line 3: "commands" is not a key of a story with "rooms"'],
  [`${HEAD}---\nname: U`, 'a file holds one story'],
])('%j gets %j', (source, message) => {
  expect(() => readStory(source)).toThrow(message);
});

describe('limits', () => {
  const rooms = (count) => `name: T\nrooms:\n${'  - description: D\n'.repeat(count)}`;
  const sized = (bytes) => 'name: T\ndescription: '.padEnd(bytes, 'a');

  test('100 rooms and 512 KB are read, and no more', () => {
    expect(readStory(rooms(100)).scenes).toHaveLength(100);
    expect(() => readStory(rooms(101))).toThrow('Line 103: a story can have up to 100 rooms');
    expect(readStory(sized(512 * 1024)).name).toBe('T');
    expect(() => readStory(sized(512 * 1024 + 1))).toThrow('512 KB');
  });

  test('an alias bomb is refused before it is opened', () => {
    const layers = Array.from(
      { length: 30 },
      (_, at) => `l${at + 1}: &l${at + 1} [${Array(9).fill(`*l${at}`)}]`,
    );
    expect(() => readStory(['l0: &l0 boom', ...layers].join('\n'))).toThrow(/^Line 1: .*aliases/);
  });

  test.each(['['.repeat(100_000), '[\n'.repeat(20_000), '{a: '.repeat(20_000)])(
    'so is endless nesting (%#)',
    (nest) => {
      expect(() => readStory(`name: ${nest}`)).toThrow(UserError);
    },
  );
});

test('a damaged file is either read or refused by line, and never crashes', () => {
  const damage = fc.array(
    fc.tuple(fc.nat(ATTIC.length), fc.nat(6), fc.constantFrom('', ...':-#"\'[]{}|>&*!?\n\t ,', '\n  ', ': ')),
    { minLength: 1, maxLength: 3 },
  );
  const survives = fc.property(damage, (edits) => {
    const source = edits.reduce(
      (text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut),
      ATTIC,
    );
    try {
      typing(storyOf(source), 'help', 'hint', 'x trunk', 'hint');
    } catch (error) {
      expect(error.message).toMatch(/^Line \d+: /);
    }
  });
  fc.assert(survives, { seed: 5, numRuns: 400 });
});
