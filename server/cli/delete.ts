import { tidyCode } from '../../shared/letters.ts';
import { UserError } from '../user-error.ts';
import { explained, openStore, type StorageOptions, using } from './storage.ts';

export async function deleteRoom(link: string, options: StorageOptions): Promise<void> {
  const code = tidyCode(link);
  await using(openStore(options, 'reader'), async (store) => {
    if ((await store.versionOf(code)) === 0) throw new UserError(`No room has the code "${code}".`);
    await store.remove(code);
  }).catch((error: unknown) => {
    throw explained(`Cannot delete room ${code}`, error);
  });
  console.log(`Room ${code} is deleted.`);
}
