import type { TemplateResult } from 'lit-html';
import type { GameName, TableView } from '../../shared/games/catalogue.ts';
import type { Making } from '../../shared/maker.ts';
import type { RoomView } from '../../shared/room.ts';
import type { Content } from '../ui/parts.ts';

/** One table on the page, from its first snapshot to its last. */
export interface GameScreen<Name extends GameName = GameName> {
  receive(table: TableView<Name>): void;
  key(event: KeyboardEvent): void;
  tools(room: RoomView): Content;
  draw(room: RoomView): TemplateResult;
  /** Called when another table takes its place. */
  close(): void;
}

export type MakerScreen = (room: RoomView, making: Making) => TemplateResult;
