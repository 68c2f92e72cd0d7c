import { html, nothing, type TemplateResult } from 'lit-html';
import { tidyCode } from '../../shared/letters.ts';
import { CODE_LENGTH } from '../../shared/limits.ts';
import type { NewRoom } from '../../shared/protocol.ts';
import { isRefusal } from '../../shared/refusal.ts';
import { LEVELS } from '../../shared/room.ts';
import { common } from '../../shared/text/common.ts';
import { homeText } from '../../shared/text/lobby.ts';
import { icon } from '../art/icons.ts';
import { continueButton } from '../join/continue.ts';
import { createRoom, previewRoom, roomAddress } from '../net/api.ts';
import { adoptIdentity, knownIdentities } from '../net/identities.ts';
import { howToPlayTool } from '../quote/how-to-play.ts';
import { tell } from '../ui/dialog.ts';
import { redraw, showPage } from '../ui/page.ts';
import { type Content, logo, picture, problemLine } from '../ui/parts.ts';

let starting = false;
let codeProblem = '';

export function showHome(): void {
  showPage(home);
  // The Back button can bring this page back just as it was left.
  addEventListener('pageshow', () => {
    starting = false;
    redraw();
  });
}

async function start(room: NewRoom, as: 'player' | 'host' = 'player'): Promise<void> {
  if (starting) return;
  starting = true;
  const created = await createRoom(room);
  if (isRefusal(created)) {
    starting = false;
    tell(common.oops, html`<p>${created.message}</p>`);
    return;
  }
  // A player lets the host's token go, so that neither child has a say over the other.
  if (as === 'host') adoptIdentity({ code: created.code, token: created.hostToken, name: common.host });
  location.assign(roomAddress(created.code));
}

async function joinByCode(event: SubmitEvent): Promise<void> {
  event.preventDefault();
  const typed = String(new FormData(event.target as HTMLFormElement).get('code'));
  const code = tidyCode(typed.replace(/.*\/r\//, ''));
  const found = code ? await previewRoom(code) : undefined;
  if (found && !isRefusal(found)) location.assign(roomAddress(found.code));
  else codeProblem = found?.message ?? homeText.codeMissing;
  redraw();
}

function home(): TemplateResult {
  return html`<main class="home">
    <section class="hero">
      <div class="hero-words">
        <h1>${logo()}</h1>
        <p class="tagline">${homeText.tagline}</p>
        <div class="hero-actions">
          <button class="button primary huge" aria-describedby="play-hint" @click=${() => start({ kind: 'duel' })}>
            ${icon('play')}${homeText.play}
          </button>
          <span id="play-hint">${homeText.playHint}</span>
        </div>
        <form class="code-form" @submit=${joinByCode}>
          <label for="code">${homeText.codeLabel}</label>
          <input id="code" name="code" size=${CODE_LENGTH} autocomplete="off" autocapitalize="characters" spellcheck="false">
          <button class="button">${homeText.join}</button>
        </form>
        ${problemLine(codeProblem)}
      </div>
      <div class="hero-picture">${picture('friend')}${howToPlayTool()}</div>
    </section>
    ${recentGames()}
    <section class="ways" aria-label=${homeText.more}>
      ${way('one-screen', homeText.oneScreen, homeText.oneScreenHint, choice(homeText.oneScreenButton, { kind: 'duel', oneScreen: true }))}
      ${way(
        'computer',
        homeText.computer,
        homeText.computerHint,
        LEVELS.map((level) => choice(homeText.levels[level], { kind: 'solo', game: 'quote', level })),
      )}
      ${way('host', homeText.host, homeText.hostHint, choice(homeText.hostButton, { kind: 'duel' }, 'host'))}
    </section>
  </main>`;
}

function choice(label: string, room: NewRoom, as?: 'host'): TemplateResult {
  return html`<button class="button" @click=${() => start(room, as)}>${label}</button>`;
}

function way(name: string, title: string, hint: string, choices: Content): TemplateResult {
  return html`<article class="card way ${name}">
    ${picture(name)}
    <h2>${title}</h2>
    <p>${hint}</p>
    <div class="buttons">${choices}</div>
  </article>`;
}

function recentGames(): Content {
  const recent = knownIdentities().slice(0, 3);
  if (recent.length === 0) return nothing;
  return html`<nav class="buttons" aria-label=${homeText.recent}>
    ${recent.map((identity) => continueButton(identity, () => location.assign(roomAddress(identity.code))))}
  </nav>`;
}
