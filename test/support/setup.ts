import { afterEach, inject } from 'vitest';
import { cleanUp } from './folders.ts';

// By way of the environment, since the browser tests use program.ts too and cannot import Vitest.
process.env.TEST_PROGRAMS = inject('programs') ?? '';

afterEach(cleanUp);
