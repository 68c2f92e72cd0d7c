import { bareAuthor } from './credits.ts';
import type { Entry } from './entry.ts';
import type { RawLine } from './line.ts';
import { looksLikeCredit } from './names.ts';
import { tidy } from './tidy.ts';

const LONGEST_AVERAGE_RECORD = 20;

/** Reads records that `%` lines divide, if that is what the list is. */
export function readFortunes(lines: RawLine[]): Entry[] | undefined {
  const records: RawLine[][] = [[]];
  for (const line of lines) {
    if (/^%%?$/.test(line.raw.trim())) records.push([]);
    else records.at(-1)?.push(line);
  }
  // One stray % must not glue a plain list together.
  const isDivided = records.length > 2 || (records.length === 2 && lines.some(isCredit));
  if (!isDivided || lines.length > records.length * LONGEST_AVERAGE_RECORD) return undefined;

  const join = (part: RawLine[]): string => tidy(part.map(({ raw }) => raw).join(' '));
  return records.flatMap((all): Entry[] => {
    const record = all.filter(({ raw }) => !raw.startsWith('# '));
    if (!record[0]) return [];
    const line = record[0].number;
    const credit = record.findLastIndex(isCredit);
    if (credit < 1) return [{ line, text: join(record) }];
    return [{ line, text: join(record.slice(0, credit)), author: bareAuthor(join(record.slice(credit))) }];
  });
}

function isCredit({ raw }: RawLine): boolean {
  const text = raw.trimStart();
  if (!/^[-–—―~]/.test(text)) return false;
  return (text !== raw && /^(--|[—―])/.test(text)) || looksLikeCredit(bareAuthor(tidy(text)));
}
