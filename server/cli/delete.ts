import { tidyCode } from '../../shared/letters.ts';
import { openSqlite } from '../store/sqlite.ts';
import { UserError } from '../user-error.ts';

export async function deleteRoom(link: string, options: { data: string }): Promise<void> {
  const code = tidyCode(/([^/]*)\/?$/.exec(link.replace(/[?#].*/, ''))?.[1] ?? '');
  const store = await openSqlite(options.data);
  try {
    if (!(await store.load(code))) throw new UserError(`No room has the code "${code}".`);
    await store.remove(code);
    console.log(`Room ${code} is deleted.`);
  } finally {
    await store.close();
  }
}
