import { html, type TemplateResult } from 'lit-html';
import type { StoryCard } from '../../shared/games/story.ts';
import { isRefusal } from '../../shared/refusal.ts';
import { common } from '../../shared/text/en/common.ts';
import { storyText } from '../../shared/text/en/story.ts';
import { icon } from '../art/icons.ts';
import { listStories } from '../net/api.ts';
import { showPage } from '../ui/page.ts';
import { scene, topBar } from '../ui/parts.ts';
import { showTrouble } from '../ui/trouble.ts';
import { startStory } from './start.ts';

export async function showEscapeRooms(): Promise<void> {
  const stories = await listStories();
  if (isRefusal(stories)) return showTrouble(stories.message, common.tryAgain);
  showPage(
    () => html`${topBar()}
      <main class="centred">
        <h1>${storyText.choose}</h1>
        <div class="escape-rooms">${stories.filter(({ game }) => game === 'escape').map(card)}</div>
      </main>`,
  );
}

function card({ id, game, name, blurb, picture, stars }: StoryCard): TemplateResult {
  return html`<button class="card story-card" @click=${() => startStory(game, name, id)}>
    ${scene(picture)}
    <strong>${name}</strong>
    <span>${blurb}</span>
    <span class="stars">${Array.from({ length: stars }, () => icon('star'))}${storyText.levels[stars - 1]}</span>
  </button>`;
}
