import { html, nothing, type TemplateResult } from 'lit-html';
import { unsavedText } from '#text/browser.ts';
import { classText } from '#text/class.ts';
import { keyText } from '#text/register.ts';
import { LIMITS } from '../../shared/limits.ts';
import { isRefusal } from '../../shared/refusal.ts';
import { icon } from '../art/icons.ts';
import { download, saveAs } from '../net/download.ts';
import { linkToCopy } from '../room/invitation.ts';
import { askFor, tell } from '../ui/dialog.ts';
import { redraw } from '../ui/page.ts';
import { action, type Content, problemLine } from '../ui/parts.ts';
import { canStore } from '../ui/storage.ts';
import { ask } from './ask.ts';
import type { ClassRoom, Desk } from './desk.ts';
import { askForCopy } from './new-class.ts';
import { qrPicture } from './parts.ts';

/** From the join link, which holds an address that other devices can reach. */
function linkFor({ session: { identity, invitation } }: Desk, token: string): string {
  return new URL(`../class/${identity.code}#${token}`, invitation?.joinUrl ?? location.href).href;
}

export function keyPage(desk: Desk, { code, class: { settings } }: ClassRoom): TemplateResult {
  const link = linkFor(desk, desk.session.identity.token);
  const heading = keyText.heading(settings.name);
  const keep = (how: () => void) => (): void => {
    desk.keyToKeep.set(false);
    redraw();
    how();
  };
  const save = (): void =>
    saveAs(keyText.fileName(code), new Blob([[heading, link, keyText.howTo, ''].join('\r\n\r\n')]));
  const isKept = !desk.keyToKeep.get();
  const main = isKept ? '' : 'primary';
  return html`<main class="centred">
    <section class="card class-key">
      <h1>${icon('key')}${heading}</h1>
      <p>${keyText.why}</p>
      ${canStore() ? nothing : problemLine(unsavedText.thisKey)}
      ${qrPicture(link, keyText.qr)}
      <p translate="no" class="key-link" role="group" aria-label=${keyText.key}>${link}</p>
      <p class="fine">${keyText.howTo}</p>
      <div class="buttons">
        <button class="button ${main}" data-next-step @click=${keep(save)}>${icon('download')}${keyText.save}</button>
        <button class="button ${main}" @click=${keep(() => print())}>${icon('list')}${keyText.print}</button>
        <button class="button ${isKept ? 'primary' : ''}" @click=${() => desk.open(undefined)}>${isKept ? keyText.done : keyText.later}</button>
      </div>
    </section>
  </main>`;
}

export function keyReminder(desk: Desk, room: ClassRoom): Content {
  if (!desk.isOwner || !desk.keyToKeep.get()) return nothing;
  async function keep(): Promise<void> {
    if (room.class.settings.name === classText.defaultName)
      await askFor(keyText.newClass, keyText.newClassHint, {
        most: LIMITS.nameLength,
        submit: async (name) => name.trim() && desk.session.host({ type: 'settings', settings: { name } }),
      });
    desk.open({ name: 'key' });
  }
  return html`<p class="key-reminder not-printed">${keyText.reminder}${action('key', keyText.keep, keep)}</p>`;
}

/** What only the class's own teacher can do with it. */
export function keeping(desk: Desk, { dashboard }: ClassRoom): Content {
  async function showLink(): Promise<void> {
    const reply = await ask<{ token: string }>(desk.session, 'substitute', { body: {} });
    if (!isRefusal(reply))
      tell(keyText.link, linkToCopy(linkFor(desk, reply.token), keyText.link, keyText.substituteHint));
  }
  async function withdraw(): Promise<void> {
    if (!isRefusal(await ask(desk.session, 'substitute', { method: 'DELETE' })))
      desk.announce(keyText.withdrawn);
  }
  return html`<h2>${keyText.section}</h2><p>${keyText.sectionHint}</p>
    ${action('key', keyText.show, () => desk.open({ name: 'key' }))}
    <h2>${keyText.substitute}</h2><p>${keyText.substituteHint}</p>
    <div class="row">
      ${action('send', dashboard.substitute ? keyText.showLink : keyText.invite, showLink)}
      ${dashboard.substitute ? action('cross', keyText.withdraw, withdraw) : nothing}
    </div>
    <h2>${keyText.moving}</h2><p>${keyText.movingHint}</p>
    <div class="row">
      ${action('download', keyText.download, () => download(desk.session, 'export'))}
      ${action('copy', keyText.copy, () => askForCopy(desk.session.identity))}
    </div>`;
}
