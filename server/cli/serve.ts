import { closeSync, existsSync } from 'node:fs';
import { isIPv6 } from 'node:net';
import { resolve } from 'node:path';
import { isatty } from 'node:tty';
import { setFlagsFromString } from 'node:v8';
import { type Logger, pino } from 'pino';
import pretty from 'pino-pretty';
import type { SayingLanguage } from '../../shared/languages.ts';
import { commandText, readyText } from '../../shared/text/untranslated/cli.ts';
import { buildApp } from '../app.ts';
import { systemClock } from '../clock.ts';
import { allBuiltInQuotations, builtInTalks, loadVocabulary } from '../content/built-in/quotations.ts';
import { builtInStories } from '../content/built-in/stories.ts';
import { loadQuoteList } from '../content/list-file.ts';
import { secureRandom } from '../random.ts';
import { bundleClient } from '../web/bundle.ts';
import type { Launcher } from '../web/launcher-api.ts';
import { assumptionsAbout } from './assumptions.ts';
import { isEveryInterface, lanAddress, lanAddresses, listen } from './network.ts';
import { openStore, placeOf, type StorageOptions } from './storage.ts';

export interface ServeOptions extends StorageOptions {
  port?: number;
  host: string;
  trustProxy?: string;
  frameAncestors?: string[];
  metricsPort?: number;
  metricsHost: string;
  publicUrl?: URL;
  quotes?: string;
  quotesLanguage?: SayingLanguage;
  teacherPassword?: string;
  keepGames: number;
  keepClasses: number;
  shareRooms?: boolean;
  roomMegabytes: number;
  databaseMegabytes: number;
  rateLimit: boolean;
  logLevel: string;
}

const DEFAULT_LIST = 'quotes.txt';
/** Nobody is playing yet, and a slow machine must still start. */
const LIST_SECONDS = 60;
/**
 * A full collection slows every room. Left to itself, V8 starts one whenever a busy heap has grown by a third,
 * and hurries it along on the main thread. `npm start` also gives it no more threads than there are spare cores.
 */
const GENTLE_COLLECTIONS = ['--heap-growing-percent=200', '--no-incremental-marking-task'];

/** Resolves to its address on this computer. `launcher` is called once the data folder is this server's. */
export async function serve(options: ServeOptions, launcher?: () => Omit<Launcher, 'stop'>): Promise<string> {
  for (const flag of GENTLE_COLLECTIONS) setFlagsFromString(flag);
  const { host, publicUrl } = options;
  const log = createLog(options.logLevel);
  const listFile = options.quotes ?? (existsSync(DEFAULT_LIST) ? DEFAULT_LIST : undefined);
  const { quotes, skipped, table } = await loadQuoteList(listFile, LIST_SECONDS, options.quotesLanguage);
  for (const assumption of assumptionsAbout(table)) log.warn(assumption);
  for (const { line, reason } of skipped) log.warn(commandText.skipped(line, reason, listFile));

  const store = await openStore(options, 'server', log);
  const metrics =
    options.metricsPort === undefined ? undefined : (await import('../web/metrics.ts')).createMetrics();
  const app = await buildApp({
    store,
    clock: systemClock,
    random: secureRandom,
    content: {
      talks: builtInTalks(),
      quotations: quotes,
      builtIn: allBuiltInQuotations(),
      stories: builtInStories(),
      vocabulary: loadVocabulary(),
    },
    assets: await bundleClient(),
    keepDays: { games: options.keepGames, classes: options.keepClasses },
    sharing: options.shareRooms ?? !publicUrl,
    megabytes: { makers: options.roomMegabytes, database: options.databaseMegabytes },
    meter: metrics?.meter,
    launcher: launcher && { ...launcher(), stop: finish },
    site: {
      publicUrl,
      trustProxy: options.trustProxy,
      teacherPassword: options.teacherPassword,
      lanAddress: () => lanAddress(host),
      addresses: () => lanAddresses(host),
      frameAncestors: options.frameAncestors,
    },
    log,
    rateLimit: options.rateLimit,
  });
  async function stop(): Promise<void> {
    await metrics?.server.close();
    await app.close();
    await store.close();
  }
  let stopping = false;
  async function finish(): Promise<void> {
    // Ctrl-C under npm arrives twice: from the terminal, and passed on by npm.
    if (stopping) return;
    stopping = true;
    await stop().then(
      () => log.info('Quote Quest has stopped. Every game is saved.'),
      ({ message }: Error) => {
        process.exitCode = 1;
        log.error(`Quote Quest has stopped. ${message}.`);
      },
    );
  }
  let port: number;
  let metricsPort: number | undefined;
  try {
    port = await listen(app, host, options.port);
    metricsPort =
      metrics && (await listen(metrics.server, options.metricsHost, options.metricsPort, '--metrics-'));
  } catch (error) {
    await stop();
    throw error;
  }

  // Node aborts on leaving if it cannot reset a terminal, as it cannot one that has closed.
  const terminals = [0, 1, 2].filter(isatty);
  process.once('SIGHUP', () => process.once('exit', () => terminals.map((fd) => closeSync(fd))));

  // Closing the terminal sends SIGHUP, on Windows too.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK']) process.on(signal, finish);

  const address = (name: string, at = port): string => `http://${isIPv6(name) ? `[${name}]` : name}:${at}`;
  const lan = lanAddress(host);
  const ready = readyText({
    here: address(isEveryInterface(host) ? 'localhost' : host),
    network: lan && address(lan),
    publicUrl: publicUrl?.href,
    quotations: quotes.length,
    listFile: listFile && resolve(listFile),
    metrics: metricsPort ? `${address(options.metricsHost, metricsPort)}/metrics` : undefined,
    place: placeOf(options),
  });
  console.log(ready);
  // Not localhost, which may be another program's on ::1.
  return address(isEveryInterface(host) ? '127.0.0.1' : host);
}

/** Through `process.stdout`, which is the one place that allows for a terminal that has closed. */
function createLog(level: string): Logger {
  return process.stdout.isTTY
    ? pino({ level }, pretty({ ignore: 'pid,hostname', destination: process.stdout }))
    : pino({ level });
}
