import type { DraftView } from '../../../shared/maker.ts';
import { isRefusal } from '../../../shared/refusal.ts';
import { refusals } from '../../../shared/refusals.ts';
import type { Story } from '../../games/story/story.ts';
import { dungeonOf } from '../class/marking.ts';
import type { ClassState, Viewer } from '../model.ts';
import { notForSubstitute, type Query } from '../queries.ts';
import type { Draft } from './model.ts';
import { draftFor } from './saving.ts';
import { draftView } from './views.ts';

export function draft(id: string): Query<DraftView> {
  return (state, { viewer }) => {
    const found = draftFor(state, viewer, id);
    return isRefusal(found) ? found : draftView(found);
  };
}

export function draftFile(id: string): Query<{ name: string; source: string }> {
  return notForSubstitute((state, { viewer }) => {
    const found = draftFor(state, viewer, id);
    if (isRefusal(found)) return found;
    return found.source ? { name: found.story?.name ?? '', source: found.source } : refusals.hasGaps;
  });
}

export function dungeon(ids: string[]): Query<Story> {
  return notForSubstitute((state, { viewer }) =>
    viewer?.isTeacher ? dungeonOf(state as ClassState, ids) : refusals.notYourDraft,
  );
}

/** Answers with their draft so far. */
export const author: Query<Draft | null> = ({ drafts }, { viewer }) =>
  viewer?.isAuthor ? (drafts.get(viewer.id) ?? null) : refusals.notYourDraft;

/** A child in a class has only the form. */
export const uploader: Query<Viewer> = (_, { viewer }) =>
  viewer?.role === 'host' && (viewer.isTeacher || viewer.isAuthor) ? viewer : refusals.notYourDraft;
