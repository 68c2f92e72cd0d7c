import { html, nothing, type TemplateResult } from 'lit-html';
import { nanoid } from 'nanoid';
import { isRefusal } from '../../shared/refusal.ts';
import type { RoomPreview } from '../../shared/room.ts';
import { common } from '../../shared/text/common.ts';
import { joinText } from '../../shared/text/lobby.ts';
import { refusals } from '../../shared/text/refusals.ts';
import { icon } from '../art/icons.ts';
import { joinRoom } from '../net/api.ts';
import { adoptIdentity, type Identity } from '../net/identities.ts';
import { redraw, showPage } from '../ui/page.ts';
import { problemLine, topBar } from '../ui/parts.ts';
import { saved } from '../ui/storage.ts';
import { continueButton } from './continue.ts';
import { type Draft, freshDraft, profilePicker } from './profile.ts';

// Kept by the tab and not the browser: the next child at a shared computer starts afresh.
const lastDraft = saved<Draft | null>('sessionStorage', 'profile', null);

export function showJoin(room: RoomPreview, known: Identity[], enter: (identity: Identity) => void): void {
  const watching = room.freeSeats === 0;
  const pair = room.oneScreen && room.freeSeats === 2;
  const last = lastDraft.get();
  const me = last && !room.avatars.includes(last.avatar) ? last : freshDraft(room.avatars);
  const partner = freshDraft([me.avatar]);
  // It outlives a reload, so a join whose answer was lost does not take a second seat.
  const retryKey = saved<string | null>('sessionStorage', `joining:${room.code}`, null);
  let joining = false;
  let problem = '';

  async function join(event: Event): Promise<void> {
    event.preventDefault();
    if (joining) return;
    joining = true;
    const key = retryKey.get() ?? nanoid();
    retryKey.set(key);
    const joined = await joinRoom(room.code, { ...me, partner: pair ? partner : undefined, retryKey: key });
    if (isRefusal(joined)) {
      joining = false;
      problem = joined.message;
      return redraw();
    }
    const name = pair && partner.name ? common.both(joined.name, partner.name) : joined.name;
    const identity = { code: room.code, token: joined.token, name, avatar: joined.avatar };
    adoptIdentity(identity);
    lastDraft.set(me);
    retryKey.set(null);
    enter(identity);
  }

  function pickers(): TemplateResult {
    if (!pair) return profilePicker(me, 'me', room.avatars);
    return html`<div class="pair">
      ${[me, partner].map(
        (draft, seat) => html`<fieldset class="seat-${seat}">
          <legend>${joinText.player(seat + 1)}</legend>
          ${profilePicker(draft, String(seat), [(draft === me ? partner : me).avatar])}
        </fieldset>`,
      )}
    </div>`;
  }

  function form(): TemplateResult {
    if (room.finished) return html`<h1>${refusals.roomFinished.message}</h1>`;
    const heading = pair ? joinText.headingPair : joinText.heading;
    return html`<h1>${watching ? joinText.headingWatch : heading}</h1>
      ${watching ? nothing : pickers()}
      ${problemLine(problem)}
      <button class="button primary big" data-next-step>
        ${icon(watching ? 'eye' : 'play')}${watching ? joinText.watch : joinText.go}
      </button>`;
  }

  showPage(
    () => html`${topBar()}
      <main class="centred">
        ${
          known.length === 0
            ? nothing
            : html`<section class="card welcome" aria-label=${joinText.headingBack}>
                <p>${joinText.headingBack}</p>
                <div class="buttons">${known.map((identity) => continueButton(identity, () => enter(identity)))}</div>
              </section>`
        }
        <form class="card join seat-${room.avatars.length % 2}" @submit=${join}>${form()}</form>
      </main>`,
  );
}
