import type { HostCommand } from '../../../shared/protocol.ts';
import { stopTrying } from '../drafts/playing.ts';
import type { ClassRoom, ClassState, Context } from '../model.ts';
import { withClass } from '../state.ts';
import { deriveToken, hashToken } from '../tokens.ts';
import { keyOf } from './keys.ts';
import type { Key } from './model.ts';

export const SUBSTITUTE = 'substitute';

/** What running a lesson takes. Any other command, a new one too, is for the class's own teacher. */
export const LESSON_COMMANDS: readonly HostCommand['type'][] = [
  'start-round',
  'end-round',
  'end-game',
  'pause',
  'resume',
  'skip-turn',
  'give-hint',
  'settings',
  'use-list',
  'sign-in',
  'forgive',
  'rename',
  'move-seat',
  'free-seat',
  'remove',
  'restore',
  'remove-newcomers',
  'approve-room',
  'return-room',
  'play-rooms',
  'absent',
  'judge',
  'play-votes',
  'next-board',
  'team',
  'move-to-team',
  'mix-teams',
  'talk-step',
  'hands',
];

export function substituteKeys({ class: { substitute } }: ClassRoom): Key[] {
  return substitute ? [substitute, ...(substitute.others ?? [])] : [];
}

/** The teacher can get it again on any device, yet it is not stored. */
export function substituteToken({ room }: ClassState, hostToken: string): string | null {
  const token = deriveToken(hostToken, room.class.substitute?.salt ?? '');
  return substituteKeys(room).some(({ tokenHash }) => tokenHash === hashToken(token)) ? token : null;
}

/** A link that has been made already stays as it is. */
export function inviteSubstitute(state: ClassState, hostToken: string, context: Context): ClassState {
  if (substituteToken(state, hostToken)) return state;
  const before = state.room.class.substitute;
  const salt = before?.salt ?? context.newId();
  const key = keyOf(deriveToken(hostToken, salt));
  return withClass(state, {
    substitute: before ? { ...before, others: [...(before.others ?? []), key] } : { salt, ...key },
  });
}

export function withdrawSubstitute(state: ClassState): ClassState {
  return withClass(stopTrying(state, SUBSTITUTE), { substitute: undefined });
}
