import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import type { TableView } from '../../shared/games/catalogue.ts';
import type { QuoteView } from '../../shared/games/quote.ts';
import type { LessonView } from '../../shared/learning.ts';
import type { RoomView } from '../../shared/room.ts';
import { classText } from '../../shared/text/en/class.ts';
import { learningText } from '../../shared/text/en/learning.ts';
import { icon } from '../art/icons.ts';
import type { Session } from '../room/session.ts';
import { goStrip, nextUp, passTo } from '../room/together.ts';
import { redraw } from '../ui/page.ts';
import { type Content, confetti } from '../ui/parts.ts';
import { playTune } from '../ui/sound.ts';
import { hush } from '../ui/speech.ts';
import { saved } from '../ui/storage.ts';
import { homeEntry, keepInBook, stars } from './book.ts';
import { Attempt, rebuilding } from './rebuild.ts';
import { wisdom } from './wisdom.ts';

/** The table whose bonus round this tab has finished with. */
const closedFor = saved<string | null>('sessionStorage', 'bonus-closed', null);

export function bonusButton(session: Session, room: RoomView): Content {
  const { lesson } = room;
  const together = room.class?.together;
  const next = together?.children.find(({ waiting }) => waiting === 'bonus');
  const isDone = together ? !next : lesson?.table === session.table?.id && lesson?.step === 'done';
  if (!session.table?.finish?.yours || isDone) return nothing;
  return html`<button class="button primary bonus eager" @click=${() => beginBonus(session, next?.id)}>
    ${icon('star')}${next ? classText.bonusOf(next.name) : learningText.bonus}
  </button>`;
}

/** On a shared device, `childId` is whose it is. */
async function beginBonus(session: Session, childId?: string): Promise<void> {
  const card = (session.table?.view as QuoteView | undefined)?.quotation;
  hush();
  if (childId && !(await passTo(session, childId))) return;
  // An earlier bonus round that was left must not show while this one is on its way.
  if (closedFor.get() === session.table?.id) closedFor.set(null);
  await session.act({ type: 'begin-bonus', stage: card ? homeEntry(card)?.stage : undefined });
  redraw();
}

/** A bonus round, or a "remember" round. */
export class LessonScreen {
  showing = false;
  readonly #session: Session;
  #moment = '';
  #child?: string;
  #attempt?: Attempt;

  constructor(session: Session) {
    this.#session = session;
  }

  /** Undefined when there is none to show. */
  draw(room: RoomView): TemplateResult | undefined {
    const { lesson } = room;
    this.showing = lesson !== undefined && (lesson.table === null || lesson.table !== closedFor.get());
    if (!lesson || !this.showing) return undefined;
    this.#noticeChange(lesson, room);

    const isCarried = lesson.table !== null && lesson.table !== this.#currentTable(room)?.id;
    const mayLeave = !room.class && !isCarried && lesson.step !== 'done';
    const pass = (id: string): unknown =>
      lesson.table && !isCarried ? beginBonus(this.#session, id) : passTo(this.#session, id);
    return html`${isCarried ? this.#nextGame(room, lesson) : nothing}${goStrip(this.#session, room, pass)}<section class="card lesson">
      <div class="lesson-head">
        <h1>${lesson.table ? learningText.bonus : learningText.remember}</h1>
        ${lesson.total > 1 ? html`<p>${learningText.count(lesson.number, lesson.total)}</p>` : nothing}
        ${mayLeave ? html`<button class="button small" @click=${() => close(lesson)}>${learningText.skip}</button>` : nothing}
      </div>
      ${keyed(this.#moment, lesson.entry ? this.#rebuilt(lesson) : this.#attempt && rebuilding(this.#session, lesson, this.#attempt))}
    </section>`;
  }

  #currentTable(room: RoomView): TableView | undefined {
    return room.seats.length > 0 ? this.#session.table : undefined;
  }

  /** The game does not wait, so the child has to know that it is going on. */
  #nextGame(room: RoomView, lesson: LessonView): TemplateResult {
    const table = this.#currentTable(room);
    const isMyTurn = table && 'turn' in table.view && !table.finish && table.view.turn === table.seat;
    return html`<div class="banner" role="status">
      ${isMyTurn ? learningText.yourTurnThere : learningText.nextHasBegun}
      <button class="button small" @click=${() => close(lesson)}>${learningText.goToGame}</button>
    </div>`;
  }

  #noticeChange(lesson: LessonView, room: RoomView): void {
    const moment = [
      lesson.table,
      lesson.table ?? room.class?.round?.number,
      room.class?.me?.id,
      lesson.number,
      lesson.step,
      lesson.stage,
      lesson.tries,
    ].join();
    if (moment === this.#moment) return;
    if (this.#moment && lesson.entry) playTune(lesson.step === 'done' ? 'fanfare' : 'coins');
    this.#moment = moment;
    this.#attempt = new Attempt(
      lesson,
      lesson.tries > 0 && this.#child === room.class?.me?.id ? this.#attempt?.typed : undefined,
    );
    this.#child = room.class?.me?.id;
    if (lesson.entry && !room.class) keepInBook(lesson.entry.card, lesson.entry);
  }

  #rebuilt(lesson: LessonView): Content {
    const { entry, recall, situations, step } = lesson;
    if (!entry || !recall) return nothing;
    const done = step === 'done';
    const choice = ({ text, wrong }: LessonView['situations'][number], situation: number): Content =>
      done && wrong
        ? nothing
        : html`<button class="button situation ${done ? 'right' : ''}" aria-disabled=${wrong || done}
            @click=${() => wrong || done || this.#session.act({ type: 'choose', situation })}>${icon(done ? 'check' : wrong ? 'cross' : 'help')}${text}</button>`;
    const question = situations.some(({ wrong }) => wrong) ? learningText.notThatOne : learningText.whichFits;

    return html`<h2 tabindex="-1" data-next-step>${done && situations.length > 0 ? learningText.fits : learningText.praise[recall]}</h2>
      ${done ? wisdom(entry.card) : html`<blockquote>“${entry.card.text}”</blockquote><p class="task" role="status">${question}</p>`}
      <div class="situations">${situations.map(choice)}</div>
      ${done ? html`<div class="buttons">${stars(entry)}<span class="fine">${learningText.inBook}</span>${this.#wayOn(lesson)}</div>${recall === 'shown' ? nothing : confetti()}` : nothing}`;
  }

  #wayOn(lesson: LessonView): TemplateResult {
    if (lesson.number < lesson.total) {
      return html`<button class="button primary" @click=${() => this.#session.act({ type: 'next-saying' })}>${learningText.next}</button>`;
    }
    const session = this.#session;
    const next = session.room && nextUp(session.room, lesson.table ? 'bonus' : 'lesson');
    if (next)
      return html`<button class="button primary" @click=${() => (lesson.table ? beginBonus : passTo)(session, next.id)}>${classText.passTo(next.name)}</button>`;
    if (!lesson.table) return html`<p class="stand-by">${classText.waitForRound}</p>`;
    return html`<button class="button primary" @click=${() => close(lesson)}>${learningText.done}</button>`;
  }
}

function close({ table }: LessonView): void {
  closedFor.set(table);
  redraw();
}
