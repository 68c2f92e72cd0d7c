import { tidyCode } from '../../shared/letters.ts';
import { UserError } from '../user-error.ts';
import { openStore, type StorageOptions, using } from './storage.ts';

export async function deleteRoom(link: string, options: StorageOptions): Promise<void> {
  const code = tidyCode(/([^/]*)\/?$/.exec(link.replace(/[?#].*/, ''))?.[1] ?? '');
  await using(openStore(options, 'reader'), async (store) => {
    if ((await store.versionOf(code)) === 0) throw new UserError(`No room has the code "${code}".`);
    await store.remove(code);
  });
  console.log(`Room ${code} is deleted.`);
}
