import { html, nothing, type TemplateResult } from 'lit-html';
import { common } from '#text/common.ts';
import { homeText } from '#text/home.ts';
import { rulesText } from '#text/rules.ts';
import { QUOTE_LANGUAGES } from '../../shared/languages.ts';
import { LEVELS, type Level } from '../../shared/table.ts';
import { avatar } from '../art/avatars.ts';
import { icon } from '../art/icons.ts';
import { rulesChoice } from '../games/quote/rules-choice.ts';
import { chosenSayings, hasOwnList, quoteLanguage } from '../language/sayings.ts';
import { openDialog } from '../ui/dialog.ts';
import { redraw } from '../ui/page.ts';
import { hostGame, quoteLevel, rules, startGame } from './start.ts';

// The choices of a game are asked for apart, so that the home page has one thing to press.

/** It says what Play will deal. `changed` is called when the collection has. */
export function optionsButton(changed: () => unknown): TemplateResult {
  const language = quoteLanguage();
  const chosen = [
    language ? homeText.collections[language] : homeText.ownSayings,
    homeText.levels[quoteLevel.get()],
    rulesText.ruleNames[rules.get()],
  ];
  return html`<button class="game-options" @click=${() => askForOptions(changed)}>
    <span class="unseen">${homeText.options}: </span><span>${chosen.join(' · ')}</span>${icon('down')}
  </button>`;
}

async function askForOptions(changed: () => unknown): Promise<void> {
  const chooseSayings = ({ target }: Event): void => {
    chosenSayings.set((target as HTMLSelectElement).value);
    changed();
  };
  const option = (value: string, name: string): TemplateResult =>
    html`<option value=${value} ?selected=${value === (quoteLanguage() ?? '')}>${name}</option>`;
  const level = (one: Level): TemplateResult =>
    html`<label><input type="radio" name="level" ?checked=${one === quoteLevel.get()} @change=${() => quoteLevel.set(one)}>${homeText.levels[one]}</label>`;
  const pressed = await openDialog(
    homeText.options,
    html`<div class="options">
      <label class="sayings-choice"><span>${homeText.whichSayings}</span><select @change=${chooseSayings}>
        ${hasOwnList ? option('', homeText.ownSayings) : nothing}${QUOTE_LANGUAGES.map((one) => option(one, homeText.collections[one]))}
      </select></label>
      <div class="levels" role="radiogroup" aria-label=${homeText.howHard}><span aria-hidden="true">${homeText.howHard}</span>${LEVELS.map(level)}</div>
      ${rulesChoice(rules.get(), (chosen) => rules.set(chosen))}
    </div>`,
    html`<button class="button primary">${common.ok}</button>
      <div class="asking more"><small class="fine">${homeText.watchHint}</small><button class="button small" value="watch">${icon('eye')}${homeText.watch}</button></div>`,
  );
  redraw();
  if (pressed === 'watch') await hostGame({ kind: 'duel' });
}

export async function chooseComputer(): Promise<void> {
  const robot = (level: Level, at: number): TemplateResult =>
    html`<button class="button robot-level ${level}" value=${level}>
      ${avatar('robot')}<span class="stars">${Array.from({ length: at + 1 }, () => icon('star'))}</span>${homeText.levels[level]}
    </button>`;
  const pressed = await openDialog(
    homeText.howClever,
    html``,
    html`${LEVELS.map(robot)}<div class="asking more"><button class="button small">${common.dismiss}</button></div>`,
  );
  const level = LEVELS.find((one) => one === pressed);
  if (level) await startGame({ kind: 'solo', game: 'quote', level });
}
