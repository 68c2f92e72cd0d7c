import { AWAY_AFTER_MS } from '../../shared/limits.ts';
import type { Presence } from '../../shared/table.ts';
import type { Clock } from '../clock.ts';

interface Entry {
  /** On this node. */
  connections: number;
  presence: Presence;
  hasConnected: boolean;
  /** Cancels the timer after which an offline token counts as away. */
  cancel?: () => void;
}

export interface PresenceList {
  online: string[];
  away: string[];
}

/** Which tokens are connected to one room. It is kept apart from the room's state, and is never stored. */
export class PresenceTracker {
  readonly #clock: Clock;
  readonly #elsewhere: (tokenHash: string) => Presence;
  readonly #onChange: (tokenHashes: string[]) => void;
  readonly #entries = new Map<string, Entry>();

  /** `elsewhere` gives what other nodes say of a token. */
  constructor(
    clock: Clock,
    elsewhere: (tokenHash: string) => Presence,
    onChange: (tokenHashes: string[]) => void,
  ) {
    this.#clock = clock;
    this.#elsewhere = elsewhere;
    this.#onChange = onChange;
  }

  of(tokenHash: string): Presence {
    return this.#entries.get(tokenHash)?.presence ?? this.#elsewhere(tokenHash);
  }

  hasConnected(tokenHash: string): boolean {
    return this.#entries.get(tokenHash)?.hasConnected ?? this.#elsewhere(tokenHash) === 'online';
  }

  connectionsOf(tokenHash: string): number {
    return this.#entries.get(tokenHash)?.connections ?? 0;
  }

  /** What this node has to tell the others. */
  get list(): PresenceList {
    const those = (test: (entry: Entry) => boolean): string[] =>
      [...this.#entries].flatMap(([tokenHash, entry]) => (test(entry) ? [tokenHash] : []));
    return {
      online: those(({ connections }) => connections > 0),
      away: those(({ presence }) => presence === 'away'),
    };
  }

  /** Starts the wait for any of these that is not connected, as after a restart or just after joining. */
  expectOnly(tokenHashes: ReadonlySet<string>): void {
    for (const [tokenHash, entry] of this.#entries) {
      if (entry.connections > 0 || tokenHashes.has(tokenHash)) continue;
      entry.cancel?.();
      this.#entries.delete(tokenHash);
    }
    for (const tokenHash of tokenHashes) if (!this.#entries.has(tokenHash)) this.#settle(tokenHash, 0);
  }

  count(tokenHash: string, change: 1 | -1): void {
    if (this.#settle(tokenHash, change)) this.#onChange([tokenHash]);
  }

  /** For when another node's news has come. */
  reconsider(): void {
    const changed = [...this.#entries.keys()].filter((tokenHash) => this.#settle(tokenHash, 0));
    if (changed.length > 0) this.#onChange(changed);
  }

  close(): void {
    for (const { cancel } of this.#entries.values()) cancel?.();
  }

  /** True if the token's presence has changed. */
  #settle(tokenHash: string, change: number): boolean {
    const entry: Entry = this.#entries.get(tokenHash) ?? {
      connections: 0,
      presence: 'offline',
      hasConnected: false,
      cancel: undefined,
    };
    this.#entries.set(tokenHash, entry);
    entry.connections += change;
    const before = entry.presence;
    const elsewhere = this.#elsewhere(tokenHash);
    if (entry.connections > 0 || elsewhere === 'online') entry.presence = 'online';
    // A node that has only just opened the room takes another's word for who is long gone.
    else if (before === 'away' || (elsewhere === 'away' && !entry.hasConnected)) entry.presence = 'away';
    else entry.presence = 'offline';
    entry.hasConnected ||= entry.presence === 'online';

    if (entry.presence === 'offline') {
      entry.cancel ??= this.#clock.after(AWAY_AFTER_MS, () => {
        entry.presence = 'away';
        entry.cancel = undefined;
        this.#onChange([tokenHash]);
      });
    } else {
      entry.cancel?.();
      entry.cancel = undefined;
    }
    return entry.presence !== before;
  }
}
