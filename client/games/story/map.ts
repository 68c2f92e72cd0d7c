import { html, nothing, svg, type TemplateResult } from 'lit-html';
import { mapPlace, type StoryView } from '../../../shared/games/story.ts';
import { placeText, storyText } from '../../../shared/text/en/story.ts';
import type { Content } from '../../ui/parts.ts';

const STEP = 60;
const ROW = 52;

export function drawnMap({ rooms, authors }: StoryView, at: number): TemplateResult {
  const places = rooms
    .map((_, room) => mapPlace(room, rooms.length))
    .map(({ row, column }) => ({ x: 26 + column * STEP, y: 24 + row * ROW }));
  const path = (some: typeof places): string => some.map(({ x, y }) => `${x},${y}`).join(' ');
  const width = Math.max(...places.map(({ x }) => x)) + 26;
  const height = Math.max(...places.map(({ y }) => y)) + 24;

  const marks = places.map(({ x, y }, room) => {
    const state = room === at ? 'here' : room < at ? 'passed' : 'ahead';
    return svg`<g class=${state} transform="translate(${x} ${y})">
      <title>${placeText.title(rooms[room] ?? '', authors[room] ?? '')}</title>
      <path d="M-20 18v-36h9v5h7v-5h8v5h7v-5h9v36z" />
      <text y="10">${room === at ? 'x' : room + 1}</text>
    </g>`;
  });
  return html`<svg class="map" viewBox="0 0 ${width} ${height}" style="max-width:${width * 1.25}px" role="img"
    aria-label=${placeText.youAreIn(at + 1, rooms.length, rooms[at] ?? '')}>
    <polyline class="trail" points=${path(places)} />
    <polyline class="trail walked" points=${path(places.slice(0, at + 1))} />
    ${marks}
  </svg>`;
}

/** The map's key, for a dungeon of many hands. */
export function credits({ rooms, authors, author }: StoryView): Content {
  if (authors.every((one) => one === author)) return nothing;
  return html`<ol class="credits" aria-label=${storyText.credits}>
    ${rooms.map((name, at) => html`<li><b>${name}</b> ${storyText.by(authors[at] ?? '')}</li>`)}
  </ol>`;
}
