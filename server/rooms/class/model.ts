import type { AddressChoice } from '../../../shared/addresses.ts';
import type { ChosenSettings, RoundKind } from '../../../shared/class.ts';
import type { PairRule } from '../../../shared/register.ts';
import type { Team } from '../../../shared/show.ts';

export interface Round {
  number: number;
  game: RoundKind;
  story?: string;
  startedAt: number;
  /** For a round that is not played at tables. */
  ended?: boolean;
  /** Those that came before it in the same lesson. */
  earlier?: RoundKind[];
  /** When the first of them started, and the boards uncovered that are no longer on a table. */
  lesson: { at: number; uncovered: number };
}

/** A teacher's token, and the projector's that is made from it. */
export interface Key {
  tokenHash: string;
  projectorTokenHash: string;
}

export interface Classroom {
  projectorTokenHash: string;
  settings: ChosenSettings;
  round: Round | null;
  /** When sign-in was opened. */
  signInAt?: number;
  pairs: PairRule[];
  /** Drawn from a long list, for the week that began on that day. */
  few?: { monday: number; ids: string[] };
  /** The names and animals last from show to show, and who is in each lasts for that day. */
  teams?: { all: Team[]; count: number; day: number; hadDevices: boolean };
  /** The quotations that have been on its board or talked about, oldest first. */
  staged?: { id: string; at: number }[];
  /** The list in use, if it is one of the class's own. */
  listId?: string;
  /** Each of the teacher's keys makes a link of its own. `others` are those after the first. */
  substitute?: Key & { salt: string; others?: Key[] };
  /** The teacher's other keys: one for each data folder whose launcher has opened the class. */
  spareKeys?: Key[];
  /** Which of the server's addresses its links hold, if the teacher has picked one. */
  address?: AddressChoice;
}
