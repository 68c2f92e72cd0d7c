import { html, nothing, type TemplateResult } from 'lit-html';
import type { QuotationCard } from '../../shared/games/quote.ts';
import { type BookEntry, MASTERIES, type Practice, UNPRACTISED } from '../../shared/learning.ts';
import { isRefusal } from '../../shared/refusal.ts';
import { common } from '../../shared/text/en/common.ts';
import { learningText } from '../../shared/text/en/learning.ts';
import { icon } from '../art/icons.ts';
import { request } from '../net/api.ts';
import type { Session } from '../room/session.ts';
import { openDialog, tell } from '../ui/dialog.ts';
import { tool } from '../ui/parts.ts';
import { saved } from '../ui/storage.ts';

// In a class the server keeps each child's book. Outside one there are no accounts, so the browser does.
const homeBook = saved<BookEntry[]>('localStorage', 'book', []);

export function homeEntry({ text }: QuotationCard): BookEntry | undefined {
  return homeBook.get().find(({ card }) => card.text === text);
}

/** `practice` is the server's marking, which knows only this room, so an earlier best is kept. */
export function keepInBook(card: QuotationCard, practice?: Practice): void {
  const known = homeEntry(card);
  const before = known ?? UNPRACTISED;
  const { stage, missed, mastery } = practice ?? before;
  const entry = {
    card,
    stage,
    missed,
    mastery: MASTERIES.indexOf(mastery) < MASTERIES.indexOf(before.mastery) ? before.mastery : mastery,
  };
  const book = homeBook.get();
  homeBook.set(
    known ? book.map((other) => (other.card.text === card.text ? entry : other)) : [...book, entry],
  );
}

export function bookTool(session?: Session): TemplateResult {
  return tool('star', learningText.book, async () => {
    const inClass = session?.room?.class && session.identity;
    const book = inClass
      ? await request<BookEntry[]>(`rooms/${inClass.code}/book`, { token: inClass.token })
      : homeBook.get();
    if (isRefusal(book)) tell(common.oops, html`<p>${book.message}</p>`);
    else showBook(book, session?.room?.class?.me?.name);
  });
}

export function stars({ mastery }: Practice): TemplateResult {
  const earned = MASTERIES.slice(0, MASTERIES.indexOf(mastery) + 1);
  return html`<span class="stars">${earned.map(() => icon('star'))}${learningText.stars[mastery]}</span>`;
}

function showBook(book: BookEntry[], owner = ''): void {
  const pages = [...book].reverse().map(
    (entry) => html`<li>
      <blockquote>“${entry.card.text}”</blockquote><strong>${entry.card.author}</strong><p>${entry.card.meaning}</p>${stars(entry)}
    </li>`,
  );
  const body = html`<p>${owner && `${owner}: `}${book.length > 0 ? learningText.bookCount(book.length) : learningText.emptyBook}</p>
    ${book.length > 0 ? html`<ul class="quote-book" tabindex="0" aria-label=${learningText.book}>${pages}</ul>` : nothing}`;
  const printButton = html`<button type="button" class="button" @click=${() => print()}>${learningText.print}</button>`;
  void openDialog(
    learningText.myBook,
    body,
    html`${book.length > 0 ? printButton : nothing}<button class="button primary" autofocus>${common.close}</button>`,
  );
}
