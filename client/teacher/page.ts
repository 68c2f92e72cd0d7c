import { html, nothing, type TemplateResult } from 'lit-html';
import { unsavedText } from '#text/browser.ts';
import { common } from '#text/common.ts';
import { launcherText } from '#text/launcher.ts';
import { roomText } from '#text/lobby.ts';
import { keyText } from '#text/register.ts';
import { teacherText } from '#text/teacher.ts';
import type { Refusal } from '../../shared/refusal.ts';
import { icon } from '../art/icons.ts';
import { launcherKey } from '../launcher/key.ts';
import { type Identity, rememberClass, taughtClasses } from '../net/identities.ts';
import { inviteTool } from '../room/invite-tool.ts';
import { showPage } from '../ui/page.ts';
import { action, type Content, loading, topBar } from '../ui/parts.ts';
import { canStore } from '../ui/storage.ts';
import { trouble } from '../ui/trouble.ts';
import { childrenTab } from './children.ts';
import { type ClassRoom, Desk, type Tab } from './desk.ts';
import { keyPage, keyReminder } from './key.ts';
import { lessonTab } from './lesson.ts';
import { addressNews } from './network/parts.ts';
import { planTab } from './plan/tab.ts';
import { quotationsTab } from './quotations.ts';
import { reportTab } from './report/tab.ts';
import { roomsTab } from './rooms.ts';
import { settingsTab } from './settings.ts';
import { stageKey, stagePage } from './stage/page.ts';
import { tabs } from './tabs.ts';
import { watchedTable } from './watch.ts';

const TABS: Record<Tab, (desk: Desk, room: ClassRoom) => Content> = {
  lesson: lessonTab,
  plan: planTab,
  children: childrenTab,
  quotations: quotationsTab,
  rooms: roomsTab,
  report: reportTab,
  settings: settingsTab,
};

/** A fresh snapshot says how long each table has been idle, which is how a quiet one comes to look stuck. */
const REFRESH_MS = 15_000;

export function showDesk(identity: Identity, isNew: boolean): void {
  const desk = new Desk(identity);
  if (isNew) desk.keyToKeep.set(true);
  // With no storage, closing this tab would lose the class.
  if (isNew && !canStore()) desk.open({ name: 'key' });
  const { session } = desk;
  setInterval(() => desk.refresh(), REFRESH_MS);
  addEventListener('keydown', (event) => stageKey(desk, event));
  let rememberedAs = '';

  showPage((): TemplateResult => {
    if (session.turnedAway) return turnedAway(desk, session.turnedAway);
    if (!session.room?.dashboard) return loading(session.whyWaiting);
    const room = session.room as ClassRoom;
    const { name } = room.class.settings;
    if (name !== rememberedAs) remember({ ...identity, name, isSubstitute: !desk.isOwner });
    rememberedAs = name;
    desk.shareTimeZone(room);
    if (desk.panel?.name === 'key')
      return session.invitation ? html`${topBar()}${keyPage(desk, room)}` : loading();

    const stage = stagePage(desk, room);
    if (stage) return stage;
    const watched = watchedTable(desk, room);
    return html`${topBar([classesButton(), inviteTool(session), projectorButton(desk), pauseButton(desk, room)])}
      ${
        watched ??
        html`<main class="desk">
        <div class="desk-head"><h1>${name} ${desk.isOwner ? nothing : html`<small class="badge">${keyText.youAreSubstitute}</small>`}</h1>${keyReminder(desk, room)}${tabs(desk, room)}</div>
        ${news(desk, room)}${addressNews(desk)}${TABS[desk.tab](desk, room)}
      </main>`
      }`;
  });
}

/** A teacher who tries the substitute's link in her own browser must not lose her key to it. */
function remember(identity: Identity): void {
  const known = taughtClasses.get().find(({ code }) => code === identity.code);
  if (!identity.isSubstitute || !known || known.isSubstitute || known.token === identity.token)
    rememberClass(identity);
}

function turnedAway(desk: Desk, { reason, message }: Refusal): TemplateResult {
  if (reason === 'roomDeleted') return trouble(message);
  const forget = (): void => {
    desk.forget();
    location.assign(document.baseURI);
  };
  return trouble(
    reason === 'keyWithdrawn' ? message : teacherText.unknownClass,
    common.tryAgain,
    action('cross', teacherText.forget, forget),
  );
}

function classesButton(): Content {
  if (!launcherKey.get()) return nothing;
  return html`<a class="button tool" href="classes">${icon('list')}<span>${launcherText.title}</span></a>`;
}

function projectorButton({ projectorLink }: Desk): Content {
  if (!projectorLink) return nothing;
  return html`<a class="button tool" href=${projectorLink} target="_blank" rel="noopener">${icon('new-tab')}<span>${teacherText.projector}</span></a>`;
}

function pauseButton({ session }: Desk, { paused, dashboard }: ClassRoom): Content {
  if (!paused && !dashboard.running && dashboard.children.length === 0) return nothing;
  return html`<button class="button small ${paused ? 'primary' : ''}" @click=${() => session.host({ type: paused ? 'resume' : 'pause' })}>
    ${icon(paused ? 'play' : 'pause')}${paused ? teacherText.resume : teacherText.pause}
  </button>`;
}

function news(desk: Desk, { paused }: ClassRoom): TemplateResult {
  const { session, undo } = desk;
  const trouble = session.online ? session.problem : roomText.reconnecting;
  const undoButton = html`<button class="button small" @click=${() => desk.takeBack()}>${icon('undo')}${teacherText.undo}</button>`;
  const unsaved = desk.isOwner && desk.keyToKeep.get() && !canStore() ? unsavedText.key : '';
  const message = trouble || undo?.message || (paused ? teacherText.pausedNote : unsaved);
  return html`<div class="desk-news" role="status">
    ${message ? html`<div class="banner ${trouble ? 'alarm' : ''}">${message}${undo?.commands.length && !trouble ? undoButton : nothing}</div>` : nothing}
  </div>`;
}
