import { html, type TemplateResult } from 'lit-html';
import { common } from '../../shared/text/en/common.ts';
import { storyText } from '../../shared/text/en/story.ts';
import { avatar } from '../art/avatars.ts';
import { icon } from '../art/icons.ts';
import { adoptIdentity, type Identity } from '../net/identities.ts';

export function continueButton(identity: Identity, go: () => void): TemplateResult {
  const resume = (): void => {
    adoptIdentity(identity);
    go();
  };
  return html`<button type="button" class="button continue" @click=${resume}>
    ${identity.avatar ? avatar(identity.avatar) : icon('eye')}
    <span>${identity.story ? storyText.resume(identity.story) : html`${common.continueAs(identity.name)} <small>${identity.className ?? identity.code}</small>`}</span>
  </button>`;
}
