import type { ListField } from '../../../shared/lists.ts';

/** What a header says of its column. `maybe-` roles give way to a column with a plainer name. */
export type Role = ListField | 'other' | 'maybe-text' | 'maybe-author' | 'maybe-meaning';

/** In a header of several words the first role here wins: "quote author" is an author, "author id" is not. */
const VOCABULARY: [Role, string][] = [
  [
    'other',
    'id no nr num number index link url slug image photo date year week day time length count likes rating ' +
      'tag category categories categoria categorie kategorie theme thema tema topic subject genre type level ' +
      'grade language lang idioma langue sprache bio about note comment born country',
  ],
  [
    'author',
    'author auteur autor autora autore verfasser penulis pengarang tokoh by who speaker writer person ' +
      'attribution attributed credit philosopher',
  ],
  [
    'meaning',
    'meaning mean explanation definition interpretation maksud makna arti erti significado signification sens ' +
      'bedeutung significato betekenis',
  ],
  ['situation', 'situation example usage contoh ejemplo exemple beispiel'],
  ['source', 'source book work reference origin fuente fonte quelle sumber bron'],
  [
    'text',
    'quote quotation text saying proverb proverbe proverbio idiom aphorism maxim motto affirmation puzzle ' +
      'texte texto testo tekst cita citazione citacao citaat citat cytat zitat spruch sprichwort spreekwoord ' +
      'frase refran dicho dicton peribahasa pepatah kutipan',
  ],
  ['maybe-text', 'content body message phrase sentence citation line wisdom q'],
  ['maybe-author', 'name nom nombre from character a'],
  ['maybe-meaning', 'description translation'],
];
const FILLERS =
  'the of my our for to it what said full original famous favourite favorite inspirational english en ayat s';

const ROLE_OF = new Map(
  VOCABULARY.flatMap(([role, words]) => words.split(' ').map((word) => [word, role] as const)),
);
const WORDS = [...ROLE_OF.keys(), ...FILLERS.split(' ')].sort((a, b) => b.length - a.length);
const ANY_WORD = new RegExp(WORDS.join('|'), 'g');

/** Case, accents and spacing make no difference: quoteText, QUOTE_TEXT and "Quote text" are one header. */
export function headerRole(header: string): Role | undefined {
  if (header.length > 40 || /[\d,“”«»]|[.!]$/.test(header.replace(/\(.*\)|\bn[or]\.$/i, '')))
    return undefined;
  if (header === '#') return 'other';
  const letters = header
    .replace(/\(.*\)/, '')
    .normalize('NFD')
    .toLowerCase()
    .replace(/\P{L}/gu, '');
  const words = letters.match(ANY_WORD) ?? [];
  if (words.join('') !== letters) return undefined;
  if (/^quote of the (day|week)$/i.test(header)) return 'text';
  // One-letter keys mean something only on their own.
  if (words.length > 1 && words.some((word) => word === 'a' || word === 'q')) return undefined;
  const roles = words.map((word) => ROLE_OF.get(word));
  return VOCABULARY.find(([role]) => roles.includes(role))?.[0];
}

/** Whether a row names its columns in words that we know. */
export function isHeaderRow(cells: string[]): boolean {
  const filled = cells.map((cell) => cell.trim()).filter((cell) => cell !== '');
  const roles = filled.map(headerRole).filter((role) => role !== undefined);
  if (filled.some((cell) => cell.length > 60)) return false;
  const areLabels = filled.every((cell) => headerRole(cell) || cell.split(' ').length <= 2);
  return new Set(roles).size >= 2
    ? roles.length >= filled.length / 2 || areLabels
    : areLabels && roles[0] === 'text';
}
