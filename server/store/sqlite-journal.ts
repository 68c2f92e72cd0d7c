import type { SqliteStatement } from 'kysely';
import type Database from 'libsql';
import { inTransaction, prepare } from './sqlite-file.ts';
import type { RowWriter } from './sqlite-rows.ts';
import type { Commit } from './store.ts';

/** What a busy room has been through since its rows were last written, as one commit. */
interface Backlog extends Commit {
  since: number;
  /** No earlier entry of the journal is needed for it. */
  firstEntry: number;
}

/** A commit with each part's length in place of its text, which then needs no escaping. */
type Heading = Omit<Commit, 'parts'> & { parts: [name: string, length: number | null][] };

const FILE_AFTER_MS = 10_000;
const FILE_EVERY_MS = 50;
/** Few enough to hold up no move for long. */
const ROOMS_AT_ONCE = 8;
/** Deleting writes zeros over the text, so it takes as long as writing it did. */
const TRIM_AT_ONCE = 64_000;

/**
 * Appending one row costs a fraction of rewriting three for each move. So a room's first commit goes to its
 * own rows, those of the next few seconds go to a journal table, and they are then filed in its rows together.
 * Only the one server on the folder may append. Any process may replay, since no commit is applied twice.
 */
export class Journal {
  readonly #file: Database.Database;
  readonly #writeRows: RowWriter;
  readonly #append: SqliteStatement;
  readonly #trim: SqliteStatement;
  /** Oldest first. */
  readonly #backlogs = new Map<string, Backlog>();
  /** The entries now in the table, oldest first, and the length of each. */
  readonly #entries = new Map<number, number>();
  readonly #timer: NodeJS.Timeout;
  #nextEntry = 1;

  constructor(file: Database.Database, writeRows: RowWriter) {
    this.#file = file;
    this.#writeRows = writeRows;
    this.#append = prepare(file, 'INSERT INTO journal (entry, headings, bodies) VALUES (?, ?, ?)');
    this.#trim = prepare(file, 'DELETE FROM journal WHERE entry <= ?');
    this.#timer = setInterval(() => this.#fileOldest(), FILE_EVERY_MS).unref();
  }

  write(commits: Commit[]): boolean[] {
    const entry = this.#nextEntry++;
    const first = commits.filter(({ code }) => !this.#backlogs.has(code));
    const later = commits.filter(({ code, from }) => this.#backlogs.get(code)?.to === from);
    const [headings, bodies] = pack(later);
    // The new entry takes over the pages of those that go, which then need no write of their own.
    const stored = this.#afterTrimming(this.#oldestNeeded(0), bodies.length, () => {
      if (later.length > 0) this.#append.run([entry, headings, bodies]);
      return this.#writeRows(first);
    });
    if (later.length > 0) this.#entries.set(entry, bodies.length);

    for (const { code, kind, to, at } of first) {
      if (stored.has(code))
        this.#backlogs.set(code, {
          code,
          kind,
          from: to,
          to,
          at,
          parts: new Map(),
          since: performance.now(),
          firstEntry: entry,
        });
    }
    for (const { code, to, at, parts } of later) {
      const backlog = this.#backlogs.get(code) as Backlog;
      backlog.to = to;
      backlog.at = at;
      for (const [name, body] of parts) backlog.parts.set(name, body);
      stored.add(code);
    }
    return commits.map(({ code }) => stored.has(code));
  }

  backlogOf(code: string): Commit | undefined {
    return this.#backlogs.get(code);
  }

  fileAll(): void {
    this.#fileAway(this.#backlogs.size, Number.POSITIVE_INFINITY);
  }

  close(): void {
    clearInterval(this.#timer);
    this.#tryToFile(this.#backlogs.size, Number.POSITIVE_INFINITY);
  }

  #fileOldest(): void {
    const due = performance.now() - FILE_AFTER_MS;
    let [count, withWork] = [0, 0];
    for (const { since, parts } of this.#backlogs.values()) {
      // The more rooms there are, the more go each time, so that filing never falls behind.
      if (since > due || withWork >= Math.max(ROOMS_AT_ONCE, this.#backlogs.size / 100)) break;
      count += 1;
      withWork += Number(parts.size > 0);
    }
    const [oldestEntry = Number.POSITIVE_INFINITY] = this.#entries.keys();
    if (count > 0 || oldestEntry < this.#oldestNeeded(0)) this.#tryToFile(count, TRIM_AT_ONCE);
  }

  #tryToFile(count: number, trimLength: number): void {
    try {
      this.#fileAway(count, trimLength);
    } catch {
      // The journal still has it all, for the next try or the next start.
    }
  }

  #fileAway(count: number, trimLength: number): void {
    const backlogs = this.#backlogs.values();
    const oldest = Array.from({ length: count }, () => backlogs.next().value as Backlog);
    this.#afterTrimming(this.#oldestNeeded(count), trimLength, () =>
      this.#writeRows(oldest.filter(({ from, to }) => to > from)),
    );
    for (const { code } of oldest) this.#backlogs.delete(code);
  }

  /** The first entry that is needed once this many backlogs have been filed. */
  #oldestNeeded(filed: number): number {
    for (const { firstEntry } of this.#backlogs.values()) if (filed-- === 0) return firstEntry;
    return this.#nextEntry;
  }

  /** One transaction, which first deletes about `length` characters of the entries before `needed`. */
  #afterTrimming<Result>(needed: number, length: number, work: () => Result): Result {
    const spent: number[] = [];
    for (const [entry, size] of this.#entries) {
      if (entry >= needed || length <= 0) break;
      spent.push(entry);
      length -= size;
    }
    const result = inTransaction(this.#file, () => {
      if (spent.length > 0) this.#trim.run(spent.slice(-1));
      return work();
    });
    for (const entry of spent) this.#entries.delete(entry);
    return result;
  }
}

/** Brings every room's rows up to date, after a crash or beside a running server. */
export function replayJournal(file: Database.Database, writeRows: RowWriter): void {
  inTransaction(file, () => {
    file.exec(
      'CREATE TABLE IF NOT EXISTS journal (entry INTEGER PRIMARY KEY, headings TEXT NOT NULL, bodies TEXT NOT NULL)',
    );
    const entries = prepare(file, 'SELECT headings, bodies FROM journal ORDER BY entry').all([]);
    for (const { headings, bodies } of entries as Record<'headings' | 'bodies', string>[])
      writeRows(unpack(headings, bodies));
    file.exec('DELETE FROM journal');
  });
}

function pack(commits: Commit[]): [headings: string, bodies: string] {
  let bodies = '';
  const headings = commits.map(({ code, kind, from, to, at, parts }) => {
    const heading: Heading = { code, kind, from, to, at, parts: [] };
    for (const [name, body] of parts) {
      heading.parts.push([name, body === null ? null : body.length]);
      bodies += body ?? '';
    }
    return heading;
  });
  return [JSON.stringify(headings), bodies];
}

function unpack(headings: string, bodies: string): Commit[] {
  let end = 0;
  const next = (length: number): string => {
    end += length;
    return bodies.slice(end - length, end);
  };
  return (JSON.parse(headings) as Heading[]).map((heading) => ({
    ...heading,
    parts: new Map(heading.parts.map(([name, length]) => [name, length === null ? null : next(length)])),
  }));
}
