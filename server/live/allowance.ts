// Comings and goings reach an overview at once, until a crowd has used up its allowance. That then limits how often.
const USUAL = { bytes: 100_000, bytesEachMs: 6 };
// During a show or a talk the teacher's page may be what the class is watching, so votes must reach it sooner.
const ON_STAGE = { bytes: 100_000, bytesEachMs: 100 };

/** How much one overview may be sent. This paces the network and not the game, so it does not go by the game's clock. */
export class Allowance {
  readonly #tryAgain: () => void;
  /** When it will be whole again. */
  #paidUpAt = 0;
  #heldBack?: NodeJS.Timeout;

  constructor(tryAgain: () => void) {
    this.#tryAgain = tryAgain;
  }

  /** `send` returns what it sent. If the allowance is used up, `tryAgain` is called later in its place. */
  spend(isOnStage: boolean, send: () => unknown): void {
    if (this.#heldBack) return;
    const [now, { bytes, bytesEachMs }] = [performance.now(), isOnStage ? ON_STAGE : USUAL];
    const paidUpAt = Math.max(now, this.#paidUpAt);
    const waitMs = paidUpAt - now - bytes / bytesEachMs;
    if (waitMs <= 0) {
      this.#paidUpAt = paidUpAt + JSON.stringify(send() ?? '').length / bytesEachMs;
      return;
    }
    this.#heldBack = setTimeout(() => {
      this.#heldBack = undefined;
      this.#tryAgain();
    }, waitMs).unref();
  }

  renew(): void {
    clearTimeout(this.#heldBack);
    this.#heldBack = undefined;
    this.#paidUpAt = 0;
  }
}
