// Writes a small database, and what each of its people saw, for later versions to open. Run it once for each format.
import { writeFileSync } from 'node:fs';
import { syncAll } from '../support/client.ts';
import { cleanUp } from '../support/folders.ts';
import { draftsOf, roomWith } from '../support/rooms.ts';
import { openSchool, workers } from '../support/school.ts';
import { rawQuery } from '../support/sqlite.ts';

const [path] = process.argv.slice(2);
if (!path) throw new Error('Give a path with no extension, such as test/fixtures/format-2.');
const school = await openSchool();

const [aina, ben] = await school.seatPair();
const resend = aina.message({ type: 'letter', letter: 'w' });
await aina.send('move', resend);
// These push its id back among the earlier ones, which are stored apart.
for (let count = 0; count < 8; count++) await aina.act('keep-playing');

const explorer = await school.seat((await school.createRoom({ kind: 'solo', game: 'dungeon' })).code);
await explorer.move({ type: 'command', text: 'hint' });

const { teacher, children } = await school.openClass(2);
await school.asHost(teacher, '/quotations', 'PUT', {
  quotes: [{ text: 'Kind words travel far.', author: 'Class 4' }],
});
await teacher.host('start-round');
await teacher.host('end-round');
await children[0].act('begin-bonus');
await children[1].act('begin-bonus');
await children[1].act('more-help');
await children[1].act('play-alone', { game: 'escape' });
await teacher.host('goal', {
  goal: { sayings: [(await (await school.asHost(teacher, '/plan')).json()).current[0].id], by: '2027-01-22' },
});
await draftsOf(school, children[0]).save(roomWith('plum'));
await teacher.host('start-round');

const show = await school.openClass(4);
await show.teacher.host('start-round', { game: 'show', teams: 2 });
await show.teacher.host('team', { team: 0, name: 'Helang' });
await show.teacher.guess('e');
await syncAll(show.children);
const [voter, teamMate, worker, bystander] = show.children.toSorted((a, b) => a.table.seat - b.table.seat);
await voter.guess('k');
await worker.act('work-out', { table: worker.table.id, text: 'No idea' });

const talk = await school.openClass(1);
const [{ id: saying }] = await (await school.asHost(talk.teacher, '/topics')).json();
await talk.teacher.host('questions', { saying, questions: ['What do you know?', 'Who taught you?'] });
await talk.teacher.host('start-round', { game: 'talk', saying });
await talk.teacher.host('talk-step', { step: 'vote' });
await talk.teacher.host('hands', { choice: 1, count: 7 });
await talk.children[0].act('vote', { choice: 0 });

const boards = {};
for (const [quoteLanguage, letter] of [
  ['zh', 'n'],
  ['ta', 'க'],
]) {
  const { code } = await school.createRoom({ kind: 'duel', quoteLanguage });
  boards[quoteLanguage] = await school.seat(code);
  await school.seat(code);
  await (await boards[quoteLanguage].sync()).guess(letter);
}
await talk.teacher.host('settings', { settings: { language: 'ms', quoteLanguage: 'ms' } });

const people = {
  ...{ chineseBoard: boards.zh, tamilBoard: boards.ta },
  ...{ aina, ben, explorer, teacher, child: children[0], classmate: children[1] },
  ...{ showHost: show.teacher, voter, teamMate, worker, bystander },
  ...{ talkHost: talk.teacher, listener: talk.children[0] },
};
await syncAll(Object.values(people));
const seen = Object.entries(people).map(([who, { code, token, room, table }]) => [
  who,
  { code, token, room, table },
]);
writeFileSync(`${path}.json`, JSON.stringify({ people: Object.fromEntries(seen), resend }));
await rawQuery(school.folder, 'VACUUM INTO ?', `${path}.db`);
await cleanUp();
await workers.close();
