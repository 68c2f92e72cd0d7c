/** A room is stored as one version counter and named parts of JSON text. */
export interface StoredRoom {
  version: number;
  parts: Map<string, string>;
}

export interface Commit {
  code: string;
  kind: string;
  /** The version that the change was worked out from: 0 for a new room. */
  from: number;
  at: number;
  /** Null deletes the part. */
  parts: Map<string, string | null>;
}

export interface Store {
  load(code: string): Promise<StoredRoom | undefined>;
  /** Zero if there is no such room. */
  versionOf(code: string): Promise<number>;
  /**
   * Resolves once the change is durable. `conflict` means the room was not at `from`, and nothing was written.
   * After a rejection the change may or may not be stored.
   */
  commit(commit: Commit): Promise<'stored' | 'conflict'>;
  /** Deleted rooms leave nothing readable behind. */
  remove(code: string): Promise<void>;
  /** Deletes the rooms of these kinds that have not changed since then, and counts them. */
  removeIdle(kinds: string[], since: number): Promise<number>;
  /** The bytes of all the rooms of this kind. */
  weigh(kind: string): Promise<number>;
  /** Rejects if the database does not answer. */
  ping(): Promise<void>;
  close(): Promise<void>;
}
