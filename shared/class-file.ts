import type { Settings, Totals } from './class.ts';
import type { Practice } from './learning.ts';
import type { Quotation } from './lists.ts';
import type { Blueprint, DraftStatus } from './maker.ts';
import type { Card, PairRule, Support } from './register.ts';
import type { Face } from './table.ts';

export const CLASS_FILE = { product: 'quote-quest-class', version: 1, extension: 'quotequest' } as const;

/** A whole class, as it is downloaded: this as JSON, gzipped. It does not follow the stored format, so that it lasts. */
export interface ClassFile {
  product: typeof CLASS_FILE.product;
  version: number;
  code: string;
  settings: Settings;
  rounds: number;
  lists: { id: string; name: string; quotes: readonly Quotation[] }[];
  listId?: string;
  /** Those in the children's books, each once. */
  quotations: Quotation[];
  children: FiledChild[];
  pairs: PairRule[];
  drafts: FiledDraft[];
}

export interface FiledChild extends Face, Omit<Totals, 'quotations' | 'helped' | 'recalled'> {
  id: string;
  fullName?: string;
  askedName?: string;
  listed?: true;
  removed?: boolean;
  card: Card;
  formerCodes?: string[];
  support?: Support;
  /** The browsers that the child stays signed in on. */
  devices: { tokenHash: string; salt: string; isOwn: boolean }[];
  /** `quotation` is a place in the file's `quotations`. */
  book: (Practice & { quotation: number; lastAt: number })[];
  met: string[];
  partners: (string | null)[];
  starts: number;
}

/** Only what was written. It is read and proved again when the file is opened. */
export interface FiledDraft {
  id: string;
  revision: number;
  status: DraftStatus;
  teachersNote: string;
  blueprint: Blueprint | null;
  source?: string;
  uploaded?: true;
  erased?: true;
  by?: string;
}
