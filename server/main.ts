import { readFileSync } from 'node:fs';
import { Command, CommanderError, Option } from 'commander';
import envPaths from 'env-paths';
import { UserError } from './user-error.ts';

const BAD_INPUT = 2;
const { version } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));

function setting(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.env(`QUOTE_QUEST_${option.name().toUpperCase().replaceAll('-', '_')}`);
}

function dataFolder(): Option {
  return setting('--data <folder>', 'where games are kept').default(
    envPaths('quote-quest', { suffix: '' }).data,
  );
}

function parsePort(value: string): number {
  if (/^\d{1,5}$/.test(value) && Number(value) <= 65_535) return Number(value);
  throw new UserError(`The port must be a whole number up to 65535, not "${value}".`);
}

function parseCount(value: string): number {
  if (/^[1-9]\d{0,4}$/.test(value)) return Number(value);
  throw new UserError(`A number of days or megabytes must be a whole number from 1 up, not "${value}".`);
}

function parseSwitch(value: string): boolean {
  if (value === 'on' || value === 'off') return value === 'on';
  throw new UserError(`A switch is "on" or "off", not "${value}".`);
}

function parsePublicUrl(value: string): URL {
  if (/^https?:\/\/[^?#]+$/i.test(value) && URL.canParse(value)) return new URL(value);
  throw new UserError(`The public URL must look like https://school.example/games/, not "${value}".`);
}

const program = new Command('quote-quest')
  .description('A classroom word game that you host yourself.')
  .version(version)
  .exitOverride()
  .configureOutput({ outputError: (text, write) => write(`${text.trim().replaceAll('\n', ' ')}\n`) });

// Each command loads its own code, so that only `serve` waits for the server's.
program
  .command('serve', { isDefault: true })
  .description('run the game server')
  .addOption(
    setting('--port <number>', 'port to listen on (default: 3000, or the next free one)').argParser(
      parsePort,
    ),
  )
  .addOption(setting('--host <address>', 'address to listen on').default('0.0.0.0', 'all interfaces'))
  .addOption(dataFolder())
  .addOption(
    setting('--public-url <url>', 'the address that players use, behind a proxy').argParser(parsePublicUrl),
  )
  .addOption(
    setting('--quotes <file>', 'quotations, one a line (default: ./quotes.txt, else the built-in list)'),
  )
  .addOption(setting('--teacher-password <password>', 'ask for this before making a class'))
  .addOption(
    setting('--keep-games <days>', 'delete other rooms after this long unused')
      .default(30)
      .argParser(parseCount),
  )
  .addOption(
    setting('--keep-classes <days>', 'delete classes after this long unused')
      .default(400)
      .argParser(parseCount),
  )
  .addOption(
    setting(
      '--share-rooms <on|off>',
      'links to rooms built outside a class (default: on, but off with --public-url)',
    ).argParser(parseSwitch),
  )
  .addOption(
    setting('--room-megabytes <size>', 'space for all the rooms built outside a class')
      .default(200)
      .argParser(parseCount),
  )
  .addOption(setting('--no-rate-limit', 'turn rate limits off, for load tests'))
  .addOption(
    setting('--log-level <level>', 'how much to log')
      .choices(['debug', 'info', 'warn', 'error', 'silent'])
      .default('info'),
  )
  .allowExcessArguments()
  .action(async (options, { args: [stray] }: Command) => {
    if (stray) throw new UserError(`There is no command "${stray}", so see quote-quest --help.`);
    await (await import('./cli/serve.ts')).serve(options);
  });

program
  .command('delete')
  .description('erase a room, such as one that a child has shared; safe while the server runs')
  .argument('<link>', "the room's link or code")
  .addOption(dataFolder())
  .action(async (link, options) => (await import('./cli/delete.ts')).deleteRoom(link, options));

program
  .command('play')
  .description('play a story in the terminal')
  .argument('[story]', 'a YAML file, "escape", "dungeon", or the name of a built-in story', 'escape')
  .action(async (story) => {
    process.exitCode = (await (await import('./cli/play.ts')).play(story)) ? 0 : 1;
  });

program
  .command('check')
  .description('prove that a story can be won and has no dead end')
  .argument('<story>', 'a YAML file, or the name of a built-in story')
  .action(async (story) => {
    process.exitCode = (await import('./cli/check.ts')).check(story) ? 0 : 1;
  });

program
  .command('stitch')
  .description('print one dungeon made of these rooms, in order')
  .argument('<files...>', 'YAML files of escape rooms')
  .option('--name <name>', "the dungeon's name")
  .option('--author <name>', 'who made it as a whole; each room keeps its own author')
  .action(async (files, options) => {
    process.exitCode = (await import('./cli/stitch.ts')).stitchFiles(files, options) ? 0 : 1;
  });

program
  .command('quotes')
  .description('show how a list of quotations is read')
  .argument('[file]', 'the list (default: the built-in one)')
  .option('--json', 'print authors, meanings and skipped lines too')
  .action(async (file, options) => (await import('./cli/quotes.ts')).showQuotes(file, options));

// Output piped into `head` is cut short, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof UserError) console.error(error.message);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : BAD_INPUT;
}
