import { THEMES } from '../../../shared/games/quote.ts';
import type { ColumnChoice, ListField } from '../../../shared/lists.ts';
import { LEVELS } from '../../../shared/table.ts';
import { bareAuthor } from './credits.ts';
import { share } from './entry.ts';
import { headerRole, type Role } from './headers.ts';
import { couldBeName, endsLikeSentence, looksLikeCredit, looksLikeName } from './names.ts';
import { wordCount } from './tidy.ts';

const CATEGORIES: readonly string[] = [...THEMES, ...LEVELS];

interface Column {
  index: number;
  header: string | undefined;
  role: Role | undefined;
  /** The cells that are not empty. */
  values: string[];
}

/** Guesses from the headers where they are known words, and else from what the columns hold. */
export function guessColumns(
  headers: (string | undefined)[],
  sample: string[][],
): { chosen: ColumnChoice; ambiguous: boolean } {
  const columns = headers
    .map((header, index): Column => {
      const values = sample.map((cells) => cells[index] ?? '').filter((cell) => cell !== '');
      return { index, header, role: headerRole(header ?? ''), values };
    })
    .filter(({ values, role }) => values.length > 0 || role === 'text');
  const named = (role: Role): Column[] => columns.filter((column) => column.role === role);

  const unnamed = columns.filter(({ role }) => !role || role.startsWith('maybe-'));
  const wellFilled = unnamed.filter(({ values }) => values.length >= sample.length / 2);
  const candidates =
    [named('text'), named('maybe-text').filter(holdsWords), wellFilled.filter(holdsSentences)].find(
      (found) => found.length > 0,
    ) ?? longestFirst(unnamed.some(holdsWords) ? unnamed : columns);
  const chosen: ColumnChoice = { text: candidates[0]?.index ?? 0 };

  const free = columns.filter(({ index }) => index !== chosen.text);
  const pick = (field: ListField, found: Column[]): void => {
    const column = found.find((candidate) => free.includes(candidate));
    if (column) chosen[field] = column.index;
  };
  const byContent = columns.filter((column) => !column.role && holdsAuthors(column, candidates.length === 1));
  const byFullNames = byContent.toSorted((a, b) => Number(hasFullNames(b)) - Number(hasFullNames(a)));
  pick('author', [...named('author'), ...named('maybe-author'), ...byFullNames]);
  pick('meaning', [...named('meaning'), ...named('maybe-meaning')]);
  pick('source', named('source'));
  pick('situation', named('situation'));
  return { chosen, ambiguous: candidates.length > 1 };
}

function isWords(value: string): boolean {
  return /\p{L}{2}/u.test(value) && !/^(https?:|www\.|\/)\S*$/.test(value);
}

function holdsWords({ values }: Column): boolean {
  return share(values, isWords) >= 0.5;
}

function holdsSentences({ values }: Column): boolean {
  const isCredit = (value: string): boolean =>
    looksLikeName(value) || (looksLikeCredit(bareAuthor(value)) && !endsLikeSentence(value));
  const isSentence = (value: string): boolean =>
    isWords(value) && wordCount(value) >= (endsLikeSentence(value) ? 2 : 3) && !isCredit(value);
  return share(values, isSentence) >= 0.5 && new Set(values).size > values.length / 4;
}

function longestFirst(columns: Column[]): Column[] {
  const size = ({ values }: Column): number => values.filter(isWords).join('').length;
  return columns.filter(holdsWords).sort((a, b) => size(b) - size(a));
}

function hasFullNames({ values }: Column): boolean {
  return share(values, (value) => value.includes(' ')) >= 0.3;
}

function holdsAuthors(column: Column, isTextCertain: boolean): boolean {
  const names = column.values.map(bareAuthor);
  const isLabel = (name: string): boolean =>
    CATEGORIES.includes(name.toLowerCase()) || /^\S+ \d+$/.test(name);
  if (share(names, isLabel) >= 0.5) return false;
  // Single words under a header that we do not know are more often topics than people.
  if (column.header && !hasFullNames(column)) return false;
  if (share(names, looksLikeCredit) >= 0.6) return true;
  return (
    isTextCertain &&
    hasFullNames(column) &&
    share(names, (name) => couldBeName(name) && !/[\d,]/.test(name)) >= 0.9
  );
}
