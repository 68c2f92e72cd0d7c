import { z } from 'zod';
import { isPlayable } from '../../shared/letters.ts';
import { LIMITS } from '../../shared/limits.ts';
import { type ColumnChoice, LIST_FIELDS, type Quotation } from '../../shared/lists.ts';
import { THEMES } from '../../shared/quote.ts';
import { isRefusal, type Refusal } from '../../shared/refusal.ts';
import { refusals } from '../../shared/refusals.ts';
import { level, line, parse, refusing } from './schemas.ts';
import { oneEachTurn } from './turns.ts';

const column = z.coerce.number().int().min(0).optional();
export const columnsSchema: z.ZodType<Partial<ColumnChoice>> = z.object(
  Object.fromEntries(LIST_FIELDS.map((field) => [field, column])),
);

const note = line
  .refine((value) => [...value].length <= LIMITS.quotationLength, refusing(refusals.unplayable))
  .transform((value) => value || undefined)
  .optional();
const quotation = z.object({
  text: line.refine(isPlayable, refusing(refusals.unplayable)),
  author: note,
  source: note,
  about: note,
  meaning: note,
  situation: note,
  theme: z.enum(THEMES).optional(),
  level,
});

const listSchema = z.object({
  quotes: z
    .array(z.unknown())
    .min(1)
    .refine(({ length }) => length <= LIMITS.listQuotations, refusing(refusals.longList))
    .nullable(),
});
const quotations = z.array(quotation);
const CHECKED_AT_ONCE = 500;
/** All lists share it, or twenty at once would make each turn twenty times as long. */
const nextTurn = oneEachTurn();

/** Checks a little at a time, and lets games move in between. */
export async function parseList(body: unknown): Promise<Quotation[] | null | Refusal> {
  const outline = parse(listSchema, body);
  if (isRefusal(outline)) return outline;
  if (outline.quotes === null) return null;
  const list: Quotation[] = [];
  while (list.length < outline.quotes.length) {
    await nextTurn();
    const some = parse(quotations, outline.quotes.slice(list.length, list.length + CHECKED_AT_ONCE));
    if (isRefusal(some)) return some;
    list.push(...some);
  }
  return list;
}
