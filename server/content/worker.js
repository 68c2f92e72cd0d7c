import { register } from 'tsx/esm/api';

// A process cannot start from TypeScript in an installed package.
register({ tsconfig: false });
await import('./worker-main.ts');
