import { parentPort, workerData } from 'node:worker_threads';
import { register } from 'tsx/esm/api';

// A worker cannot start from TypeScript in an installed package.
register({ tsconfig: false });
const { readQuoteList } = await import('./quote-list.ts');
const { UserError } = await import('../user-error.ts');

try {
  parentPort.postMessage({ list: await readQuoteList(workerData.bytes, workerData.columns) });
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  parentPort.postMessage({ fault: error.message });
}
