import { parentPort, workerData } from 'node:worker_threads';
import { register } from 'tsx/esm/api';

// A worker cannot start from TypeScript in an installed package.
register({ tsconfig: false });
const { connect } = await import('./sqlite-file.ts');
const { sqliteWriter } = await import('./sqlite-writer.ts');

const write = sqliteWriter(connect(workerData, 'WAL'));
parentPort.on('message', (commits) => {
  try {
    parentPort.postMessage(write(commits));
  } catch (error) {
    parentPort.postMessage(error.message);
  }
});
