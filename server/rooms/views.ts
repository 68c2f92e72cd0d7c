import type { SeatIndex } from '../../shared/games/quote.ts';
import type { StoryCard } from '../../shared/games/story.ts';
import type { BookEntry, LessonView } from '../../shared/learning.ts';
import { isRefusal, type Refusal } from '../../shared/refusal.ts';
import type { PlayerView, RoomPreview, RoomView, SeatView, TableView } from '../../shared/room.ts';
import { GAMES } from '../games/catalogue.ts';
import type { OfferedStory } from '../games/game.ts';
import { memoize } from '../games/memoize.ts';
import { quotationCard } from '../games/quote/view.ts';
import { exerciseView } from '../games/recall/view.ts';
import { classView, dashboard, projection } from './class/views.ts';
import { earnedBy, winnersAt } from './credit.ts';
import { sharedStory } from './drafts/playing.ts';
import { making } from './drafts/views.ts';
import { possibleWish } from './duel/actions.ts';
import { soleSeating } from './duel/seats.ts';
import { lessonOf } from './learning/lessons.ts';
import {
  type BookPage,
  enrolled,
  isClass,
  type Member,
  type Moment,
  type Player,
  type Room,
  type RoomState,
  type Seating,
  type Table,
  tableAt,
} from './model.ts';
import { pageOf, recordOf } from './records.ts';
import { freeSeats, isFinished } from './roster.ts';
import { dueAt, gameTime, seatToMove, turnAt } from './tables.ts';
import type { Viewer } from './viewer.ts';

// Snapshots leave the server through this file alone. What may be fetched is in host-reads.ts and drafts/views.ts.

export function tableView(state: RoomState, viewer: Viewer, now: number): TableView | null {
  const table = tableAt(state, viewer.seating);
  if (!table) return null;
  return {
    id: table.id,
    version: table.version,
    game: table.game,
    seat: seatAt(table, viewer),
    view: GAMES[table.game].view(table.state),
    timeLeftMs: timeLeft(state, table, now),
    lastBy: table.lastBy && playerView(state, table, table.lastBy),
    finish: table.finishers && {
      seats: table.finishers.map((player, seat) => ({
        ...playerView(state, table, player),
        earned: earnedBy(table, seat as SeatIndex, player.playerId),
      })),
      winners: winnersAt(table).players.map((player) => playerView(state, table, player)),
      yours: table.finishers.some(({ playerId }) => playerId === viewer.id),
    },
  };
}

function playerView({ room }: RoomState, table: Table, { playerId, computer }: Player): PlayerView {
  const isThem = ({ id }: { id: string }): boolean => id === playerId;
  const child = room.members.find(isThem) ?? table.departed?.find(isThem);
  return { player: child ? { id: child.id, name: child.name, avatar: child.avatar } : null, computer };
}

/** At one screen, it is the seat to move. */
function seatAt(table: Table, { seats }: Viewer): SeatIndex | null {
  const turn = turnAt(table);
  return turn !== null && seats.includes(turn) ? turn : (seats[0] ?? null);
}

export function roomView(state: RoomState, viewer: Viewer, moment: Moment): RoomView {
  const { room } = state;
  const view: RoomView = {
    code: room.code,
    kind: room.kind,
    game: tableAt(state, viewer.seating ?? room.seatings[0])?.game ?? room.game,
    paused: room.pausedAt !== null,
    timeLeftMs: timeLeft(state, tableAt(state, viewer.seating), moment.now),
    you: { role: viewer.role, seats: viewer.seats },
    seats: viewer.seating ? seatViews(state, viewer.seating, moment) : [],
    lesson: lessonView(state, viewer),
    making: making(state, viewer, moment),
    trying: viewer.seats.length > 0 ? tableAt(state, viewer.seating)?.trial : undefined,
    table: viewer.role === 'player' ? null : tableView(state, viewer, moment.now),
  };
  if (!isClass(state)) return view;
  view.class = classView(state, viewer);
  if (viewer.role === 'host')
    view.dashboard = dashboard(state, moment, (seating) => seatViews(state, seating, moment));
  if (viewer.role === 'projector') view.projection = projection(state, moment);
  return view;
}

export function roomPreview(
  state: RoomState,
  viewer: Viewer | undefined,
  moment: Moment,
): Omit<RoomPreview, 'joinUrl' | 'reach'> | Refusal {
  const { code, kind, game, oneScreen, members } = state.room;
  const names = members.filter(({ id }) => id === viewer?.id).map(({ name }) => name);
  const you = viewer && { role: viewer.role, name: names[0] ?? null };
  const open = { you, code, kind, game, oneScreen, freeSeats: 1, finished: false, avatars: [] };
  if (state.room.class) {
    const { name, names, locked } = state.room.class.settings;
    return { ...open, class: { name, names, locked } };
  }
  if (kind === 'maker') {
    const story = sharedStory(state, moment);
    return isRefusal(story)
      ? story
      : { ...open, story: { name: story.name, author: story.author, picture: story.picture } };
  }
  const seated = soleSeating(state.room).seats.map((seat) => seat.playerId);
  const avatars = members.filter((member) => seated.includes(member.id)).map((member) => member.avatar);
  return {
    ...open,
    freeSeats: freeSeats(state.room).length,
    finished: isFinished(state),
    avatars,
  };
}

export function storyCard({ id, game, stars, story }: OfferedStory): StoryCard {
  return { id, game, stars, name: story.name, blurb: story.blurb, picture: story.picture };
}

/** Without the sayings that the child is about to be asked for. */
export function bookView(state: RoomState, viewer: Viewer): BookEntry[] {
  const lesson = lessonOf(state, viewer.id);
  const due = lesson ? [...(lesson.exercise.recall ? [] : [lesson.exercise.quotation]), ...lesson.queue] : [];
  const pages = recordOf(state, viewer.id).book;
  return pages.filter(({ quotation }) => !due.some(({ text }) => text === quotation.text)).map(bookEntry);
}

function bookEntry({ quotation, stage, mastery, missed }: BookPage): BookEntry {
  return { card: quotationCard(quotation), stage, mastery, missed };
}

/** For a teacher who has asked to peek. */
export function answerAt(table: Table | undefined): string | undefined {
  return table && GAMES[table.game].answer(table.state);
}

function lessonView(state: RoomState, viewer: Viewer): LessonView | undefined {
  const lesson = lessonOf(state, viewer.id);
  if (!lesson) return undefined;
  const { exercise, queue, total, table = null } = lesson;
  const page = exercise.recall && pageOf(recordOf(state, viewer.id), exercise.quotation);
  return {
    ...exerciseView(exercise),
    table,
    number: total - queue.length,
    total,
    entry: page ? bookEntry(page) : null,
  };
}

/** Time left, and not a deadline: a tablet's clock may be wrong. */
function timeLeft(state: RoomState, table: Table | undefined, now: number): number | null {
  if (!table?.wakeAt || seatToMove(state, table)?.computer) return null;
  return Math.max(0, (dueAt(state, table, now) ?? 0) - gameTime(state, now));
}

const enrolledById = memoize(
  (room: Room) => new Map<string | null, Member>(enrolled(room).map((member) => [member.id, member])),
);

function seatViews(state: RoomState, seating: Seating, moment: Moment): SeatView[] {
  const possible = possibleWish(state, seating);
  return seating.seats.map(({ playerId, computer, wish, declinedAt }) => {
    const member = enrolledById(state.room).get(playerId);
    const player = member && {
      id: member.id,
      name: member.name,
      avatar: member.avatar,
      presence: moment.presenceOf(member.tokenHash),
    };
    return { player: player ?? null, computer, wish: wish === possible ? wish : null, declinedAt };
  });
}
