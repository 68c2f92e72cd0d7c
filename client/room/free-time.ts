import { html, type TemplateResult } from 'lit-html';
import { classText } from '#text/class.ts';
import type { RoomView } from '../../shared/room.ts';
import { icon } from '../art/icons.ts';
import { redraw } from '../ui/page.ts';
import { saved } from '../ui/storage.ts';
import type { Session } from './session.ts';

// A child who has finished keeps their ending on the screen until they choose to move on from it.

const leftRound = saved('sessionStorage', 'round-left', '');

function keyOf({ identity }: Session, room: RoomView): string {
  return `${identity.token.slice(-6)} ${room.class?.round?.number}`;
}

export function hasMovedOn(session: Session, room: RoomView): boolean {
  const free = room.class?.free;
  if (!free || free.doing) leftRound.set(free ? keyOf(session, room) : '');
  return leftRound.get() === keyOf(session, room) && !free?.doing;
}

async function moveOn(session: Session, room: RoomView): Promise<void> {
  leftRound.set(keyOf(session, room));
  if (room.class?.free?.doing) await session.act({ type: 'stop-alone' });
  redraw();
}

/** For a child in a class who has nothing left to do here. */
export function whatNext(session: Session, room: RoomView): TemplateResult {
  return room.class?.free
    ? html`<button class="button primary" @click=${() => moveOn(session, room)}>${icon('play')}${classText.moreToPlay}</button>`
    : html`<p class="stand-by">${classText.waitForRound}</p>`;
}
