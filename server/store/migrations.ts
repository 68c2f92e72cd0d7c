import { type Kysely, type Migration, Migrator } from 'kysely';

export interface Schema {
  rooms: { code: string; kind: string; version: number; changed_at: number };
  /** `version` is the room's version when the part was last written. */
  room_parts: { code: string; name: string; version: number; body: string };
}

/** Add to the end. Never edit one that has been released. */
const MIGRATIONS: Record<string, Migration> = {
  '001-rooms': {
    async up(db: Kysely<unknown>): Promise<void> {
      await db.schema
        .createTable('rooms')
        .addColumn('code', 'text', (column) => column.primaryKey())
        .addColumn('kind', 'text', (column) => column.notNull())
        .addColumn('version', 'integer', (column) => column.notNull())
        .addColumn('changed_at', 'bigint', (column) => column.notNull())
        .execute();
      await db.schema
        .createTable('room_parts')
        .addColumn('code', 'text', (column) => column.notNull().references('rooms.code').onDelete('cascade'))
        .addColumn('name', 'text', (column) => column.notNull())
        .addColumn('version', 'integer', (column) => column.notNull())
        .addColumn('body', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('room_parts_key', ['code', 'name'])
        .execute();
    },
  },
  // The tables are as they were. This is here so that a version which cannot read the parts refuses to start.
  '002-format-2': { up: async (): Promise<void> => {} },
};

export async function migrate(db: Kysely<Schema>): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });
  const { error } = await migrator.migrateToLatest();
  // Kysely's words for a database that has run a migration which this list lacks.
  if (error instanceof Error && /previously executed migration .* is missing/.test(error.message)) {
    throw new Error('it was written by a newer version of Quote Quest');
  }
  if (error) throw error;
}
