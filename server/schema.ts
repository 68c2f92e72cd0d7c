import { z } from 'zod';
import type { Refusal } from '../shared/refusal.ts';
import { refusals } from '../shared/refusals.ts';
import { LEVELS } from '../shared/table.ts';
import { UNPRINTABLE } from '../shared/unprintable.ts';

// What every schema is made of.

export function refusing(refusal: Refusal): { params: { refusal: Refusal } } {
  return { params: { refusal } };
}

export const text = z.string().refine((value) => !UNPRINTABLE.test(value), refusing(refusals.oddCharacters));
export const line = text.transform((value) => value.normalize('NFC').replace(/\s+/g, ' ').trim());
export const id = text.min(1).max(64);
export const level = z.enum(LEVELS).optional();

/** Counts characters as a page does, where `max` would count an emoji twice. */
export function upTo(
  schema: z.ZodType<string>,
  most: number,
  refusal = refusals.longText({ most }),
): z.ZodType<string> {
  return schema.refine((value) => [...value].length <= most, refusing(refusal));
}

/** The schema's own wording is for programmers, so none of it is passed on. */
export function parse<Value>(schema: z.ZodType<Value>, input: unknown): Value | Refusal {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  if (issue?.code === 'custom' && issue.params?.refusal) return issue.params.refusal;
  if (issue?.code === 'too_big' && issue.origin === 'string')
    return refusals.longText({ most: Number(issue.maximum) });
  return issue?.path.length ? refusals.badField({ field: issue.path.join('.') }) : refusals.malformed;
}
