import { html, nothing, render, type TemplateResult } from 'lit-html';
import type { ClassView } from '../../shared/class.ts';
import { classText } from '../../shared/text/en/class.ts';
import { avatar } from '../art/avatars.ts';
import { picture } from '../ui/parts.ts';
import { hush } from '../ui/speech.ts';

export function classLobby({ me, settings, round }: ClassView): TemplateResult {
  const sitsOut = round?.game === 'remember' && me?.totals.quotations === 0;
  return html`<section class="card join seat-1">
    <p>${settings.name}</p>
    <div class="profile"><div class="portrait">${avatar(me?.avatar ?? 'owl')}</div></div>
    <h1>${classText.youAreIn(me?.name ?? '')}</h1>
    ${sitsOut ? html`<p>${classText.nothingToRemember}</p>` : nothing}
    <p class="stand-by">${sitsOut ? classText.waitForRound : classText.waitForTeacher}</p>
  </section>`;
}

let curtain: HTMLDialogElement | undefined;

/** A modal dialog, so that whatever the child was in the middle of is still there afterwards. */
export function showPause(paused: boolean): void {
  if (!paused) {
    const open = curtain;
    curtain = undefined;
    open?.close();
    open?.remove();
    return;
  }
  if (curtain) return;
  hush();
  const dialog = Object.assign(document.createElement('dialog'), {
    className: 'card trouble curtain',
    ariaLabel: classText.paused,
  });
  render(html`${picture('host')}<h2>${classText.paused}</h2><p>${classText.eyesUp}</p>`, dialog);
  // Escape closes any dialog, and this one has to come straight back.
  dialog.addEventListener('close', () => curtain === dialog && dialog.showModal());
  // Anything after the page is swept away when another page is drawn, as it is just after a reload.
  document.body.prepend(dialog);
  curtain = dialog;
  dialog.showModal();
}
