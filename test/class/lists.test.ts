import { expect, test } from 'vitest';
import { lineOf, toSave } from '../../client/teacher/list-lines.ts';
import { builtInQuotations } from '../../server/content/built-in/quotations.ts';
import { LIMITS } from '../../shared/limits.ts';
import { registeredClass } from '../support/register.ts';
import { openSchool } from '../support/school.ts';

async function oneChild() {
  const school = await openSchool({ rateLimit: false });
  const room = await registeredClass(school, ['Aina']);
  const aina = await room.tablet(room.cards[0]);
  const book = async () =>
    (await room.json('/book', 'GET', undefined, aina)).map(({ card, mastery }) => `${card.text} ${mastery}`);
  const save = (...quotes) =>
    room.json('/quotations', 'PUT', { quotes: quotes.map((one) => (one.text ? one : { text: one })) });
  return { school, ...room, aina, book, save };
}

test('a class keeps several lists, and switching loses none', async () => {
  const { school, teacher, json, playRound, book } = await oneChild();
  const quotes = [{ text: 'Be "kind", always.', author: 'Gran', meaning: 'Be nice.' }];
  await json('/lists/a', 'PUT', { name: 'Week 10', quotes });
  await json('/lists/b', 'PUT', { name: 'Week 9', quotes: [{ text: 'Be brave.' }] });
  await playRound();
  for (const list of ['a', null]) {
    await teacher.host('use-list', { list });
    await playRound();
  }
  expect(await book()).toEqual(['Be brave. seen', 'Be "kind", always. seen', 'Knowledge is power. seen']);
  expect(await teacher.host('use-list', { list: 'c' })).toMatchObject({ reason: 'noSuchList' });

  await school.restart();
  const csv = await (await school.asHost(teacher, '/lists/a/list.csv')).blob();
  expect((await json('/quotations/preview', 'POST', csv)).quotes).toEqual(quotes);
  expect((await json('/lists')).map(({ name }) => name)).toEqual(['Week 9', 'Week 10']);
  expect(await json('/lists/b', 'DELETE')).toEqual([{ id: 'a', name: 'Week 10', count: 1, inUse: false }]);
});

test('one list too many is refused', async () => {
  const { json } = await oneChild();
  const replies = [];
  for (let count = 0; count <= LIMITS.lists; count++)
    replies.push(await json(`/lists/l${count}`, 'PUT', { name: 'A', quotes: [{ text: 'Go.' }] }));
  expect([replies.at(-2).length, replies.at(-1).reason]).toEqual([LIMITS.lists, 'listsFull']);
});

test.each([
  ['sent afresh', { text: 'Practice makes perfect.' }],
  ['edited in its line', { text: 'Good practice makes perfect.', was: 'Pratcice makes perfect.' }],
])('a typo that is mended after play, %s, stays one saying', async (_, mended) => {
  const { teacher, aina, save, playRound, book, json } = await oneChild();
  await save('Pratcice makes perfect.');
  await playRound();
  await aina.act('begin-bonus');
  await aina.act('rebuild', { text: 'Pratcice makes perfect.' });
  await teacher.host('start-round');
  await save(mended);
  expect(await book()).toEqual([`${mended.text} helped`]);

  // The game that was under way still has the typo, and a later save says nothing of the correction.
  await teacher.host('end-round');
  await save(mended.text, 'Look before you leap.');
  await playRound();
  expect(await book()).toEqual([`${mended.text} helped`, 'Look before you leap. seen']);
  expect(await json('/learning')).toHaveLength(2);
});

test.each([
  ['Rule 1 is to be kind.', { text: 'Rule 2 is to be kind.' }],
  ['Be kind to everyone.', { text: 'Be fair to everyone.' }],
  ['Be kind to everyone.', { text: 'Time waits for nobody.', was: 'Be kind to everyone.' }],
])('"%s" and %j are two sayings', async (first, second) => {
  const { save, playRound, book } = await oneChild();
  for (const quotation of [first, second]) {
    await save(quotation);
    await playRound();
  }
  expect(await book()).toEqual([`${first} seen`, `${second.text} seen`]);
});

test("a teacher's meaning for a built-in saying is kept, and what she leaves out is filled in", async () => {
  const { json } = await oneChild();
  const [known] = builtInQuotations();
  const { quotes } = await json(
    '/quotations/preview',
    'POST',
    new Blob([`Quote\tMeaning\n${known.text}\tMy own words.`]),
  );
  expect(quotes).toEqual([{ ...known, meaning: 'My own words.' }]);
});

test('overwriting a built-in saying drops what was hidden behind it, and mending it does not', () => {
  const [known] = builtInQuotations();
  const edit = (changes) =>
    JSON.parse(JSON.stringify(toSave({ ...lineOf(known), quotation: { ...known, ...changes } })));
  expect(edit({ text: `${known.text}!` })).toEqual({ ...known, text: `${known.text}!`, was: known.text });
  expect(edit({ text: 'Tidy your desk.', author: 'Cikgu' })).toEqual({
    text: 'Tidy your desk.',
    author: 'Cikgu',
    meaning: known.meaning,
    was: known.text,
  });
});
