import { html, type TemplateResult } from 'lit-html';
import { quoteText } from '../../../shared/text/en/quote.ts';
import { tell } from '../../ui/dialog.ts';
import { tool } from '../../ui/parts.ts';

export function howToPlayTool(gentleDie = false): TemplateResult {
  const steps = quoteText
    .rules(gentleDie)
    .map(
      ([key, title, detail]) =>
        html`<li><b aria-hidden="true">${key}</b><p><strong>${title}</strong>${detail}</p></li>`,
    );
  return tool('help', quoteText.howToPlay, () =>
    tell(quoteText.howToPlay, html`<ol class="how-to">${steps}</ol>`, quoteText.gotIt),
  );
}
