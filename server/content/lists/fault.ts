import { UserError } from '../../user-error.ts';

/** Why a whole list is refused. It keeps its parts, so that a caller who knows the file can name it. */
export class ListFault extends UserError {
  readonly verb: 'read' | 'use';
  readonly reason: string;

  constructor(verb: 'read' | 'use', reason: string, name = 'this list') {
    super(`Cannot ${verb} ${name}: ${reason}.`);
    this.verb = verb;
    this.reason = reason;
  }
}
