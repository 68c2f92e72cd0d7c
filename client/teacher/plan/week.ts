import { html, nothing, type TemplateResult } from 'lit-html';
import { planText } from '#text/plan.ts';
import type { Listed, SuggestedRound } from '../../../shared/plan.ts';
import { ACTIVITIES } from '../activities/catalogue.ts';
import type { Desk } from '../desk.ts';

export function roundName({ stories }: Desk, { game, story }: SuggestedRound): string {
  return stories.find(({ id }) => id === story)?.name ?? ACTIVITIES[game].title;
}

/** A story's name is English on every page. */
export function roundLabel(desk: Desk, round: SuggestedRound): TemplateResult {
  return html`<span lang=${round.story ? 'en' : nothing}>${roundName(desk, round)}</span>`;
}

export function sayingList(sayings: readonly Listed[]): TemplateResult {
  const line = ({ text, language = 'en', author, heldBack }: Listed): TemplateResult =>
    html`<li class=${heldBack ? 'held-back' : ''}><span translate="no" lang=${language}>“${text}”</span> <small>${author}</small>${heldBack ? html` <small class="badge">${planText.heldBack}</small>` : nothing}</li>`;
  return html`<ul class="sayings">${sayings.map(line)}</ul>`;
}
