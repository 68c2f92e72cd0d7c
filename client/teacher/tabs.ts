import { html, nothing, type TemplateResult } from 'lit-html';
import { common } from '#text/common.ts';
import { roomsText } from '#text/maker.ts';
import { registerText } from '#text/register.ts';
import { teacherText } from '#text/teacher.ts';
import { type IconName, icon } from '../art/icons.ts';
import { openDialog } from '../ui/dialog.ts';
import type { ClassRoom, Desk, Tab } from './desk.ts';

type Tucked = keyof typeof teacherText.tabHints;

const EVERY_LESSON: Tab[] = ['lesson', 'children', 'report'];
const TUCKED: Record<Tucked, IconName> = { plan: 'flag', quotations: 'speak', rooms: 'map', settings: 'key' };
const TUCKED_TABS = Object.keys(TUCKED) as Tucked[];

/** The rest are under More, and come out while they are open or have something waiting. */
export function tabs(desk: Desk, room: ClassRoom): TemplateResult {
  const badges = badgesOf(room);
  const shown = [...EVERY_LESSON, ...TUCKED_TABS.filter((tab) => tab === desk.tab || badges[tab])];
  const button = (tab: Tab): TemplateResult =>
    html`<button class="button" aria-current=${desk.tab === tab ? 'page' : nothing} @click=${() => desk.show(tab)}>
      ${teacherText.tabs[tab]}${badges[tab] ? html`<span class="badge">${badges[tab]}</span>` : nothing}
    </button>`;
  return html`<nav class="tabs">
    ${shown.map(button)}
    <button class="button" aria-haspopup="dialog" @click=${() => chooseTab(desk)}>${teacherText.more}${icon('down')}</button>
  </nav>`;
}

function badgesOf({ dashboard }: ClassRoom): Partial<Record<Tab, string | 0>> {
  const children = dashboard.children.filter(({ removed }) => !removed);
  const doubtful = children.filter(({ askedName }) => askedName).length;
  const stuck = children.filter(({ wrongPictures = 0 }) => wrongPictures > 1).length;
  const unread = dashboard.drafts.filter(({ status }) => status === 'handed-in').length;
  return {
    children: doubtful ? teacherText.doubtful(doubtful) : stuck && registerText.toHelp(stuck),
    rooms: unread && roomsText.toRead(unread),
  };
}

async function chooseTab(desk: Desk): Promise<void> {
  const choice = (tab: Tucked): TemplateResult =>
    html`<button class="button more-tab ${tab}" value=${tab}>
      ${icon(TUCKED[tab])}<span>${teacherText.tabs[tab]} <small>${teacherText.tabHints[tab]}</small></span>
    </button>`;
  const pressed = await openDialog(
    teacherText.more,
    html``,
    html`<div class="asking more-tabs">${TUCKED_TABS.map(choice)}</div><button class="button">${common.close}</button>`,
  );
  const tab = TUCKED_TABS.find((one) => one === pressed);
  if (tab) desk.show(tab);
}
