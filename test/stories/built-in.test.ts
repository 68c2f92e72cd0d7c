import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { builtInQuotations } from '../../server/content/built-in/quotations.ts';
import { builtInStories } from '../../server/content/built-in/stories.ts';
import { readStory } from '../../server/content/stories/read.ts';
import { writeStory } from '../../server/content/stories/write.ts';
import { deal } from '../../server/games/story/deal.ts';
import { storyView } from '../../server/games/story/index.ts';
import { begin, playCommand } from '../../server/games/story/play.ts';
import { prove } from '../../server/games/story/proof.ts';
import { readCommand } from '../../server/games/story/reading.ts';
import { repliesOf } from '../../server/games/story/story.ts';
import { warningsAbout } from '../../server/games/story/warnings.ts';
import { PICTURES } from '../../shared/games/story.ts';
import { seeded } from '../support/chance.ts';
import { playFirstCommands } from '../support/first-commands.ts';
import { PROJECT } from '../support/process.ts';
import { storyOf, typing } from '../support/story.ts';
import { expectFinishedByTaps, expectSolved } from '../support/story-checks.ts';

const stories = builtInStories();
const named = (id) => stories.find((one) => one.id === id).story;
const solve = (story) => prove(story, () => false).solution;
const deals = (story, count) => Array.from({ length: count }, (_, seed) => deal(story, seeded(seed)));

describe.each(stories)('$id', ({ story }) => {
  test('is proved with no warning, and its solution plays, for two draws of its codes', () => {
    for (const dealt of deals(story, 2)) expectSolved(dealt);
  });

  test('can be finished by hints alone, and the last of each three is a button', () => {
    let game = begin(deal(story, seeded()));
    for (let steps = 0; steps < 50 && !game.ending; steps++) {
      game = ['hint', 'hint', 'hint'].reduce(playCommand, game);
      const view = storyView(game);
      const [, answer] = /^Type: (.+)/.exec(view.transcript.at(-1).reply[0].text);
      expect(view.touch.buttons[0].command).toBe(answer);
      game = playCommand(game, answer);
    }
    expect(game.ending).toBe('escaped');
  });

  test('can be finished by taps, typing only passwords, and offers no use of the bag as a button', () => {
    expectFinishedByTaps(deal(story, seeded(0)));
  });

  test('tells a saying of the collection, and its picture changes at the end', () => {
    const dealt = deal(story, seeded());
    const { text } = builtInQuotations().find((one) => one.text === dealt.saying.text);
    const replies = dealt.scenes.flatMap(({ commands }) =>
      commands.filter((one) => one.section !== 'escape').flatMap(repliesOf),
    );
    expect(replies.filter((reply) => reply.includes(text.slice(0, -1))).length).toBeGreaterThan(1);
    const solution = solve(dealt);
    const [before, after] = [solution.slice(0, -1), solution].map(
      (steps) => typing(dealt, ...steps).touch.layers,
    );
    expect(after).not.toEqual(before);
  });

  test('has a reply for a stray verb on everything that can be tapped', () => {
    const dealt = deal(story, seeded());
    const unanswered = new Set();
    solve(dealt).reduce((game, step) => {
      const { touch, inventory } = storyView(game);
      for (const name of [...touch.spots.map((spot) => spot.name), ...inventory])
        for (const typed of [`examine ${name}`, `weigh ${name}`])
          if (!readCommand(game, typed)) unanswered.add(typed);
      return playCommand(game, step);
    }, begin(dealt));
    expect([...unanswered]).toEqual([]);
  });

  test('is written and read back the same', () => {
    expect(readStory(writeStory(story))).toEqual(story);
  });

  test('has a picture and a person in every room', () => {
    for (const scene of story.scenes) {
      expect(scene.picture).not.toBeNull();
      expect(scene.commands.some(({ phrasings }) => phrasings[0].startsWith('talk to '))).toBe(true);
    }
  });
});

test('the easiest room is a plain dictionary', () => {
  const rules = named('bakery').scenes[0].commands.flatMap((command) => command.rules);
  expect(
    rules.flatMap(({ needs, gives, learns, takes }) => [...needs, ...gives, ...learns, ...takes]),
  ).toEqual([]);
});

test('the dungeon opens with crawl and climb, and ends with the missing words of a saying met on the way', () => {
  const sayings = builtInQuotations().map(({ text }) => text.toLowerCase());
  for (const dealt of deals(named('castle'), 25)) {
    const solution = solve(dealt);
    expect(dealt.scenes.length).toBeGreaterThanOrEqual(10);
    expect(solution.slice(0, 2)).toEqual(['crawl', 'climb']);
    const [missing, whole] = dealt.scenes
      .at(-1)
      .commands.at(-1)
      .phrasings.map((way) => way.replace('say ', '').toLowerCase());
    expect(sayings.some((saying) => saying.includes(whole) && saying.includes(missing))).toBe(true);
    const read = typing(dealt, ...solution.slice(0, -2)).transcript.flatMap(({ reply }) =>
      reply.map(({ text }) => text),
    );
    expect(read.join(' ').toLowerCase()).toContain(whole);
  }
});

test.each(['climb out', 'climb out of the well', 'I am climbing up'])('%j leaves the well', (typed) => {
  const [dealt] = deals(named('castle'), 1);
  expect(typing(dealt, 'crawl', typed).said).toBe(typing(dealt, 'crawl', 'climb').said);
});

test.each([
  ['castle', ['crawl', 'go up the rope'], 2],
  ['castle', ['crawl', 'climb', 'x sack', 'give spoon to chef', 'sit down and go WHEE'], 3],
])('%s takes its own words: %j', (id, typed, at) => {
  expect(typing(deals(named(id), 1)[0], ...typed).at).toBe(at);
});

test('the castle takes a riddle answered in one word, "hop on", and the whole saying at its door', () => {
  for (const dealt of deals(named('castle'), 25)) {
    const asAChild = solve(dealt).map((step, at, all) =>
      at === all.length - 1 ? dealt.saying.text : step === 'fly' ? 'hop on' : step.replace(/^say /, ''),
    );
    expect(typing(dealt, ...asAChild).result, dealt.saying.text).toEqual({ escaped: true });
  }
});

test("the workshop's door is not its keypad, and the observatory's battery can be fished out", () => {
  const [[workshop], [observatory]] = ['workshop', 'observatory'].map((id) => deals(named(id), 1));
  expect(typing(workshop, 'open the door').said).not.toBe(typing(workshop, 'x keypad').said);
  const steps = ['talk to professor', 'x desk', 'use magnet on wool', 'x grate', 'fish it out'];
  expect(typing(observatory, ...steps).inventory).toContain('battery');
});

test.each(['lighthouse', 'museum', 'kancil'])('%s takes 25 steps or more', (id) => {
  for (const dealt of deals(named(id), 5)) expect(solve(dealt).length).toBeGreaterThanOrEqual(25);
});

test.each(['practice', 'held-out'])(
  'at most 15% of the %s first commands are invalid, in each story',
  (name) => {
    const rows = playFirstCommands(readFileSync(`${PROJECT}test/stories/first-commands/${name}.tsv`));
    for (const { id } of stories) {
      const own = rows.filter(({ story }) => story === id);
      expect(own.length).toBeGreaterThanOrEqual(100);
      expect(own.filter(({ isInvalid }) => isInvalid).length / own.length, id).toBeLessThanOrEqual(0.15);
    }
  },
);

test('every layer is drawn by some story', () => {
  const used = stories.flatMap(({ story }) =>
    story.scenes.flatMap(({ layers = [] }) => layers.map(({ name }) => `${name}.svg`)),
  );
  expect(readdirSync(`${PROJECT}client/art/layers`).sort()).toEqual([...new Set(used)].sort());
});

test('every picture that a story may name is there', () => {
  expect(readdirSync(`${PROJECT}client/art/scenes`).sort()).toEqual(
    PICTURES.map((name) => `${name}.svg`).sort(),
  );
});

test('every whole story in the manual is proved', () => {
  const examples = [
    ...readFileSync(`${PROJECT}docs/building.md`, 'utf8').matchAll(/```yaml\n(name:[^`]+)```/g),
  ];
  expect(examples.map(([, source]) => prove(storyOf(source), () => false).verdict)).toEqual(
    Array(6).fill('proved'),
  );
  expect(examples.flatMap(([, source]) => warningsAbout(storyOf(source)))).toEqual([]);
});
