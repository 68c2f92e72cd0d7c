import { html, render, type TemplateResult } from 'lit-html';
import { common } from '../../shared/text/en/common.ts';

export function isDialogOpen(): boolean {
  return document.querySelector('dialog[open]') !== null;
}

/** Resolves to the value of the button that closed it, or '' after Escape. */
export function openDialog(title: string, body: TemplateResult, buttons: TemplateResult): Promise<string> {
  const dialog = document.createElement('dialog');
  dialog.className = 'card';
  dialog.setAttribute('aria-labelledby', 'dialog-title');
  render(
    html`<h2 id="dialog-title">${title}</h2>${body}<form method="dialog" class="buttons">${buttons}</form>`,
    dialog,
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener('close', () => {
      dialog.remove();
      resolve(dialog.returnValue);
    });
  });
}

export function tell(title: string, body: TemplateResult, button: string = common.close): void {
  void openDialog(title, body, html`<button class="button primary" autofocus>${button}</button>`);
}

/** The safe answer has the focus, so a stray Enter does no harm. */
export async function confirm(question: string, detail: string, yes: string): Promise<boolean> {
  const buttons = html`
    <button class="button primary" autofocus>${common.cancel}</button>
    <button class="button" value="yes">${yes}</button>`;
  return (await openDialog(question, html`<p>${detail}</p>`, buttons)) === 'yes';
}

/** Resolves to what was typed, or '' if the question was cancelled. */
export async function askFor(label: string, detail: string, { type = 'text', value = '' }): Promise<string> {
  let typed = value;
  const note = ({ target }: Event): void => {
    typed = (target as HTMLInputElement).value;
  };
  const controls = html`<input type=${type} aria-label=${label} autocomplete="off" autofocus .value=${value} @input=${note}>
    <button class="button primary" value="yes">${common.ok}</button>
    <button class="button">${common.dismiss}</button>`;
  return (await openDialog(label, html`<p>${detail}</p>`, controls)) === 'yes' ? typed : '';
}
