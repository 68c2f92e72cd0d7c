import type { TemplateResult } from 'lit-html';
import type { teacherText } from '#text/teacher.ts';
import type { ClassView, Dashboard, RoundKind } from '../../shared/class.ts';
import type { StoryCard } from '../../shared/games/story.ts';
import type { Ack, HostCommand, RoundOptions } from '../../shared/protocol.ts';
import { isRefusal, type Refusal } from '../../shared/refusal.ts';
import type { RoomView } from '../../shared/room.ts';
import { openGame } from '../games/catalogue.ts';
import type { GameScreen } from '../games/game-screen.ts';
import { listStories, request } from '../net/api.ts';
import { type Identity, taughtClasses } from '../net/identities.ts';
import { Session } from '../room/session.ts';
import { allowsSound } from '../stage/frame.ts';
import { redraw, redrawThen } from '../ui/page.ts';
import { type Saved, saved } from '../ui/storage.ts';
import { ListEditor } from './list-editor.ts';
import { Marking } from './marking.ts';
import { Network } from './network/state.ts';
import { Planning } from './planning.ts';
import { Register } from './register.ts';
import { Stage } from './stage/state.ts';

export type ClassRoom = RoomView & { class: ClassView; dashboard: Dashboard };
export type Tab = keyof typeof teacherText.tabs;

/** A page that is shown in place of its tab. `id` is the one child that it is for. */
export type Panel =
  | { name: 'key' | 'names' }
  | { name: 'cards' | 'parents'; id?: string }
  | { name: 'plan'; draw(): TemplateResult }
  | { name: 'round'; game: RoundKind }
  | { name: 'child'; id: string };

/** Kept there so that Back works, and a change of language, which loads the page again, keeps her place. */
function tabInHistory(): Tab {
  return history.state?.tab ?? 'lesson';
}

/** What the teacher's page knows and is doing. Nothing here draws. */
export class Desk {
  readonly session: Session;
  tab = tabInHistory();
  panel?: Panel;
  /** The list of every round stays open for a teacher who has opened it. */
  showsAllRounds = false;
  /** True until the teacher has printed or saved the key of a new class. */
  readonly keyToKeep: Saved<boolean>;
  readonly register: Register;
  stories: StoryCard[] = [];
  projectorLink?: string;
  readonly planning: Planning;
  readonly list: ListEditor;
  readonly marking: Marking;
  readonly stage: Stage;
  readonly network: Network;
  watched?: { id: string; screen?: GameScreen };
  /** What was last done to the roster, and the commands that take it back. */
  undo?: { message: string; commands: HostCommand[] };
  /** What has been typed into a setting and is not stored, and why not once that has been tried. */
  readonly typed = new Map<string, { value: string; refusal?: Refusal }>();
  #hasSentZone = false;

  constructor(identity: Identity) {
    this.session = new Session(identity, {
      allowsSound,
      table: (table) => {
        this.stage.show.receive(table);
        if (this.session.room?.trying && this.watched?.id !== table.id) this.watched = { id: table.id };
        if (this.watched?.id !== table.id) return;
        if (this.watched.screen) this.watched.screen.receive(table);
        else this.watched.screen = openGame(this.session, table);
      },
      // Any other refusal may only mean that the server has the wrong data folder, and this key may have no copy.
      removed: ({ reason }) => reason === 'roomDeleted' && this.forget(),
      connected: () => void this.#catchUp(),
    });
    this.keyToKeep = saved('localStorage', `key-to-keep:${identity.code}`, false);
    this.register = new Register(this.session);
    this.planning = new Planning(this.session);
    this.list = new ListEditor(this.session);
    this.marking = new Marking(this.session);
    this.stage = new Stage(this.session);
    this.network = new Network(this.session);
    if (this.tab === 'quotations') void this.list.load();
    addEventListener('popstate', () => this.#goTo(tabInHistory()));
  }

  /** False for a substitute. */
  get isOwner(): boolean {
    return this.session.room?.dashboard?.substitute !== 'you';
  }

  open(panel: Panel | undefined): void {
    if (panel && !this.panel) history.pushState({ tab: this.tab }, '');
    this.panel = panel;
    this.undo = undefined;
    if (panel && this.tab === 'children')
      void this.register.load(this.isOwner || !('id' in panel) ? undefined : panel.id);
    redrawThen(() => scrollTo(0, 0));
  }

  announce(message: string): void {
    this.undo = { message, commands: [] };
    redraw();
  }

  forget(): void {
    taughtClasses.set(taughtClasses.get().filter(({ token }) => token !== this.session.identity.token));
  }

  show(tab: Tab): void {
    if (tab !== this.tab) history.pushState({ tab }, '');
    this.#goTo(tab);
  }

  #goTo(tab: Tab): void {
    this.tab = tab;
    this.panel = undefined;
    this.session.tell('');
    this.undo = undefined;
    this.marking.reading = undefined;
    if (tab === 'quotations') void this.list.load();
    this.refresh();
    redraw();
  }

  refresh(): void {
    this.session.refresh();
    this.#loadPlanning();
  }

  #loadPlanning(): void {
    void this.planning.loadPlan();
    if (this.tab === 'report') void this.planning.loadReport();
  }

  /** A class's days are its teacher's, and a server may be anywhere. */
  shareTimeZone(room: ClassRoom): void {
    if (room.class.settings.timeZone || !this.isOwner || this.#hasSentZone) return;
    this.#hasSentZone = true;
    const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
    // A zone that the server does not know is nothing that the teacher has done.
    void this.session
      .host({ type: 'settings', settings: { timeZone } })
      .then(({ ok }) => ok || this.session.tell(''));
  }

  watch(id: string | null): void {
    this.watched?.screen?.close();
    this.watched = id === null ? undefined : { id };
    this.session.watch(id);
    redraw();
  }

  async start(round: RoundOptions & { game: RoundKind }): Promise<void> {
    if ((await this.session.host({ type: 'start-round', ...round })).ok && this.panel?.name === 'round')
      this.open(undefined);
  }

  async playRooms(drafts: string[]): Promise<void> {
    if ((await this.session.host({ type: 'play-rooms', drafts })).ok) this.show('lesson');
  }

  async undoable(command: HostCommand, message: () => string, ...commands: HostCommand[]): Promise<Ack> {
    const reply = await this.session.host(command);
    if (reply.ok) this.undo = { message: message(), commands };
    redraw();
    return reply;
  }

  async takeBack(): Promise<void> {
    const commands = this.undo?.commands ?? [];
    // If it cannot be taken back just now, it can be tried again.
    for (const command of commands) if (!(await this.session.host(command)).ok) return;
    this.undo = undefined;
    redraw();
  }

  /** A new connection watches nothing until it is told again. */
  async #catchUp(): Promise<void> {
    this.list.reconnected();
    void this.network.refresh();
    this.#loadPlanning();
    if (this.watched && !this.session.room?.trying) this.watch(this.watched.id);
    const { code, token } = this.session.identity;
    const [stories, pass] = await Promise.all([
      listStories(),
      request<{ token: string }>(`rooms/${code}/projector`, { token }),
    ]);
    if (!isRefusal(stories)) this.stories = stories;
    if (!isRefusal(pass)) this.projectorLink = `projector/${code}#${pass.token}`;
    redraw();
  }
}
