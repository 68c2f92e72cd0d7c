import { defineRefusals } from './refusal.ts';
import { pageRefusalText } from './text/en/page-refusals.ts';

/** Apart from the rest, so that no page has to load those. */
export const pageRefusals = defineRefusals(pageRefusalText);
