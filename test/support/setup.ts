import { afterEach } from 'vitest';
import { cleanUp } from './folders.ts';

afterEach(cleanUp);
