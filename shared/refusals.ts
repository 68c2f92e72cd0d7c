import { pageRefusals } from './page-refusals.ts';
import { defineRefusals, type Refusal } from './refusal.ts';
import { listFaultText } from './text/en/list-faults.ts';
import { refusalText } from './text/en/refusals.ts';

const ofServer = defineRefusals(refusalText);
const removed: Refusal = { ...ofServer.removed, mayReturn: true };

export const refusals = { ...pageRefusals, ...ofServer, removed };
export const listRefusals = defineRefusals({ 'invalid-input': listFaultText });
