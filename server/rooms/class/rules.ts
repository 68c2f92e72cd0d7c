import { isAlbumAction } from '../../../shared/album.ts';
import { isFreeAction } from '../../../shared/class.ts';
import { isLessonAction } from '../../../shared/learning.ts';
import { isDraftAction } from '../../../shared/maker.ts';
import type { NewRoom } from '../../../shared/protocol.ts';
import { isRefusal, type Refusal } from '../../../shared/refusal.ts';
import { refusals } from '../../../shared/refusals.ts';
import { isDeviceAction } from '../../../shared/register.ts';
import { draftAction } from '../drafts/playing.ts';
import { learn } from '../learning/lessons.ts';
import { viewersIn } from '../members.ts';
import type { ClassRoom, ClassState, Context, Viewer } from '../model.ts';
import type { RoomRules } from '../room-rules.ts';
import { memberOf, tableAt } from '../state.ts';
import { endTable } from '../tables.ts';
import { hashToken, projectorToken } from '../tokens.ts';
import { makeWish } from '../wishes.ts';
import { activityOf } from './activities/catalogue.ts';
import { albumAction } from './album.ts';
import { applyCommand } from './commands.ts';
import { freeAction } from './free-time.ts';
import { isSignInOpen, joinClass, signInNames } from './joining.ts';
import type { Key } from './model.ts';
import { projection } from './projection.ts';
import { attend } from './rounds.ts';
import { DEFAULT_SETTINGS } from './settings.ts';
import { deviceAction } from './shared-devices.ts';
import { seatAtBoard } from './stage/teams.ts';
import { LESSON_COMMANDS, SUBSTITUTE, substituteKeys } from './substitute.ts';
import { classView, dashboard } from './views.ts';

export const classRules: RoomRules<ClassRoom, Extract<NewRoom, { kind: 'class' }>> = {
  create(base, { name, quoteLanguage }, hostToken) {
    const settings = { ...DEFAULT_SETTINGS, name: name || DEFAULT_SETTINGS.name, quoteLanguage };
    return {
      ...base,
      kind: 'class',
      class: { projectorTokenHash: hashToken(projectorToken(hostToken)), settings, round: null, pairs: [] },
    };
  },

  viewers(room) {
    const { projectorTokenHash, spareKeys = [] } = room.class;
    const holders = (keys: Key[], holder: Partial<Viewer>): [string, Partial<Viewer>][] =>
      keys.flatMap((key) => [
        [key.tokenHash, holder],
        [key.projectorTokenHash, { role: 'projector', id: 'projector' }],
      ]);
    const staff = Object.fromEntries([
      ...holders([{ tokenHash: room.hostTokenHash, projectorTokenHash }, ...spareKeys], { isTeacher: true }),
      ...holders(substituteKeys(room), { id: SUBSTITUTE, isTeacher: true, isSubstitute: true }),
    ]);
    return seatAtBoard(
      room,
      viewersIn(room, staff, () => ({ isAuthor: true })),
    );
  },
  placeLost(room, { role, id }) {
    if (role !== 'player') return refusals.keyWithdrawn;
    return memberOf(room, id)?.seatCode ? refusals.seatMoved : refusals.signedOut;
  },
  join: (state, request, key, context) => attended(joinClass(state, request, key, context), context),
  command: (state, { isSubstitute }, command, context) =>
    isSubstitute && !LESSON_COMMANDS.includes(command.type)
      ? refusals.onlyOwner
      : attended(applyCommand(state, command, context), context),
  attend,
  move: (state, viewer, message, context) => activityOf(state)?.move?.(state, viewer, message, context),

  act(state, viewer, action, context) {
    if (viewer.role === 'projector') return refusals.onlyPlayers;
    const ofRound = activityOf(state)?.act?.(state, viewer, action, context);
    if (ofRound) return ofRound;
    if (isDraftAction(action)) {
      // A teacher may try a room at any time.
      const isLate = viewer.isAuthor && action.type !== 'stop-trying';
      return isLate
        ? refusals.notBuilding
        : draftAction(state, viewer, action, context, () => refusals.notBuilding);
    }
    if (viewer.role !== 'player') return refusals.onlyPlayers;
    if (isDeviceAction(action)) return attended(deviceAction(state, viewer, action), context);
    if (isFreeAction(action)) return freeAction(state, viewer, action, context);
    if (isAlbumAction(action)) return albumAction(state, viewer.id, action, context);
    // The class keeps the book, so it does not ask the page how much help is due.
    if (isLessonAction(action))
      return learn(state, viewer, action.type === 'begin-bonus' ? { type: action.type } : action, context);
    if (action.type === 'work-out') return refusals.noShow;
    if (action.type === 'vote') return refusals.noTalk;
    if (action.type !== 'give-up' && action.type !== 'keep-playing') return refusals.notInClass;
    return makeWish(state, viewer, action.type, (agreed) =>
      endTable(agreed, tableAt(agreed, viewer.seating), 'gave-up', context),
    );
  },

  view: (state, viewer, moment) => ({
    class: classView(state, viewer, moment),
    dashboard: viewer.isTeacher ? dashboard(state, viewer, moment) : undefined,
    projection: viewer.role === 'projector' ? projection(state, moment) : undefined,
    ...activityOf(state)?.view?.(state, viewer, moment),
  }),

  preview(state, moment) {
    const { name, names, locked, language } = state.room.class.settings;
    const hasRegister = state.room.members.some(({ listed, removed }) => listed && !removed) || undefined;
    const children = isSignInOpen(state, moment) ? signInNames(state) : undefined;
    return { class: { name, names, locked, language, hasRegister, children } };
  },
};

function attended(next: ClassState | Refusal, context: Context): ClassState | Refusal {
  return isRefusal(next) ? next : attend(next, context);
}
