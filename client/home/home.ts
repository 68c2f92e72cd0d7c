import '../common.ts';
import { html, nothing, type TemplateResult } from 'lit-html';
import { homeText } from '#text/home.ts';
import { storyText } from '#text/story.ts';
import { SCRIPT_OF } from '../../shared/games/quote.ts';
import { tidyCode } from '../../shared/letters.ts';
import { CODE_LENGTH } from '../../shared/limits.ts';
import { isRefusal } from '../../shared/refusal.ts';
import { icon } from '../art/icons.ts';
import { howToPlayTool } from '../games/quote/how-to-play.ts';
import { continueButton, worthContinuing } from '../join/continue.ts';
import { quoteLanguage } from '../language/sayings.ts';
import { languageTool } from '../language/switch.ts';
import { bookTool } from '../learn/book.ts';
import { previewRoom, roomAddress } from '../net/api.ts';
import { continuing, type Identity, knownIdentities, taughtClasses } from '../net/identities.ts';
import { lazily } from '../ui/lazily.ts';
import { redraw, showPage } from '../ui/page.ts';
import { type Content, logo, picture, problemLine } from '../ui/parts.ts';
import { chooseComputer, optionsButton } from './options.ts';
import { forTeacher, rules, startGame } from './start.ts';

const today = lazily(async () => {
  const part = await import('./today.ts');
  void part.loadToday().then(redraw);
  return part;
});

let codeProblem = '';
let recent: Identity[] = [];

export function showHome(): void {
  showPage(home);
  // The Back button can bring this page back just as it was left, without the game played since.
  addEventListener('pageshow', ({ persisted }) => persisted && findRecent());
  void findRecent();
}

async function findRecent(): Promise<void> {
  recent = await worthContinuing(3);
  redraw();
  // A class may have been renamed from another computer.
  for (const { code, token } of taughtClasses.get()) {
    const room = await previewRoom(code, token);
    const name = isRefusal(room) ? undefined : room.class?.name;
    if (name)
      taughtClasses.set(taughtClasses.get().map((one) => (one.code === code ? { ...one, name } : one)));
    redraw();
  }
}

async function joinByCode(event: SubmitEvent): Promise<void> {
  event.preventDefault();
  const typed = String(new FormData(event.target as HTMLFormElement).get('code'));
  const code = tidyCode(typed);
  const found = code
    ? await previewRoom(code, knownIdentities().find((one) => one.code === code)?.token)
    : undefined;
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
          <button class="button primary huge" aria-describedby="play-hint" @click=${() => startGame({ kind: 'duel' })}>
            ${icon('play')}${homeText.play}
          </button>
          <span id="play-hint">${homeText.playHint}</span>
          ${optionsButton(() => today.get()?.loadToday().then(redraw))}
        </div>
        <form class="code-form" @submit=${joinByCode}>
          <label for="code">${homeText.codeLabel}</label>
          <input id="code" name="code" size=${CODE_LENGTH} autocomplete="off" autocapitalize="characters" spellcheck="false">
          <button class="button">${homeText.join}</button>
        </form>
        ${problemLine(codeProblem)}
      </div>
      <div class="hero-picture">
        <div class="hero-scene">${today.get()?.sayingOfTheDay()}${picture('friend')}</div>
        <div class="buttons">${howToPlayTool({ rules: rules.get(), script: SCRIPT_OF[quoteLanguage() ?? 'en'] })}${bookTool()}${languageTool()}</div>
      </div>
    </section>
    <div class="mine">${today.get()?.playerRow(() => showPage(home))}${recentGames()}</div>
    <section class="ways" aria-label=${homeText.more}>
      ${way('escape', storyText.escapeRooms, storyText.escapeHint, html`<a class="button" href="escape">${storyText.escapeButton}</a>`)}
      ${way(
        'dungeon',
        storyText.dungeon,
        storyText.dungeonHint,
        html`<a class="button" href="dungeon">${storyText.dungeonButton}</a>`,
      )}
      ${way('build', storyText.build, storyText.buildHint, html`<a class="button" href="make">${storyText.buildButton}</a>`)}
      ${way(
        'computer',
        homeText.computer,
        homeText.computerHint,
        choice(homeText.computerButton, chooseComputer),
      )}
      ${way(
        'one-screen',
        homeText.oneScreen,
        homeText.oneScreenHint,
        choice(homeText.oneScreenButton, () => startGame({ kind: 'duel', oneScreen: true })),
      )}
      ${way('host', homeText.host, homeText.hostHint, [
        choice(homeText.hostClass, () => forTeacher('hostClass')),
        html`<button class="link" @click=${() => forTeacher('askForOwnClass')}>${homeText.haveClass}</button>`,
      ])}
    </section>
  </main>`;
}

function choice(label: string, press: () => void): TemplateResult {
  return html`<button class="button" @click=${press}>${label}</button>`;
}

function way(name: string, title: string, hint: string, choices: Content): TemplateResult {
  return html`<article class="card way ${name}">
    ${picture(name)}${name === 'escape' || name === 'dungeon' ? today.get()?.ticks(name) : nothing}
    <h2>${title}</h2>
    <p>${hint}</p>
    <div class="buttons">${choices}</div>
  </article>`;
}

function recentGames(): Content {
  const classes = taughtClasses
    .get()
    .map(
      ({ code, name }) =>
        html`<a class="button continue" href="class/${code}">${icon('list')}<span>${homeText.openClass(name)} <small>${code}</small></span></a>`,
    );
  if (recent.length + classes.length === 0) return nothing;
  return html`<nav class="buttons" aria-label=${homeText.recent}>
    ${classes}${recent.map((identity) => continueButton(identity, () => carryOn(identity)))}
  </nav>`;
}

function carryOn({ code }: Identity): void {
  continuing.set(true);
  location.assign(roomAddress(code));
}
