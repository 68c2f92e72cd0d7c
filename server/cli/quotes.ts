import type { TableColumns } from '../../shared/lists.ts';
import { loadQuoteList } from '../content/list-file.ts';
import { writeList } from '../content/lists/write.ts';
import { quotationCard } from '../games/quote/view.ts';

export async function showQuotes(file: string | undefined, options: { json?: boolean }): Promise<void> {
  const { quotes, skipped, table } = await loadQuoteList(file);
  if (table?.ambiguous) console.error(columnNotice(table));
  if (options.json) {
    console.log(JSON.stringify({ quotes: quotes.map(quotationCard), skipped }, null, 2));
    return;
  }
  // Only quotations go to standard output, which is then a valid list itself.
  console.log(writeList(quotes));
  for (const { line, reason } of skipped) console.error(`Skipped line ${line}: ${reason}.`);
}

function columnNotice({ columns, chosen }: TableColumns): string {
  const column = columns[chosen.text];
  const taken = `column ${chosen.text + 1} ("${column?.header ?? column?.example}")`;
  return `Took the quotations from ${taken}. If that is wrong, give the right column the header "Quote".`;
}
