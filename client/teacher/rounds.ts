import { html, nothing, type TemplateResult } from 'lit-html';
import { storyText } from '#text/story.ts';
import { teacherText } from '#text/teacher.ts';
import type { SuggestedRound } from '../../shared/plan.ts';
import { rulesChoice } from '../games/quote/rules-choice.ts';
import { pageLanguage } from '../language/page.ts';
import type { RoundChoice } from './activities/activity.ts';
import { ACTIVITIES, ROUND_KINDS } from './activities/catalogue.ts';
import type { ClassRoom, Desk } from './desk.ts';
import { toggle } from './settings.ts';

export function everyRound({ stories }: Desk): (RoundChoice & SuggestedRound)[] {
  return ROUND_KINDS.flatMap((game) => ACTIVITIES[game].choices(stories).map((one) => ({ ...one, game })));
}

/** Starts it, or opens what has to be chosen first. */
export function chooseRound(desk: Desk, { game, story }: SuggestedRound): void {
  ACTIVITIES[game].prepare?.(desk);
  if (ACTIVITIES[game].setUp) desk.open({ name: 'round', game });
  else void desk.start({ game, story });
}

export function otherRounds(desk: Desk, room: ClassRoom): TemplateResult {
  const all = everyRound(desk);
  const card = (round: (typeof all)[number]): TemplateResult =>
    html`<button class="card round-choice" @click=${() => chooseRound(desk, round)}>${round.art}<strong lang=${round.story ? 'en' : nothing}>${round.title}</strong><small>${round.note}</small></button>`;
  const note = ({ target }: Event): void => {
    desk.showsAllRounds = (target as HTMLDetailsElement).open;
  };
  return html`<details class="other-rounds" ?open=${desk.showsAllRounds} @toggle=${note}>
    <summary>${teacherText.otherRounds} <small class="fine">${teacherText.otherRoundsHint}</small></summary>
    <div class="rounds">
      <div class="round-kinds">${all.filter(({ story }) => !story).map(card)}</div>
      <div class="round-stories">${all.filter(({ story }) => story).map(card)}</div>
      ${pageLanguage === 'en' ? nothing : html`<p class="fine">${storyText.inEnglish}</p>`}
      ${pairOptions(desk, room)}
    </div>
  </details>`;
}

function pairOptions(desk: Desk, room: ClassRoom): TemplateResult {
  const { rules, pairing } = room.class.settings;
  const { children } = room.dashboard;
  const lacksLevels =
    rules === 'turns' &&
    pairing === 'level' &&
    children.length > 0 &&
    !children.some(({ support }) => support?.level);
  return html`<div class="row pair-options">
    ${rulesChoice(rules, (chosen) => desk.session.host({ type: 'settings', settings: { rules: chosen } }), teacherText.pairsPlay)}
    ${toggle(desk, room, 'fewSayings', teacherText.fewSayings, teacherText.fewSayingsHint)}
    ${lacksLevels ? html`<p class="fine">${teacherText.setLevels}</p>` : nothing}
  </div>`;
}
