import { register } from 'tsx/esm/api';

// A worker cannot start from TypeScript in an installed package.
register({ tsconfig: false });
const { JOBS } = await import('./jobs.ts');

export default ({ job, terms }) => JOBS[job](...terms);
