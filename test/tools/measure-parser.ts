// Measures the parser on a file of real misspellings or phrasings: see docs/adventures.md.
import { readFileSync } from 'node:fs';
import { seeded } from '../support/chance.ts';
import { storyOf, typing } from '../support/story.ts';

const ROOMS_EACH = 10;
const NOUNS_IN_A_ROOM = 12;
const percent = (part, whole) => `${((100 * part) / whole).toFixed(1)}%`;

function readRows(path) {
  const [header, ...rows] = readFileSync(path, 'utf8')
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split('\t'));
  return rows.map((row) => Object.fromEntries(header.map((name, at) => [name, row[at]])));
}

function measureMisspellings(rows) {
  const nouns = rows.filter(({ kind }) => kind === 'noun');
  const stem = (word) => word.toLowerCase().replace(/[^a-z]|s$/g, '');
  const pool = [...new Set(nouns.map(({ right }) => right))];
  const random = seeded(1);

  /** Twelve different nouns: those in `wanted`, and none that is just a form of those in `unwanted`. */
  function room(wanted, unwanted) {
    const chosen = [...wanted];
    while (chosen.length < NOUNS_IN_A_ROOM) {
      const noun = random.pick(pool);
      if (![...chosen, ...unwanted].some((other) => stem(other) === stem(noun))) chosen.push(noun);
    }
    const commands = Object.fromEntries(chosen.map((noun) => [`examine ${noun}`, noun]));
    const story = storyOf({ description: `You see ${chosen.join(', ')}.`, commands });
    return (typed) => {
      const { said } = typing(story, `examine ${typed}`);
      return chosen.find((noun) => noun === said);
    };
  }

  for (const source of new Set(nouns.map((row) => row.source))) {
    const mine = nouns.filter((row) => row.source === source);
    const count = { right: 0, wrong: 0, absent: 0, absentMisspelt: 0 };
    for (const { wrong, right } of mine) {
      for (let round = 0; round < ROOMS_EACH; round++) {
        const reached = room([right], [])(wrong);
        if (reached) count[reached === right ? 'right' : 'wrong'] += 1;
        const without = room([], [right]);
        if (without(right)) count.absent += 1;
        if (without(wrong)) count.absentMisspelt += 1;
      }
    }
    const of = (name) => percent(count[name], mine.length * ROOMS_EACH);
    console.log(`${source}: ${mine.length} noun misspellings, each in ${ROOMS_EACH} rooms`);
    console.log(`  right noun ${of('right')}, wrong noun ${of('wrong')}`);
    console.log(`  absent noun accepted ${of('absent')} spelt rightly, ${of('absentMisspelt')} misspelt`);
  }
}

function measurePhrasings(rows) {
  const ways = 'north south east west northeast northwest southeast southwest up down in out left'.split(' ');
  const commands = {
    'talk to grandpa': 'talk',
    'use lamp on box': 'use',
    'go to lamp': 'go',
    'examine box': 'other thing',
  };
  for (const verb of ['examine', 'take', 'open', 'drop', 'push', 'pull', 'read', 'use'])
    commands[`${verb} lamp`] = verb;
  for (const way of ways) commands[`go ${way}`] = 'go';
  const story = storyOf({ description: 'You see a lamp, a box and Grandpa.', commands });
  const reply = (typed) => typing(story, 'examine lamp', typed).said;

  const actions = rows.filter(({ intent }) => intent !== 'other');
  const missed = actions.filter(({ pattern, intent }) => {
    const words = { thing: 'lamp', other: 'box', person: 'grandpa', dir: 'north' };
    const typed = pattern.replace(/\{(\w+)\}/g, (_, slot) => words[slot]);
    // A room's own command replies with its intent. A general one must reply as its plain word does.
    return reply(typed) !== (Object.values(commands).includes(intent) ? intent : reply(intent));
  });
  const total = (some) => some.reduce((sum, { count }) => sum + Number(count), 0);
  console.log(
    `${percent(total(actions) - total(missed), total(actions))} of ${total(actions)} commands understood`,
  );
  console.log(`Missed: ${missed.map(({ pattern, count }) => `${pattern} (${count})`).join(', ')}`);
}

const path = process.argv[2];
if (!path) throw new Error('Give the path of a tab-separated file of misspellings or phrasings.');
const rows = readRows(path);
('pattern' in rows[0] ? measurePhrasings : measureMisspellings)(rows);
