import { type EventEmitter, once } from 'node:events';

/** Well inside the shortest time limit of a test, which would not say what had been waited for. */
export const PATIENCE_MS = 45_000;

/** Settles as `promise` does, or fails naming `what`. A function is called only then, so it can say how things stand. */
export function waitFor<Value>(
  what: string | (() => string),
  promise: Promise<Value>,
  ms: number = PATIENCE_MS,
): Promise<Value> {
  // Made now, so that its stack leads to the line that waited.
  const caller = { stack: '' };
  Error.captureStackTrace(caller, waitFor);
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      const error = new Error(`Waited ${ms / 1000} s for ${typeof what === 'string' ? what : what()}`);
      reject(Object.assign(error, { stack: caller.stack.replace(/.*/, () => String(error)) }));
    }, ms).unref();
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** The arguments of the next such event. `whose` completes "the event of …". */
export function nextEvent(emitter: EventEmitter, event: string, whose: string): Promise<unknown[]> {
  return waitFor(`the "${event}" event of ${whose}`, once(emitter, event));
}
