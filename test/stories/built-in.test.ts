import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { builtInQuotations } from '../../server/content/built-in/quotations.ts';
import { builtInStories } from '../../server/content/built-in/stories.ts';
import { deal } from '../../server/games/story/deal.ts';
import { storyView } from '../../server/games/story/index.ts';
import { begin, playCommand } from '../../server/games/story/play.ts';
import { prove } from '../../server/games/story/proof.ts';
import { isSecret } from '../../server/games/story/story.ts';
import { warningsAbout } from '../../server/games/story/warnings.ts';
import { PICTURES } from '../../shared/games/story.ts';
import { seeded } from '../support/chance.ts';
import { PROJECT } from '../support/process.ts';
import { storyOf, typing } from '../support/story.ts';

const stories = builtInStories();
const named = (id) => stories.find((one) => one.id === id).story;
const solve = (story) => prove(story, () => false).solution;
const deals = (story, count) => Array.from({ length: count }, (_, seed) => deal(story, seeded(seed)));

describe.each(stories)('$id', ({ story }) => {
  test('is proved with no warning, and its solution plays, for many draws of its codes', () => {
    const solutions = deals(story, 25).map((dealt) => {
      const proof = prove(dealt, () => false);
      expect([proof.verdict, warningsAbout(dealt)]).toEqual(['proved', []]);
      expect(typing(dealt, ...proof.solution).result).toEqual({ escaped: true });
      return proof.solution.join();
    });
    expect(new Set(solutions).size).toBeGreaterThanOrEqual(5);
  });

  test('can be finished by hints alone, with every listed step on a button', () => {
    let game = begin(deal(story, seeded()));
    for (let steps = 0; steps < 50 && !game.ending; steps++) {
      game = ['hint', 'hint', 'hint'].reduce(playCommand, game);
      const view = storyView(game);
      const [, answer] = /^Type: (.+)/.exec(view.transcript.at(-1).reply[0].text);
      const command = game.pinned.scenes[view.at].commands.find(({ phrasings }) => phrasings[0] === answer);
      const buttons = [...view.things, ...view.actions].map((button) => button.command).concat(view.onward);
      if (!isSecret(command)) expect(buttons).toContain(answer);
      game = playCommand(game, answer);
    }
    expect(game.ending).toBe('escaped');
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

test('every picture that a story may name is there', () => {
  expect(readdirSync(`${PROJECT}client/art/scenes`).sort()).toEqual(
    PICTURES.map((name) => `${name}.svg`).sort(),
  );
});

test('every whole story in the manual is proved', () => {
  const examples = [
    ...readFileSync(`${PROJECT}docs/stories.md`, 'utf8').matchAll(/```yaml\n(name:[^`]+)```/g),
  ];
  expect(examples.map(([, source]) => prove(storyOf(source), () => false).verdict)).toEqual(
    Array(4).fill('proved'),
  );
  expect(examples.flatMap(([, source]) => warningsAbout(storyOf(source)))).toEqual([]);
});
