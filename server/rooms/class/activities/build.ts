import { isDraftAction } from '../../../../shared/maker.ts';
import type { Draft } from '../../drafts/model.ts';
import { draftAction } from '../../drafts/playing.ts';
import { withDraft } from '../../drafts/saving.ts';
import { making } from '../../drafts/views.ts';
import type { ClassState } from '../../model.ts';
import { enrolled } from '../../state.ts';
import { type Activity, markEnded } from './activity.ts';

/** Each child writes an escape room, until the teacher stops them. */
export const build: Activity = {
  start: (state) => state,
  isBusy: () => true,
  isRunning: () => true,
  progress({ room, drafts }, here) {
    const builders = enrolled(room).filter(({ id }) => drafts.has(id) || here.has(id));
    const built = builders.filter(({ id }) =>
      ['handed-in', 'approved'].includes(drafts.get(id)?.status ?? ''),
    );
    return { total: builders.length, finished: built.length };
  },
  end: markEnded,
  act(state, viewer, action, context) {
    const handIn = (draft: Draft): ClassState =>
      draft.status === 'approved'
        ? state
        : withDraft(state, { ...draft, status: 'handed-in', teachersNote: '' });
    return isDraftAction(action) ? draftAction(state, viewer, action, context, handIn) : undefined;
  },
  view: (state, viewer) => (viewer.isAuthor ? { making: making(state, viewer.id) } : {}),
};
