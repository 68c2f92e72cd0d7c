import { nanoid } from 'nanoid';
import { describe, expect, test } from 'vitest';
import { syncAll } from '../support/client.ts';
import { leaked } from '../support/leaks.ts';
import { attemptsOf } from '../support/lessons.ts';
import { CLASS_OF_34, registeredClass } from '../support/register.ts';
import { DAY, KNOWLEDGE, openSchool } from '../support/school.ts';
import { at, projectorOf, SAYINGS, sizes, twoTeams } from './shows.ts';

const answerTo = ({ view }) => SAYINGS.find(({ length }) => length === view.board.length);

describe('with no devices', () => {
  test('the teacher plays a match for the teams, and the projector follows with no timer between', async () => {
    const school = await openSchool({ quotes: SAYINGS });
    const { teacher } = await school.openClass(0);
    const projector = await projectorOf(school, teacher);
    expect(await teacher.host('start-round', { game: 'show', teams: 3 })).toEqual({ ok: true });

    const [seen, totals] = [[], [0, 0, 0]];
    for (const first of [0, 1, 2]) {
      expect(teacher.table.view).toMatchObject({ rules: 'turns', money: [1000, 1000, 1000], turn: first });
      const answer = answerTo(teacher);
      await teacher.guess('z');
      // The clock stands still, so a snapshot that was paced would never come.
      await projector.until(({ room }) => room.table?.version === teacher.table.version);
      await teacher.host('judge', { ...at(teacher), right: false });
      expect(teacher.view).toMatchObject({ turn: (first + 2) % 3, last: { type: 'wrong-solution' } });
      await projector.sync();
      expect(leaked([answer], [...projector.frames, ...teacher.frames])).toEqual([]);

      await teacher.host('judge', { ...at(teacher), right: true });
      await projector.sync();
      expect(leaked([answer], projector.frames)).toEqual([answer]);
      const hidden = answer.replace(/[^a-z]/gi, '').length;
      expect(projector.view.money).toEqual(
        [1000, 1000, 1000].with((first + 2) % 3, 2 * (1000 + 200 * hidden)),
      );
      expect(projector.room.show.teams.map(({ banked }) => banked)).toEqual(totals);
      for (const team of totals.keys()) totals[team] += projector.view.money[team];
      seen.push(answer);
      await teacher.host('next-board', { table: teacher.table.id });
    }
    expect(seen.toSorted()).toEqual(SAYINGS.toSorted());
    expect((await projector.sync()).room).toMatchObject({
      show: { finished: true, played: seen.map((text) => ({ text })) },
      projection: { running: false, together: { uncovered: 3 } },
    });
    await teacher.host('end-round');
    expect((await projector.sync()).room).toMatchObject({
      table: null,
      projection: { together: { uncovered: 3 } },
    });
    expect(projector.room.show).toBeUndefined();
  });

  test('a verdict sent twice falls on one team, and the projector can change nothing', async () => {
    const school = await openSchool();
    const { teacher } = await school.openClass(0);
    await teacher.host('start-round', { game: 'show', teams: 4 });
    const verdict = { ...at(teacher), right: false };
    const replies = await Promise.all([teacher.host('judge', verdict), teacher.host('judge', verdict)]);
    expect(replies.map(({ code }) => code)).toEqual([undefined, 'stale']);
    const projector = await projectorOf(school, teacher);
    const move = { id: nanoid(), ...at(teacher), move: { type: 'letter', letter: 'k' } };
    expect((await projector.send('move', move)).reason).toBe('onlyPlayers');
    expect((await projector.host('judge', { ...at(teacher), right: true })).reason).toBe('onlyHost');
    expect((await teacher.sync()).view).toMatchObject({ turn: 1, revealed: [] });
  });

  test.each([1, 7, 2.5, '4'])('%j teams are refused', async (teams) => {
    const { teacher } = await (await openSchool()).openClass(0);
    expect(await teacher.host('start-round', { game: 'show', teams })).toMatchObject({
      params: { field: 'command.teams' },
    });
  });

  test('a class with no names does not get the same saying in its next show', async () => {
    const { teacher } = await (await openSchool({ quotes: SAYINGS })).openClass(0);
    const seen = [];
    for (const _ of SAYINGS) {
      await teacher.host('start-round', { game: 'show', teams: 2, sayings: 1, rules: 'classic' });
      expect(teacher.view.money).toEqual([0, 0]);
      seen.push(answerTo(teacher));
      await teacher.solve(answerTo(teacher));
    }
    expect(seen.toSorted()).toEqual(SAYINGS.toSorted());
  });

  test('everyone on the register who is present meets each saying, and no child is given the money', async () => {
    const school = await openSchool({ quotes: SAYINGS });
    const { teacher, cards, rows } = await registeredClass(school, CLASS_OF_34);
    const [ill, late, leaves] = cards.map(({ playerId }) => playerId);
    for (const playerId of [ill, late]) await teacher.host('absent', { playerId, absent: true });
    await teacher.host('start-round', { game: 'show', teams: 5 });
    expect(sizes(teacher)).toEqual([6, 6, 6, 7, 7]);
    await teacher.solve(answerTo(teacher));
    await teacher.host('next-board', { table: teacher.table.id });
    await teacher.host('absent', { playerId: leaves, absent: true });
    await teacher.host('absent', { playerId: late, absent: false });
    await teacher.host('give-hint', { table: teacher.table.id });
    await teacher.host('end-round');

    const totals = (await rows()).map((row) => row.totals);
    expect(totals.map(({ quotations }) => quotations)).toEqual([0, 1, 1, ...Array(31).fill(2)]);
    expect(totals.filter(({ money, wins, hints }) => money + wins + hints > 0)).toEqual([]);
    school.clock.advance(DAY);
    expect((await rows()).filter(({ absent }) => absent)).toEqual([]);
  });
});

describe('working it out', () => {
  test('is private, is kept as an attempt, and has three tries', async () => {
    const { school, teacher, up, waiting } = await twoTeams(4);
    const work = (child, text) => child.act('work-out', { table: teacher.table.id, text });
    await work(waiting[0], 'Knowledge is towers.');
    expect(waiting[0].room.show.you).toMatchObject({ triesLeft: 2, workedOut: false });
    await work(waiting[0], KNOWLEDGE.text);
    expect(waiting[0].room.show.you.workedOut).toBe(true);
    const replies = [];
    for (let tries = 0; tries < 4; tries++) replies.push((await work(waiting[1], 'No')).reason);
    expect(replies).toEqual([undefined, undefined, undefined, 'noTriesLeft']);

    await syncAll([teacher, ...up]);
    expect(
      leaked(
        [KNOWLEDGE.text, 'towers'],
        [teacher, ...up, ...waiting].flatMap(({ frames }) => frames),
      ),
    ).toEqual([]);
    expect(teacher.view).toMatchObject({ turn: 0, result: null });
    const rows = (await attemptsOf(school, teacher)).filter(
      ({ child_id }) => child_id === waiting[0].playerId,
    );
    expect(rows).toMatchObject([
      { activity: 'show', try: '1', help: 'letters', result: 'wrong', graded: 'no', saying: KNOWLEDGE.text },
      { activity: 'show', try: '2', result: 'right' },
    ]);
  });

  test('a wrong guess at a blank board does not make a remembered saying slip', async () => {
    const { school, teacher, children } = await twoTeams(1);
    const [child] = children;
    await teacher.host('end-round');
    for (let day = 0; day < 3; day++) {
      school.clock.advance(DAY);
      await child.act('practise');
      await child.act('rebuild', { text: KNOWLEDGE.text });
    }
    school.clock.advance(DAY);
    await teacher.host('start-round', { game: 'show', teams: 2 });
    await child.act('work-out', { table: teacher.table.id, text: 'No idea' });
    expect((await attemptsOf(school, teacher)).at(-1)).toMatchObject({
      result: 'wrong',
      state: 'remembered',
    });
    expect(await (await school.asHost(child, '/book')).json()).toMatchObject([{ state: 'remembered' }]);
  });
});
