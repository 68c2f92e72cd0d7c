import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { reviewFile, reviewForm } from '../../server/content/drafts/review.ts';
import { readStory } from '../../server/content/stories/read.ts';
import { blueprintSchema } from '../../server/games/story/blueprint-schema.ts';
import { EMPTY_ROOM, EXAMPLE_ROOM } from '../../shared/text/untranslated/example-room.ts';
import { clue, roomWith } from '../support/rooms.ts';
import { ATTIC, typing } from '../support/story.ts';
import { sweep } from '../support/sweep.ts';

const notesOn = (form) => reviewForm(form).review.notes.map(({ text }) => text);
const opened = (text) => reviewFile(Buffer.from(text), true);

const LOCKED = roomWith('plum', {
  description: 'You see a crate, a rug and Uncle Bo.',
  things: [
    clue('rug', 'Something glints!', { gives: 'Gold Key' }),
    clue('crate', 'It holds a note, "plum", and a coin.', {
      needs: 'gold key',
      otherwise: 'Locked.',
      gives: 'coin',
    }),
  ],
  people: [clue('Uncle Bo', 'Have my lamp, and say the word.', { needs: 'coin', gives: 'lamp' })],
  wayOut: { needs: 'lamp', otherwise: 'It is too dark.' },
});

test('the example works, and wants only its author', () => {
  expect(reviewForm(EXAMPLE_ROOM).review).toMatchObject({ steps: 1, finished: false, canTry: true });
  expect(notesOn(EXAMPLE_ROOM)).toEqual(['Say who made this room.']);
  expect(reviewForm({ ...EXAMPLE_ROOM, author: 'Jo' }).review).toMatchObject({ finished: true, notes: [] });
});

test('an empty form can be tried, but is neither finished nor a file', () => {
  expect(reviewForm(EMPTY_ROOM)).toMatchObject({
    source: undefined,
    review: { steps: null, finished: false, canTry: true, canDownload: false },
  });
});

test('things to find and things that need them play as a child would type them', () => {
  const { review, story } = reviewForm(LOCKED);
  expect(review).toMatchObject({ steps: 4, finished: true, notes: [] });
  expect(typing(story, 'open crate').said).toBe('Locked.');
  expect(typing(story, 'say plum').said).toBe('It is too dark.');
  const played = typing(story, 'look at rug', 'use key on crate', 'give coin to uncle bo', 'plum');
  expect(played.result).toEqual({ escaped: true });
});

test.each([
  [{ things: [] }, 'Add a thing to look at, with a hint on it.'],
  [{ people: [] }, 'Add someone to talk to, with a hint to give.'],
  [{ things: [clue('crate', '')] }, 'Write a hint for the crate.'],
  [{ people: [clue('Uncle Bo', '')] }, 'What does Uncle Bo say? Write a hint.'],
  [{ people: [clue('', 'Hello')] }, 'Someone in your room has no name yet.'],
  [
    { description: 'Uncle Bo waves.' },
    'Put the crate in your description, so that players know it is there.',
  ],
  [
    { description: 'You see a crate.' },
    'Put Uncle Bo in your description, so that players know who is there.',
  ],
  [{ things: [clue('crate', 'plum', { needs: 'key', gives: 'key' })] }, 'Nobody can ever find the key.'],
  [
    { things: [clue('crate', 'plum', { gives: 'gold key' })], wayOut: { needs: 'key' } },
    'Nobody can ever find the key. Did you mean the gold key?',
  ],
  [{ wayOut: { needs: 'key' } }, 'Nobody can ever find the key.'],
  [{ things: [clue('crate', 'plum', { needs: 'key' })] }, 'Nobody can ever find the key.'],
  [
    { things: [clue('crate', 'plum', { needs: 'key', gives: 'key' })], wayOut: { needs: 'key' } },
    'Nobody can ever find the key.',
  ],
  [
    { things: [clue('crate', 'plum'), clue('The Crate', 'x')] },
    'Two things are called "The Crate". Give each its own name.',
  ],
  [
    { things: [clue('crate', 'plum'), clue('???', 'x')] },
    'Players cannot type "???". Use some letters or numbers.',
  ],
  [{ wayOut: { ways: ['help'] } }, '"help" already does something else. Pick other words for your way out.'],
  [
    { wayOut: { ways: ['Examine the crate'] } },
    '"Examine the crate" already does something else. Pick other words for your way out.',
  ],
  [{ wayOut: { ways: [''] } }, 'Write what a player must type to get out.'],
])('a room with %j is not finished: %s', (changes, note) => {
  const form = roomWith('plum', changes);
  expect(reviewForm(form).review.finished).toBe(false);
  expect(notesOn(form)).toContain(note);
});

test.each([
  [{ wayOut: { ways: ['ring bell'] } }, 'No clue mentions the bell.'],
  [{ wayOut: { ways: ['tickle crate'] } }, 'No clue tells players to "tickle" anything.'],
  [{ wayOut: { ways: ['say piano'] } }, 'No clue mentions "piano". That is fine if it answers a riddle.'],
  [
    { description: 'You see a crate, a drum and Uncle Bo.' },
    'Players may want to look at the drum. Add it as a thing?',
  ],
])('a room with %j is finished, with the tip: %s', (changes, tip) => {
  expect(reviewForm(roomWith('plum', changes)).review).toMatchObject({
    finished: true,
    notes: [{ text: tip, mustMend: false }],
  });
});

test.each([
  { things: [clue('crate', 'plum', { gives: 'a Key!' })], wayOut: { needs: 'the key' } },
  { description: 'You see a crate, Tom and Jerry.', people: [clue('Tom and Jerry', 'Say it.')] },
  { description: 'You see a crate. Bob is here.', people: [clue('Bob the Builder', 'Say it.')] },
])('a room with %j is finished, with nothing to say about it', (changes) => {
  expect(reviewForm(roomWith('plum', changes)).review).toMatchObject({ finished: true, notes: [] });
});

test.each([
  ['plum', 'say plum', true],
  ['open sesame', 'shout open sesame', true],
  ['enter plum', 'plum', true],
  ['the password is plum', 'say plum', true],
  ['enter crate', 'crate', false],
  ['plum', 'eat plum', false],
])('with the way out "%s", does "%s" escape? %s', (way, typed, escapes) => {
  const { story } = reviewForm(roomWith('plum', { wayOut: { ways: [way] } }));
  expect(typing(story, typed).result !== null).toBe(escapes);
});

test('doubtful words are picked out of any box, and real names are not', () => {
  const form = roomWith('plum', {
    author: 'Anushka',
    description: 'A crate of sh1t, and Uncle Bo.',
    wayOut: { says: 'F u c k, a classic!' },
  });
  expect(reviewForm(form).doubtful).toEqual(['sh1t', 'F u c k']);
});

describe('a file', () => {
  test('made by the form comes back as the same form, whatever was typed', () => {
    const pieces = [
      ...'|,.:#-?*&!%@`"\'\\[]{}<>=~ ',
      '||',
      ': ',
      ' #',
      '- '.repeat(14),
      '['.repeat(14),
      '---',
      '{a}',
      'no',
      '012',
      'null',
      'é',
      '李',
      '🙂',
      '’',
      '\u00a0',
    ];
    const junk = (most) =>
      fc
        .array(fc.constantFrom(...pieces), { maxLength: 6 })
        .map((some) => some.join('').slice(0, most).toWellFormed());
    const around = (word) =>
      fc.tuple(junk(15), junk(15)).map(([before, behind]) => `${before} ${word} ${behind}`);
    const words = fc.oneof(
      around('Hi'),
      junk(200).filter((text) => text.trim() !== ''),
    );
    const maybe = (word) => fc.oneof(fc.constant(''), around(word));
    const lock = { says: words, needs: maybe('Key'), otherwise: fc.oneof(fc.constant(''), around('No')) };
    const row = (name) => fc.record({ name: around(name), gives: maybe('Key'), ...lock });
    const forms = fc.record({
      name: junk(40).filter((text) => text.trim() !== ''),
      author: junk(40),
      description: fc
        .array(fc.oneof(words, fc.constant('')))
        .map((lines) => `${lines.slice(0, 2).join('\n')}\n.`),
      picture: fc.constantFrom(null, 'cave'),
      things: fc.tuple(row('Box'), row('Rug')),
      people: fc.tuple(row('Jo')),
      wayOut: fc.record({ ways: fc.tuple(around('say plum'), around('70')), ...lock }),
    });
    const roundTrip = (typed) => {
      const form = blueprintSchema.parse(typed);
      const { source, story } = reviewForm(form);
      expect(opened(source).blueprint).toEqual(form);
      expect(readStory(source)).toEqual(story);
    };
    fc.assert(fc.property(forms, roundTrip), { seed: 6, numRuns: sweep(60, 300) });
  });

  test('that uses more than the form can show is kept whole, and plays', () => {
    const { blueprint, source, review, story } = opened(ATTIC);
    expect({ blueprint, source, finished: review.finished }).toEqual({
      blueprint: null,
      source: ATTIC,
      finished: true,
    });
    expect(typing(story, 'x trunk', 'x trunk').said).toBe('Only moths are left.');
  });

  test.each([
    ['a second rule key', (file) => `${file}blurb: Mine\n`],
    ['a seal', (file) => `${file}sealed: yes\n`],
    ['another name for a thing', (file) => `${file}things: {crate: box}\n`],
    ['another verb', (file) => file.replace('commands:', 'commands:\n  kick crate: Ow.')],
    ['a reply too long for its box', (file) => file.replace('It is stamped', 'Ho '.repeat(200))],
    [
      'two things needed at once',
      (file) => file.replace(/say plum: .*/, 'say plum: {say: Out., needs: [a, b]}'),
    ],
  ])('with %s is not cut down to the form', (_, change) => {
    const { source } = reviewForm(roomWith('plum'));
    expect(opened(source).blueprint).toEqual(roomWith('plum'));
    expect(opened(change(source))).toMatchObject({ blueprint: null, source: change(source) });
  });

  test('that is broken or not text is refused with the reason', () => {
    expect(() => opened('name: A\ndescripton: B')).toThrow(/^Line 2: .*Did you mean "description"/);
    expect(opened('PK\u0003\u0004\0\0').message).toContain('not a story file');
  });

  test('with a huge room is kept, but is not played on the server', () => {
    const commands = Array.from({ length: 300 }, (_, at) => `  examine jar ${at}: Dust.`).join('\n');
    const { review } = opened(
      `name: Big\ndescription: Jars.\ncommands:\n${commands}\nescape:\n  leave: Out.`,
    );
    expect(review).toMatchObject({ finished: false, canTry: false, canDownload: true });
    expect(review.notes[0].text).toContain('up to 300 ways');
  });

  const echoing = (length, times) =>
    `name: Echo\ncodes: {w: [a, ${'o'.repeat(length)}]}\ndescription: Dark.\nescape:\n  leave: Out ${'{w}'.repeat(times)}`;

  test('with a room that any draw of its codes makes huge is not played either', () => {
    expect([60, 66].map((times) => opened(echoing(1000, times)).review.canTry)).toEqual([true, false]);
  });

  test.each([
    ['a choice', (length) => echoing(length, 100)],
    [
      'its author',
      (length) =>
        `name: A\nauthor: ${'o'.repeat(length)}\nrooms:\n${'  - {description: Dark., escape: {leave: Out.}}\n'.repeat(100)}`,
    ],
    [
      "a code's name",
      (length) => `name: A\ndescription: Dark.\ncodes: {${'o'.repeat(length)}: [${'a, '.repeat(100)}]}`,
    ],
  ])('is refused if copies of %s come to over 512 KB', (_, file) => {
    expect(opened(file(5242)).message).toBeUndefined();
    expect(opened(file(5243)).message).toContain('512 KB');
  });
});

describe('the example and the saying', () => {
  const example = { ...EXAMPLE_ROOM, author: 'Aina' };
  const notesOn = (changes) => reviewForm({ ...example, ...changes }).review.notes;

  test("a child who has described a room of their own is told to change the example's things", () => {
    const jobs = notesOn({ description: 'You are in a rocket with Commander Mei.' }).filter(
      ({ mustMend }) => mustMend,
    );
    expect(jobs).toMatchObject([
      { part: 'things', text: 'The toy box is from the example. Change it to a thing in your room.' },
      { part: 'people', text: 'Captain Ted is from the example. Change that to someone in your room.' },
    ]);
  });

  test('a saying goes into the file and comes back, and should be a clue', () => {
    const saying = 'Many hands make light work.';
    const { source, review, story } = reviewForm({ ...example, saying });
    expect([story.saying, review.finished]).toEqual([{ text: saying }, true]);
    expect(review.notes).toMatchObject([
      { mustMend: false, text: expect.stringContaining('make it a clue') },
    ]);
    expect(reviewFile(Buffer.from(source), true).blueprint.saying).toBe(saying);
    expect(notesOn({ saying, description: `${example.description} Ted says "${saying}"` })).toEqual([]);
    expect(notesOn({ saying: '123!' })).toMatchObject([
      { mustMend: true, text: expect.stringContaining('letters') },
    ]);
  });

  test.each([undefined, '', 'None', 'none.'])('%j is no saying', (saying) => {
    expect(reviewForm({ ...example, saying })).toMatchObject({
      review: { finished: true, notes: [] },
      source: expect.not.stringContaining('saying'),
    });
  });
});
