import { html, type TemplateResult } from 'lit-html';
import { icon } from '../art/icons.ts';

// For the pages that load apart from a child's: the teacher's, the room maker, and a class's show and talk.

export function loadStyles(name: 'teacher' | 'maker' | 'stage' | 'writing'): Promise<unknown> {
  const href = `assets/styles/${name}.css`;
  if (document.querySelector<HTMLLinkElement>(`link[href="${href}"]`)?.sheet) return Promise.resolve();
  const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href });
  document.head.append(link);
  return new Promise((resolve) => Object.assign(link, { onload: resolve, onerror: resolve }));
}

/** Takes it out of the address bar, which others may be able to see. */
export function tokenInLink(): string {
  const token = /[\w-]+/.exec(location.hash)?.[0] ?? '';
  history.replaceState(history.state, '', location.pathname);
  return token;
}

export function fileButton(
  label: string,
  take: (file: File) => Promise<unknown>,
  size = 'small',
): TemplateResult {
  const choose = async ({ target }: Event): Promise<void> => {
    const input = target as HTMLInputElement;
    if (input.files?.[0]) await take(input.files[0]);
    // So that the same file can be chosen again after it has been mended.
    input.value = '';
  };
  return html`<label class="button ${size}">${icon('upload')}<span>${label}</span><input class="unseen" type="file" @change=${choose}></label>`;
}
