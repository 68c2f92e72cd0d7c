import { classText } from '#text/class.ts';
import { quoteLanguage } from '../language/sayings.ts';
import '../common.ts';
import { html } from 'lit-html';
import { common } from '#text/common.ts';
import { homeText } from '#text/home.ts';
import { keyText } from '#text/register.ts';
import { tidyCode } from '../../shared/letters.ts';
import { LIMITS } from '../../shared/limits.ts';
import { pageRefusals } from '../../shared/page-refusals.ts';
import type { CreatedRoom } from '../../shared/protocol.ts';
import { isRefusal, type Refusal } from '../../shared/refusal.ts';
import { createRoom, request } from '../net/api.ts';
import { type Identity, taughtClasses } from '../net/identities.ts';
import { askFor, tell } from '../ui/dialog.ts';
import { fileButton } from '../ui/extras.ts';

// The ways that a teacher comes by a class: a new one, one like another, or her own by its key or its file.

/** A first class opens at once, and can be named later. A second needs a name to tell it from the first. */
export async function hostClass(): Promise<void> {
  if (taughtClasses.get().length > 0) return void (await askForNewClass());
  const refusal = await newClass('');
  if (refusal?.reason === 'wrongPassword') return;
  if (refusal) return tell(common.oops, html`<p>${refusal.message}</p>`);
  // The page stays for a moment after it is told to go, and a second click then would make a second class.
  await new Promise((resolve) => addEventListener('pageshow', resolve, { once: true }));
}

export function askForNewClass(): Promise<string> {
  return askFor(keyText.newClass, keyText.newClassHint, { most: LIMITS.nameLength, submit: newClass });
}

export async function askForOwnClass(): Promise<void> {
  await askFor(keyText.open, keyText.openHint, {
    submit: openByKey,
    more: fileButton(keyText.file, openFile),
  });
}

function newClass(name: string): Promise<Refusal | undefined> {
  return make((password) =>
    createRoom({
      kind: 'class',
      name: name.trim() || classText.defaultName,
      password,
      quoteLanguage: quoteLanguage(),
    }),
  );
}

export function askForCopy({ code, token }: Identity): Promise<unknown> {
  return askFor(keyText.newClass, keyText.copyHint, {
    most: LIMITS.nameLength,
    submit: (name) => make((password) => request(`rooms/${code}/copy`, { token, body: { name, password } })),
  });
}

/** Only the code and the token are used, since the address in it may be last week's. */
async function openByKey(key: string): Promise<Refusal | undefined> {
  const [, link, token] = /(\S+)#([\w-]+)/.exec(key) ?? [];
  if (!link) return { ...pageRefusals.noSuchPage, message: keyText.notAKey };
  location.assign(new URL(`class/${tidyCode(link)}#${token}`, document.baseURI));
  return undefined;
}

export async function openFile(file: File): Promise<void> {
  const refusal =
    file.size > LIMITS.classFileBytes
      ? pageRefusals.classFileIsLarge
      : await make((password) => request('rooms/import', { body: file, password }));
  if (refusal) tell(common.oops, html`<p>${refusal.message}</p>`);
}

/** Asks for the teacher's password if the server wants one, and goes to the new class. */
async function make(
  attempt: (password?: string) => Promise<CreatedRoom | Refusal>,
): Promise<Refusal | undefined> {
  async function open(password?: string): Promise<Refusal | undefined> {
    const created = await attempt(password);
    if (isRefusal(created)) return created;
    // The token rides in the fragment, which is never sent, so this works even where storage is blocked.
    location.assign(new URL(`class/${created.code}?new#${created.hostToken}`, document.baseURI));
    return undefined;
  }

  let refusal = await open();
  if (refusal?.reason !== 'wrongPassword') return refusal;
  await askFor(homeText.password, refusal.message, {
    type: 'password',
    async submit(password) {
      refusal = await open(password);
      return refusal?.reason === 'wrongPassword' ? { ...refusal, message: homeText.wrongPassword } : refusal;
    },
  });
  return refusal;
}
