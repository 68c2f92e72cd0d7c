import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { repeat } from 'lit-html/directives/repeat.js';
import type { Suggestion } from '../../../shared/games/story.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { storyText } from '../../../shared/text/en/story.ts';
import { icon } from '../../art/icons.ts';
import { lengthNote, NEARLY } from '../../ui/length.ts';
import { keepFocus, redraw } from '../../ui/page.ts';
import type { Content } from '../../ui/parts.ts';
import type { Adventure } from './adventure.ts';

const GENERAL_BUTTONS = [
  ['hint', 'bulb'],
  ['look', 'eye'],
  ['map', 'map'],
  ['undo', 'undo'],
  ['help', 'list'],
] as const;

export function commandLine(adventure: Adventure): TemplateResult {
  const submit = (event: Event): void => {
    event.preventDefault();
    adventure.submitTyped();
  };
  const type = ({ target }: Event): void => {
    adventure.typing = (target as HTMLInputElement).value;
    redraw();
  };
  const recall = (event: KeyboardEvent): void => {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    adventure.recall(event.key === 'ArrowUp' ? 1 : -1);
  };
  return html`<form class="command-line" @submit=${submit}>
    <input aria-label=${storyText.prompt} placeholder=${storyText.placeholder} enterkeyhint="send" autocomplete="off"
      autocapitalize="none" autocorrect="off" spellcheck="false" ?data-next-step=${matchMedia('(hover: hover)').matches}
      .value=${live(adventure.typing)} @input=${type} @keydown=${recall}>
    ${lengthNote(adventure.typing, LIMITS.commandLength, NEARLY)}
    <button class="button primary" @mousedown=${keepFocus}>${icon('send')}${storyText.send}</button>
  </form>`;
}

export function generalButtons(adventure: Adventure): TemplateResult {
  return html`<div class="general" @mousedown=${keepFocus}>
    ${GENERAL_BUTTONS.filter(([command]) => command !== 'map' || adventure.view.rooms.length > 1).map(
      ([command, picture]) =>
        html`<button class="button small ${command === 'hint' ? command : ''}" @click=${() => adventure.send(command)}>${icon(picture)}${storyText.buttons[command]}</button>`,
    )}
  </div>`;
}

export function chips(adventure: Adventure): TemplateResult {
  const { things, actions, onward } = adventure.view;
  const ways = onward.map((command) => ({ label: command, command, tried: false }));
  return html`<div class="chips" @mousedown=${keepFocus}>
    ${chipRow(adventure, 'things', things)}${chipRow(adventure, 'actions', actions)}${chipRow(adventure, 'onward', ways)}
  </div>`;
}

function chipRow(
  adventure: Adventure,
  kind: 'things' | 'actions' | 'onward',
  suggestions: Suggestion[],
): Content {
  if (suggestions.length === 0) return nothing;
  const chip = ({ label, command, tried }: Suggestion): TemplateResult =>
    html`<button class="chip ${tried ? 'tried' : ''}" data-command=${command} @click=${() => adventure.send(command)}>
      ${label}${tried ? html`${icon('check')}<span class="unseen">(${storyText.tried})</span>` : nothing}
    </button>`;
  return html`<div class="chip-row ${kind}" role="group" aria-label=${storyText[kind]}>
    <span aria-hidden="true">${storyText[kind]}</span>${repeat(suggestions, ({ command }) => command, chip)}
  </div>`;
}
