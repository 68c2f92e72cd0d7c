import { nanoid } from 'nanoid';
import { tidyCode } from '../../shared/letters.ts';
import { commandText } from '../../shared/text/untranslated/cli.ts';
import { CLASS, classesIn, rosterOf } from '../live/class-list.ts';
import { PART } from '../live/codec/parts.ts';
import { withOnlyKey } from '../rooms/class/keys.ts';
import type { Store } from '../store/store.ts';
import { UserError } from '../user-error.ts';
import { basePath } from '../web/links.ts';
import { explained, openStore, placeOf, type StorageOptions, using } from './storage.ts';

export async function listClasses(options: StorageOptions): Promise<void> {
  const classes = await using(openStore(options, 'reader'), classesIn).catch((error: unknown) => {
    throw explained(commandText.cannotOpen(placeOf(options), true), error);
  });
  const lines = classes.map(({ code, name, children, changedAt }) =>
    commandText.classLine(code, name, children, new Date(changedAt)),
  );
  console.log(lines.length > 0 ? lines.join('\n') : commandText.noClasses(placeOf(options)));
}

export async function recoverClass(
  link: string,
  options: StorageOptions & { port?: number; publicUrl?: URL },
): Promise<void> {
  const [code, token] = [tidyCode(link), nanoid()];
  const name = await using(openStore(options, 'reader'), (store) => replaceKey(store, code, token)).catch(
    (error: unknown) => {
      throw explained(commandText.cannotRecover(code), error);
    },
  );
  const site = options.publicUrl ?? `http://localhost:${options.port || 3000}`;
  console.log(commandText.recovered(name, new URL(`${basePath(options)}class/${code}#${token}`, site).href));
}

/** Not by the write path, which would upgrade the room's format under a server of an older version. */
async function replaceKey(store: Store, code: string, token: string): Promise<string> {
  const stored = await store.load(code);
  if (stored?.kind !== CLASS) throw new UserError(commandText.noClass(code));
  const { format, value: room } = rosterOf(stored);
  const body = JSON.stringify({ format, value: withOnlyKey(room, token) });
  const { kind, version } = stored;
  const outcome = await store.commit({
    code,
    kind,
    from: version,
    to: version + 1,
    at: Date.now(),
    parts: new Map([[PART.room, body]]),
  });
  return outcome === 'stored' ? room.class.settings.name : replaceKey(store, code, token);
}
