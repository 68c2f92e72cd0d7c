import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Argument, Command, InvalidArgumentError } from 'commander';
import { LIMITS } from '../../../shared/limits.ts';
import { CONTENDERS, programOf } from './processes.ts';

const PARTS = ['gentle', 'peak', 'memory'];

function wholeNumber(text) {
  if (/^[1-9]\d{0,5}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number from 1 to 999999.');
}

function evenNumber(text) {
  if (wholeNumber(text) % 2 === 0) return Number(text);
  throw new InvalidArgumentError('It must be even, so that every child has a partner.');
}

function classSize(text) {
  if (evenNumber(text) <= LIMITS.classSize) return Number(text);
  throw new InvalidArgumentError(`A class holds at most ${LIMITS.classSize}.`);
}

function checkout(text) {
  const folder = resolve(text);
  try {
    if ([programOf(folder), join(folder, 'node_modules')].every(existsSync)) return folder;
  } catch {
    // It has no manifest, or another package's.
  }
  throw new InvalidArgumentError('It must be a checkout of Quote Quest, with its dependencies installed.');
}

const oneOf = (names) => (name) => {
  if (names.includes(name)) return name;
  throw new InvalidArgumentError(`Choose from ${names.join(', ')}.`);
};

const listOf = (parse) => (text) => [...new Set(text.split(',').map(parse))];

export function readCommandLine(scenarios) {
  const command = new Command('npm run bench --')
    .addArgument(new Argument('[scenarios...]', 'all of them by default').choices(scenarios))
    .option('--runs <n>', 'how many runs to take the median of', wholeNumber, 5)
    .option('--seconds <n>', 'length of each measured window', wholeNumber, 10)
    // Until then the compiler is still at work in every server.
    .option('--warm-up <seconds>', 'play before each window', wholeNumber, 15)
    .option('--profile <dir>', 'write a CPU profile of our server for each window', (dir) => resolve(dir))
    .option('--baseline <folder>', 'another checkout of Quote Quest to compare with', checkout)
    .option(
      '--only <names>',
      'peers: the contenders, which may include baseline',
      listOf(oneOf([...CONTENDERS, 'baseline'])),
      CONTENDERS,
    )
    .option(
      '--parts <names>',
      'peers, postgres: what to measure; only peers has memory',
      listOf(oneOf(PARTS)),
      PARTS,
    )
    .option('--tables <n>', 'peers, postgres: duels in play', wholeNumber, 200)
    .option('--rate <n>', 'peers, postgres: moves a second at the gentle rate', wholeNumber, 200)
    .option('--players <n>', 'peers: players in each of two crowds, for memory', evenNumber, 2000)
    .option(
      '--children <list>',
      'district: sizes; idle takes the largest',
      listOf(evenNumber),
      [1000, 5000, 10_000],
    )
    .option('--class-sizes <list>', 'class-size: the sizes to compare', listOf(classSize), [10, 100])
    .option('--school <n>', 'class-size: children in all', evenNumber, 3000)
    .option('--spread <seconds>', 'joining: how long the slower class takes to arrive', wholeNumber, 30)
    .option('--settle <seconds>', 'peers, idle: the wait for memory to settle', wholeNumber, 20)
    .parse();
  const options = command.opts();
  if (options.only.includes('baseline') && !options.baseline)
    command.error('error: --only baseline needs --baseline <folder>');
  return { names: command.args.length > 0 ? command.args : scenarios, options };
}
