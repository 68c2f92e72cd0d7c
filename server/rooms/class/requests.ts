import type { Album } from '../../../shared/album.ts';
import type { NamedList, SentList } from '../../../shared/lists.ts';
import { isRefusal, type Refusal } from '../../../shared/refusal.ts';
import { refusals } from '../../../shared/refusals.ts';
import type { Pictures } from '../../../shared/register.ts';
import type { ViewerDecision } from '../decisions.ts';
import type { ClassState, Context } from '../model.ts';
import { type Asker, forTeacher, notForSubstitute, type Query } from '../queries.ts';
import { isClass, memberOf } from '../state.ts';
import { refuseUnlessOwner } from '../viewer.ts';
import { albumOf } from './album.ts';
import * as lists from './lists.ts';
import { collectionFor } from './plan/teaching.ts';
import { choicesFor, lister, planView } from './plan/view.ts';
import { addNames, registerRows } from './register.ts';
import { progressReport } from './reports/progress.ts';
import { attend } from './rounds.ts';
import { signOutDevice } from './shared-devices.ts';
import { topics } from './stage/topics.ts';
import { inviteSubstitute, substituteToken, withdrawSubstitute } from './substitute.ts';

// What can be asked of a class over HTTP, and by whom. Only a class has a teacher.

type ClassQuery<Answer> = (state: ClassState, asker: Asker, context: Context) => Answer | Refusal;

function teachers<Answer>(query: ClassQuery<Answer>): Query<Answer> {
  return forTeacher((state, asker, context) => query(state as ClassState, asker, context));
}

function owners<Answer>(query: ClassQuery<Answer>): Query<Answer> {
  return notForSubstitute(teachers(query));
}

function byOwner(decide: (state: ClassState, context: Context) => ClassState | Refusal): ViewerDecision {
  return (state, viewer, context) => refuseUnlessOwner(viewer) ?? decide(state as ClassState, context);
}

export const isOwner = owners(() => true);
export const wholeClass = owners((state) => state);

export const progress = teachers((state, _, context) => progressReport(state, context));
export const plan = teachers((state, _, context) => planView(state, context));
export const talkTopics = teachers((state, _, context) => topics(state, context));
export const planChoices = owners((state, _, context) =>
  [...choicesFor(state, context).values()].map(lister(state)),
);
export const album: Query<Album> = (state, { viewer }, context) =>
  viewer?.role === 'player' && isClass(state) ? albumOf(state, viewer.id, context) : refusals.onlyPlayers;

export const register = owners((state) => ({ children: registerRows(state) }));
export const addToRegister = (names: string[]): ViewerDecision =>
  byOwner((state, context) => addNames(state, names, context));

/** A substitute can remind a child of these. They work only while sign-in is open, so they are no lasting key. */
export function pictures(playerId: string): Query<{ pictures: Pictures }> {
  return teachers(({ room }) => {
    const card = memberOf(room, playerId)?.card;
    return card ? { pictures: card.pictures } : refusals.noSuchPlayer;
  });
}

export function signOut(tokenHash: string): ViewerDecision {
  return (state, { members }, context) =>
    members.length > 0 && isClass(state)
      ? attend(signOutDevice(state, tokenHash), context)
      : refusals.wrongStep;
}

export const substitute = owners((state, { token }) => ({ token: substituteToken(state, token) }));
export const invite = (hostToken: string): ViewerDecision =>
  byOwner((state, context) => inviteSubstitute(state, hostToken, context));
export const withdraw = byOwner(withdrawSubstitute);

export const quotations = teachers((state, _, context) => ({
  offered: collectionFor(state, context),
  chosen: state.lists.get(state.room.class.listId ?? '')?.quotes ?? null,
}));
export const listRows = teachers(lists.listRows);
export const list = (id: string): Query<NamedList> =>
  teachers((state) => state.lists.get(id) ?? refusals.noSuchList);
export const deleteList = (id: string): ViewerDecision => byOwner((state) => lists.deleteList(state, id));

/** Saves a list and plays it. With no id, it takes the place of the one in use. */
export function saveList(sent: SentList | null, id?: string): ViewerDecision {
  return byOwner((state) => {
    if (!sent) return lists.useList(state, null);
    const listId = id ?? state.room.class.listId ?? lists.FIRST_LIST;
    const saved = lists.saveList(state, listId, sent);
    return isRefusal(saved) ? saved : lists.useList(saved, listId);
  });
}
