import type { Refusal } from '../shared/refusal.ts';

/** A fault in what the user gave us. Its message is one plain sentence, shown without a stack. */
export class UserError extends Error {}

/** Carries a refusal out from deep inside the reader of a file. */
export class FileFault extends UserError {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.message);
    this.refusal = refusal;
  }
}
