import { loadQuoteList } from '../content/quote-list.ts';
import { quotationCard } from '../games/quote/view.ts';

export function showQuotes(file: string | undefined, options: { json?: boolean }): void {
  const { quotes, skipped } = loadQuoteList(file);
  if (options.json) {
    console.log(JSON.stringify({ quotes: quotes.map(quotationCard), skipped }, null, 2));
    return;
  }
  // Only quotations go to standard output, which is then a valid list itself.
  console.log(quotes.map(({ text }) => text).join('\n'));
  for (const { line, reason } of skipped) console.error(`Skipped line ${line}: ${reason}.`);
}
