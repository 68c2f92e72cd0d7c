import '../../common.ts';
import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import type { TableView } from '../../../shared/games/catalogue.ts';
import type { StoryKind } from '../../../shared/games/story.ts';
import type { RoomView } from '../../../shared/room.ts';
import { storyText } from '../../../shared/text/en/story.ts';
import { icon } from '../../art/icons.ts';
import { afterGame } from '../../room/controls.ts';
import type { Session } from '../../room/session.ts';
import { redrawThen } from '../../ui/page.ts';
import { type Content, confetti, scene, tool } from '../../ui/parts.ts';
import { canSpeak, hush } from '../../ui/speech.ts';
import type { GameScreen } from '../game-screen.ts';
import { Adventure } from './adventure.ts';
import { chips, commandLine, generalButtons } from './controls.ts';
import { drawnMap } from './map.ts';
import { showLatest, transcript } from './transcript.ts';

export function storyScreen<Kind extends StoryKind>(
  session: Session,
  table: TableView<Kind>,
): GameScreen<Kind> {
  const adventure = new Adventure(session, table.view);
  fitAboveKeyboard();
  return {
    receive({ view }) {
      adventure.receive(view);
      redrawThen(showLatest);
    },
    // Typing anywhere goes to the command line.
    key({ key, ctrlKey, metaKey }) {
      if (/^\S$/.test(key) && !ctrlKey && !metaKey)
        document.querySelector<HTMLElement>('.command-line input')?.focus();
    },
    close: hush,
    tools: () =>
      canSpeak
        ? tool('speak', storyText.readAloud, () => adventure.toggleReading(), adventure.readingAloud)
        : nothing,
    draw(room) {
      const { view, notice } = adventure;
      const coaching = session.wording(notice) || view.coaching;
      const playing = !view.result && room.you.seats.length > 0;
      return html`<div class="story-frame"><div class="story ${view.rooms.length > 1 ? 'dungeon' : ''}">
        ${surroundings(adventure)}
        <section class="card book" aria-label=${view.name}>
          ${transcript(view)}
          <div role="status">${coaching ? html`<p class="coaching">${icon('bulb')}${coaching}</p>` : nothing}</div>
          ${playing ? [commandLine(adventure), generalButtons(adventure)] : nothing}
        </section>
        ${playing ? chips(adventure) : ending(adventure, room)}
      </div></div>`;
    },
  };
}

/** An iPad's keyboard covers the page without resizing it. */
function fitAboveKeyboard(): void {
  const viewport = window.visualViewport;
  if (!viewport) return;
  viewport.onresize = () => {
    if (viewport.scale !== 1) return;
    document.body.style.setProperty('--in-sight', `${viewport.height}px`);
    scrollTo(0, 0);
  };
}

function surroundings({ view }: Adventure): TemplateResult {
  const { rooms, authors, author, at, inventory } = view;
  const credit = authors[at] === author ? '' : `${storyText.by(authors[at] ?? '')} · `;
  const map = html`<div class="parchment">
    <p><strong>${rooms[at]}</strong> ${credit}${storyText.room(at + 1, rooms.length)}</p>${drawnMap(view, at)}
  </div>`;
  const things = inventory.map((thing) => keyed(thing, html`<li>${thing}</li>`));
  return html`<div class="surroundings">
    <div class="window">${keyed(at, scene(view.picture))}</div>
    ${rooms.length > 1 ? map : nothing}
    <div class="bag" role="group" aria-label=${storyText.bag}>
      <strong>${icon('bag')}${storyText.bag}</strong>
      ${things.length > 0 ? html`<ul>${things}</ul>` : storyText.emptyBag}
    </div>
  </div>`;
}

function ending({ view, session }: Adventure, room: RoomView): Content {
  const { result, commandsUsed, hintsUsed } = view;
  if (!result) return nothing;
  const another =
    room.game === 'escape' && !room.class
      ? html`<a class="button" href="escape">${icon('lock')}${storyText.anotherRoom}</a>`
      : nothing;
  return html`<section class="card verdict finish" tabindex="-1" data-next-step aria-labelledby="verdict">
    <h2 id="verdict">${result.escaped ? storyText.escaped : storyText.stopped}</h2>
    <p class="score">
      <span><b>${commandsUsed}</b> ${storyText.commandsUsed(commandsUsed)}</span>
      <span><b>${hintsUsed}</b> ${storyText.hintsUsed(hintsUsed)}</span>
    </p>
    ${afterGame(session, room, another)}
  </section>${result.escaped ? confetti() : nothing}`;
}
