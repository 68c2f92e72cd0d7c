import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hasWon, perform, START } from '../../server/games/story/progress.ts';
import { prove } from '../../server/games/story/proof.ts';
import { warningsAbout } from '../../server/games/story/warnings.ts';
import { ATTIC, storyOf, typing } from '../support/story.ts';

const proofOf = (source) => prove(storyOf(source), () => false);
const room = (commands, needs = 'key') => ({
  description: 'A room.',
  commands,
  escape: { 'open door': { needs, say: 'Out!' } },
});
const gives = (thing, more) => ({ say: 'Got it.', gives: thing, ...more });
const EDIBLE_KEY = room({
  'lift mat': gives('key'),
  'eat key': { needs: 'key', takes: 'key', say: 'Gulp.' },
});

describe('the proof', () => {
  test('finds the shortest solution', () => {
    const twoWays = room({
      dig: gives('coin'),
      buy: gives('key', { needs: 'coin' }),
      'lift mat': gives('key'),
    });
    expect(proofOf(twoWays)).toMatchObject({ verdict: 'proved', solution: ['lift mat', 'open door'] });
  });

  test('finds the shortest way into a dead end, although undo would get out of it', () => {
    expect(proofOf(EDIBLE_KEY)).toMatchObject({ verdict: 'dead-end', trap: ['lift mat', 'eat key'] });
  });

  test('finds a thing left behind in an earlier room', () => {
    const rooms = [
      { description: 'A.', commands: { dig: gives('key') }, onward: { crawl: 'On.' } },
      room({}),
    ];
    expect(proofOf({ rooms })).toMatchObject({ verdict: 'dead-end', trap: ['crawl'] });
  });

  test.each([
    ['no-way-out', { description: 'A room.' }],
    ['never-given', room({})],
    ['out-of-reach', room({ dig: gives('key', { needs: 'key' }) })],
    [
      'never-together',
      room({ dig: gives('coin'), buy: gives('key', { needs: 'coin', takes: 'coin' }) }, ['key', 'coin']),
    ],
  ])('says why there is no solution: %s', (kind, source) => {
    expect(proofOf(source)).toMatchObject({ verdict: 'unwinnable', obstacles: [{ kind }] });
  });

  test('is not slowed by souvenirs, and grows by a fixed amount for each sealed room', () => {
    const souvenirs = Object.fromEntries(
      Array.from({ length: 40 }, (_, at) => [`take shell ${at}`, gives(`shell ${at}`)]),
    );
    const rooms = Array.from({ length: 30 }, () => ({
      ...room({ ...souvenirs, dig: gives('key') }),
      sealed: 'yes',
    }));
    expect(proofOf({ rooms })).toMatchObject({ verdict: 'proved', states: 61 });
  });

  test('gives up when it is told to', () => {
    expect(prove(storyOf(ATTIC), () => true).verdict).toBe('not-proved');
  });

  test('agrees with a search that takes no short cuts, on random stories', () => {
    const names = fc.subarray(['a', 'b', 'c'], { maxLength: 2 });
    const rule = (back) =>
      fc.record(
        {
          say: fc.constant('Done.'),
          needs: names,
          gives: names,
          takes: names,
          learns: names,
          again: fc.constant('Again.'),
          ...back,
        },
        { requiredKeys: ['say'] },
      );
    const scene = (name, back) =>
      fc.record({
        name: fc.constant(name),
        description: fc.constant('Here.'),
        commands: fc.record({ hop: rule(), skip: rule(back) }),
        onward: fc.record({ crawl: rule() }),
      });
    const stories = fc.tuple(
      scene('One'),
      scene('Two', { back: fc.constant('One') }),
      scene('Three', { back: fc.constantFrom('One', 'Two') }),
    );

    function slowVerdict(story) {
      const keyOf = ({ scene, held, spent }) => JSON.stringify([scene, held.toSorted(), spent.toSorted()]);
      const states = new Map([[keyOf(START), { progress: START, depth: 0 }]]);
      for (const state of states.values()) {
        const next = hasWon(story, state.progress)
          ? []
          : [0, 1, 2].map((command) => perform(story, state.progress, command).progress);
        state.next = next.map(keyOf);
        for (const progress of next)
          if (!states.has(keyOf(progress))) states.set(keyOf(progress), { progress, depth: state.depth + 1 });
      }
      const all = [...states.values()];
      const steps = all.find(({ progress }) => hasWon(story, progress))?.depth;
      const winning = (state) =>
        hasWon(story, state.progress) || state.next.some((key) => states.get(key).wins);
      for (let fresh = all; fresh.length > 0; ) {
        fresh = all.filter((state) => !state.wins && winning(state));
        for (const state of fresh) state.wins = true;
      }
      return { steps, trap: steps && all.find((state) => !state.wins)?.depth };
    }

    const verdicts = new Set();
    const agrees = fc.property(stories, (rooms) => {
      const story = storyOf({ rooms });
      const proof = prove(story, () => false);
      verdicts.add(proof.verdict);
      expect({ steps: proof.solution?.length, trap: proof.trap?.length }).toEqual(slowVerdict(story));
      if (proof.solution) expect(typing(story, ...proof.solution).result).toEqual({ escaped: true });
    });
    fc.assert(agrees, { seed: 11, numRuns: 150 });
    expect(verdicts.size).toBe(3);
  });
});

describe('warnings', () => {
  const about = (change) => warningsAbout(storyOf(change(ATTIC))).map(({ kind, words }) => [kind, words]);
  const exit = (command) => (source) => source.replace('ring bell | hit bell', command);

  test.each([
    ['a sound room', (source) => source, []],
    [
      'a thing with no examine',
      (source) => source.replace('a brass bell', 'a rocking horse, a brass bell'),
      [['not-examinable', 'rocking horse']],
    ],
    [
      'no person',
      (source) => source.replace('talk to grandpa', 'examine grandpa'),
      [['no-person', undefined]],
    ],
    [
      'a person who is not described',
      (source) => source.replace(' and Grandpa', ''),
      [['person-not-described', 'grandpa']],
    ],
    [
      'no thing',
      (source) => source.replace('a dusty trunk, a brass bell and ', ''),
      [['no-thing', undefined]],
    ],
    ['a password with no clue', exit('say walrus'), [['no-clue', 'say walrus']]],
    ['a verb with no clue', exit('tickle bell'), [['no-clue', 'tickle bell']]],
    ['a code with no clue', exit('enter 70'), [['no-clue', 'enter 70']]],
    [
      'a code that is the sum of two clues',
      (source) => exit('enter 70')(source).replace('fluff', '30 moths').replace('a spoon', '40 spoons'),
      [],
    ],
  ])('%s', (_, change, expected) => {
    expect(about(change)).toEqual(expected);
  });

  test('a way out that two rooms share', () => {
    const rooms = ['push wall', 'press the wall'].map((way) => ({
      description: 'Here.',
      onward: { [way]: 'On.' },
    }));
    expect(warningsAbout(storyOf({ rooms }))).toContainEqual({
      scene: 'Room 2',
      kind: 'shared-way-out',
      words: 'press the wall',
      other: 'Room 1',
    });
  });
});

describe('hints', () => {
  const hints = (story, ...before) =>
    [1, 2, 3].map((count) => typing(story, ...before, ...Array(count).fill('hint')).said);

  test('go from a nudge to the answer, for the next step from where the player is', () => {
    expect(hints(storyOf(ATTIC))).toEqual([
      'Think about the trunk.',
      'Try a command that starts with "examine".',
      'Type: examine trunk',
    ]);
    expect(hints(storyOf(ATTIC), 'hint', 'hint', 'x trunk')).toEqual([
      'Could Grandpa help?',
      'There is a clue if you type: talk to grandpa',
      'Type: ring bell',
    ]);
  });

  test('lead to a hidden clue by way of what is in sight', () => {
    const commands = { 'examine box': 'A note is inside.', 'examine note': 'It says plum.' };
    expect(hints(storyOf({ description: 'A box.', commands, escape: { 'say plum': 'Out!' } }))[0]).toBe(
      'Think about the box.',
    );
  });

  test('say so at a dead end', () => {
    expect(typing(storyOf(EDIBLE_KEY), 'lift mat', 'eat key', 'hint').said).toContain('Type undo');
  });
});
