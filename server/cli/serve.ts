import { existsSync } from 'node:fs';
import { isIPv6 } from 'node:net';
import { resolve } from 'node:path';
import { type Logger, pino } from 'pino';
import pretty from 'pino-pretty';
import { buildApp } from '../app.ts';
import { systemClock } from '../clock.ts';
import { builtInQuotations, loadVocabulary } from '../content/built-in.ts';
import { builtInStories } from '../content/built-in-stories.ts';
import { loadQuoteList } from '../content/quote-list.ts';
import { secureRandom } from '../random.ts';
import { openSqlite } from '../store/sqlite.ts';
import { UserError } from '../user-error.ts';
import { bundleClient } from '../web/bundle.ts';
import { isEveryInterface, lanAddress, listen } from './network.ts';

export interface ServeOptions {
  port?: number;
  host: string;
  data: string;
  publicUrl?: URL;
  quotes?: string;
  teacherPassword?: string;
  keepGames: number;
  keepClasses: number;
  shareRooms?: boolean;
  roomMegabytes: number;
  rateLimit: boolean;
  logLevel: string;
}

const DEFAULT_LIST = 'quotes.txt';

export async function serve(options: ServeOptions): Promise<void> {
  const { host, publicUrl } = options;
  const log = createLog(options.logLevel);
  const listFile = options.quotes ?? (existsSync(DEFAULT_LIST) ? DEFAULT_LIST : undefined);
  const { quotes, skipped } = await loadQuoteList(listFile);
  for (const { line, reason } of skipped) log.warn(`Skipped line ${line} of ${listFile}: ${reason}.`);

  const folder = resolve(options.data);
  const store = await openSqlite(folder).catch((error: Error) => {
    throw new UserError(`Cannot keep games in ${folder}: ${error.message}.`);
  });
  const app = await buildApp({
    store,
    clock: systemClock,
    random: secureRandom,
    content: {
      quotations: quotes,
      builtIn: builtInQuotations(),
      stories: builtInStories(),
      vocabulary: loadVocabulary(),
    },
    assets: await bundleClient(),
    keepDays: { games: options.keepGames, classes: options.keepClasses },
    makers: { sharing: options.shareRooms ?? !publicUrl, megabytes: options.roomMegabytes },
    site: { publicUrl, teacherPassword: options.teacherPassword, lanAddress: () => lanAddress(host) },
    log,
    rateLimit: options.rateLimit,
  });
  const port = await listen(app, host, options.port);

  let stopping = false;
  for (const signal of ['SIGINT', 'SIGTERM']) {
    // Ctrl-C under npm arrives twice: from the terminal, and passed on by npm.
    process.on(signal, async () => {
      if (stopping) return;
      stopping = true;
      await app.close();
      await store.close();
      log.info('Quote Quest has stopped. Every game is saved.');
    });
  }

  const address = (name: string): string => `http://${isIPv6(name) ? `[${name}]` : name}:${port}`;
  const lan = lanAddress(host);
  const facts = [
    ['On this computer', address(isEveryInterface(host) ? 'localhost' : host)],
    ['On this network', lan && address(lan)],
    ['Public address', publicUrl?.href],
    ['Quotations', `${quotes.length} ${listFile ? `from ${resolve(listFile)}` : 'built in'}`],
    ['Games are kept in', folder],
  ].flatMap(([label, value]) => (value ? [`  ${`${label}:`.padEnd(20)}${value}`] : []));
  console.log(['', 'Quote Quest is ready. Press Ctrl-C to stop it.', '', ...facts, ''].join('\n'));
}

function createLog(level: string): Logger {
  return process.stdout.isTTY
    ? pino({ level }, pretty({ ignore: 'pid,hostname', sync: true }))
    : pino({ level });
}
