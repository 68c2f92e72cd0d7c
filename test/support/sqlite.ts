import { join } from 'node:path';
import { DATABASE_FILE } from '../../server/store/sqlite.ts';
import { loadDriver } from '../../server/store/sqlite-drivers.ts';
import { SqliteFile } from '../../server/store/sqlite-file.ts';

/** Runs SQL on the database in a data folder, past the store. */
export async function rawQuery(folder, text, ...values) {
  const file = new SqliteFile(join(folder, DATABASE_FILE));
  try {
    const statement = file.prepare(text);
    return statement.reader ? statement.all(values) : statement.run(values);
  } finally {
    await file.close();
  }
}

/** On libsql, closing collects all garbage, which takes longer than most tests. Only Windows needs that to delete a folder. */
export async function withoutCollecting(work: () => Promise<void>): Promise<void> {
  const driver = loadDriver();
  const { release } = driver;
  if (process.platform !== 'win32') driver.release = undefined;
  await work().finally(() => Object.assign(driver, { release }));
}
