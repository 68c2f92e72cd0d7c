import { readQuoteList } from '../../server/content/lists/read.ts';

export const read = (content, columns?) => readQuoteList(Buffer.from(content), columns);

/** Each quotation as its text, or as [text, author]. */
export async function found(content) {
  const { quotes } = await read(content);
  return quotes.map(({ text, author }) => (author ? [text, author] : text));
}

export const [A, B, C] = [
  'Walk far, and rest often.',
  'Small seeds make tall trees.',
  'Ask when you are lost.',
];
export const [ANN, BO] = ['Ann Lee', 'Bo van Dam'];
export const BARE = [A, B, C];
export const CREDITED = [
  [A, ANN],
  [B, BO],
  [C, 'C. Y. Okafor'],
];

export const each = (write, between = '\n') =>
  CREDITED.map(([text, author], at) => write(text, author, at + 1)).join(between);
