/** A fault in what the user gave us. Its message is one plain sentence, shown without a stack. */
export class UserError extends Error {}
