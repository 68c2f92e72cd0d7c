import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import {
  databaseUrl,
  dataFolder,
  parseCount,
  parsePort,
  parseProxies,
  parsePublicUrl,
  parseSwitch,
  setting,
} from './cli/flags.ts';
import { UserError } from './user-error.ts';

const BAD_INPUT = 2;
const { version } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));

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
  .addOption(databaseUrl())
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
  .addOption(
    setting('--database-megabytes <size>', 'space for everything').default(20_000).argParser(parseCount),
  )
  .addOption(
    setting('--trust-proxy <addresses>', "proxies whose word is taken for a client's address").argParser(
      parseProxies,
    ),
  )
  .addOption(setting('--metrics-port <number>', 'serve Prometheus metrics on this port').argParser(parsePort))
  .addOption(setting('--metrics-host <address>', 'address to serve metrics on').default('127.0.0.1'))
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

for (const [name, description] of [
  ['backup', 'copy every room to a new file; safe while the server runs'],
  ['restore', 'put back the rooms in a backup that the database lacks'],
] as const) {
  program
    .command(name)
    .description(description)
    .argument('<file>', 'the backup')
    .addOption(dataFolder())
    .addOption(databaseUrl())
    .action(async (file, options) => (await import('./cli/backup.ts'))[name](file, options));
}

program
  .command('delete')
  .description('erase a room, such as one that a child has shared; safe while the server runs')
  .argument('<link>', "the room's link or code")
  .addOption(dataFolder())
  .addOption(databaseUrl())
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

// Output piped into `head` is cut short, and so is that to a terminal that has closed. Neither is a fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE' && error.code !== 'EIO') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof UserError) console.error(error.message);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : BAD_INPUT;
}
