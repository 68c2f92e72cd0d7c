import { html, nothing, render, type TemplateResult } from 'lit-html';
import type { RoomPreview } from '../../shared/room.ts';
import { roomText } from '../../shared/text/lobby.ts';
import { icon } from '../art/icons.ts';
import { tell } from '../ui/dialog.ts';
import { type Content, tool } from '../ui/parts.ts';
import type { Session } from './session.ts';

export function invitation({ code, joinUrl, reach }: RoomPreview): TemplateResult {
  const site = joinUrl.replace(/^https?:\/\/|\/r\/\w+$/g, '');
  return html`<div class="invitation">
    <div class="by-code">
      <p>${roomText.codeHint(site)}</p>
      <p class="room-code" role="img" aria-label="${roomText.code} ${[...code].join(' ')}">${[...code].map((letter) => html`<b>${letter}</b>`)}</p>
    </div>
    <figure>
      <img src="api/rooms/${code}/qr.svg" alt=${roomText.qr} width="200" height="200">
      <figcaption>${roomText.scan}</figcaption>
    </figure>
    <div class="by-link">
      <input readonly aria-label=${roomText.link} .value=${joinUrl}>
      <button class="button primary" @click=${copyLink}>${icon('copy')}${roomText.copy}</button>
      <p class="fine">${roomText.reach[reach]} <strong role="status"></strong></p>
    </div>
  </div>`;
}

export function inviteTool({ invitation: preview }: Session): Content {
  if (!preview) return nothing;
  return tool('send', `${roomText.invite}: ${preview.code}`, () =>
    tell(roomText.invite, invitation(preview)),
  );
}

function copyLink({ currentTarget }: Event): void {
  const row = (currentTarget as HTMLElement).parentElement;
  row?.querySelector('input')?.select();
  // Plain http has no navigator.clipboard. This older way works everywhere.
  const copied = document.execCommand('copy');
  const status = row?.querySelector<HTMLElement>('[role=status]');
  if (status) render(copied ? roomText.copied : roomText.copyByHand, status);
}
