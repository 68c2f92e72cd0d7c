import { expect, test } from 'vitest';
import { listFaultText } from '../../shared/text/en/list-faults.ts';
import { pageRefusalText } from '../../shared/text/en/page-refusals.ts';
import { refusalText } from '../../shared/text/en/refusals.ts';
import { storyFaultText } from '../../shared/text/en/story-faults.ts';
import { openSchool } from '../support/school.ts';

test('each reason names one sentence, and each sentence has one reason', () => {
  const groups = [
    ...Object.values(pageRefusalText),
    ...Object.values(refusalText),
    listFaultText,
    storyFaultText,
  ];
  const entries = groups.flatMap(Object.entries);
  const anyValues = new Proxy({}, { get: () => 'X' });
  const sentences = entries.map(([, text]) => (typeof text === 'string' ? text : text(anyValues)));
  expect(new Set(entries.map(([reason]) => reason)).size).toBe(entries.length);
  expect(new Set(sentences).size).toBe(entries.length);
});

test.each([
  [
    { type: 'return-room', draft: 'd', note: 'x'.repeat(301) },
    'That is too long. It can have up to 300 characters.',
  ],
  [
    { type: 'settings', settings: { currency: 'Ringgit' } },
    'That is too long. It can have up to 4 characters.',
  ],
  [
    { type: 'settings', settings: { turnSeconds: -1 } },
    'That message is not right: check "command.settings.turnSeconds".',
  ],
  [{ type: 'settings', settings: { colour: 'red' } }, 'That message is not right: check "command.settings".'],
])("%j is refused in our own words, and not a schema's", async ({ type, ...details }, message) => {
  const { teacher } = await (await openSchool()).openClass(0);
  expect(await teacher.host(type, details)).toMatchObject({ code: 'invalid-input', message });
});
