import { html, type TemplateResult } from 'lit-html';
import type { SecretPicture } from '../../shared/register.ts';
import { PICTURE_NAMES } from '../../shared/text/en/sign-in.ts';

export function secretPicture(name: SecretPicture): TemplateResult {
  return html`<img class="secret" src="assets/art/secrets/${name}.svg" alt=${PICTURE_NAMES[name]} width="100" height="100">`;
}
