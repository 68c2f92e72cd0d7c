import '../common.ts';
import { html, type TemplateResult } from 'lit-html';
import { roomText } from '#text/lobby.ts';
import type { RoomPreview } from '../../shared/room.ts';
import { icon } from '../art/icons.ts';
import type { Identity } from '../net/identities.ts';
import { render } from '../ui/render.ts';

/** Without `isNextStep`, its button does not stand out. */
export function invitation(
  { code, joinUrl, reach }: RoomPreview,
  identity: Identity,
  isNextStep = true,
): TemplateResult {
  const site = siteOf(joinUrl);
  return html`<div class="invitation">
    <div class="by-code">
      <p>${roomText.codeHint(site)}</p>
      ${codeTiles(code)}
    </div>
    <figure>${qrCode(identity, joinUrl)}<figcaption>${roomText.scan}</figcaption></figure>
    ${linkToCopy(joinUrl, roomText.link, roomText.reach[reach], isNextStep)}
  </div>`;
}

/** The address to type, before the code. */
export function siteOf(joinUrl: string): string {
  return joinUrl.replace(/^https?:\/\/|\/r\/\w+$/g, '');
}

export function codeTiles(code: string): TemplateResult {
  return html`<p translate="no" class="room-code" role="img" aria-label="${roomText.code} ${[...code].join(' ')}">${[...code].map((letter) => html`<b>${letter}</b>`)}</p>`;
}

export function qrCode({ code, token }: Identity, joinUrl: string): TemplateResult {
  const src = `api/rooms/${code}/qr.svg?origin=${new URL(joinUrl).origin}`;
  // A picture's request has no token, so it is refused while someone at this address is guessing codes.
  const askWithToken = async ({ target }: Event): Promise<void> => {
    const reply = await fetch(src, { headers: { authorization: `Bearer ${token}` } }).catch(() => undefined);
    if (reply?.ok)
      (target as HTMLImageElement).src = `data:image/svg+xml,${encodeURIComponent(await reply.text())}`;
  };
  return html`<img class="qr" src=${src} @error=${askWithToken} alt=${roomText.qr} width="200" height="200">`;
}

export function linkToCopy(link: string, label: string, note: string, isNextStep = true): TemplateResult {
  return html`<div class="by-link">
    <input readonly aria-label=${label} .value=${link}>
    <button class="button ${isNextStep ? 'primary' : ''}" @click=${copyLink}>${icon('copy')}${roomText.copy}</button>
    <p class="fine">${note} <strong role="status"></strong></p>
  </div>`;
}

function copyLink({ currentTarget }: Event): void {
  const row = (currentTarget as HTMLElement).parentElement;
  row?.querySelector('input')?.select();
  // Plain http has no navigator.clipboard. This older way works everywhere.
  const copied = document.execCommand('copy');
  const status = row?.querySelector<HTMLElement>('[role=status]');
  if (status) render(copied ? roomText.copied : roomText.copyByHand, status);
}
