import type { GameName, TableView } from '../../shared/room.ts';
import { quoteScreen } from '../quote/screen.ts';
import { storyScreen } from '../story/screen.ts';
import type { GameScreen } from './game-screen.ts';
import type { Session } from './session.ts';

type Opener<Name extends GameName> = (session: Session, table: TableView<Name>) => GameScreen<Name>;

const SCREENS: { [Name in GameName]: Opener<Name> } = {
  quote: quoteScreen,
  escape: storyScreen,
  dungeon: storyScreen,
};

export function openGame<Name extends GameName>(session: Session, table: TableView<Name>): GameScreen<Name> {
  return SCREENS[table.game](session, table);
}
