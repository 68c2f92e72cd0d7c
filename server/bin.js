#!/usr/bin/env node
import { register } from 'tsx/esm/api';

// The package ships as TypeScript. A tsconfig.json in the user's folder must not change how it is read.
register({ tsconfig: false });
await import('./main.ts');
