import { describe, expect, test } from 'vitest';
import { AWAY_AFTER_MS } from '../../shared/limits.ts';
import { syncAll } from '../support/client.ts';
import { leaked } from '../support/leaks.ts';
import { CLASS_OF_34, registeredClass } from '../support/register.ts';
import { KNOWLEDGE, openSchool } from '../support/school.ts';
import { at, projectorOf, sizes, twoTeams } from './shows.ts';

describe('votes', () => {
  test('17 sent together are all taken, and the most votes play once', async () => {
    const { school, teacher, up, waiting } = await twoTeams(34);
    const replies = await Promise.all(
      up.map((child, place) => child.guess(place < 8 ? 'w' : place < 13 ? 'k' : 'z')),
    );
    expect(replies.filter(({ ok }) => !ok)).toEqual([]);
    await syncAll([teacher, ...waiting]);
    expect(waiting[0].view).toMatchObject({ revealed: ['W'], missed: [], turn: 1, money: [2000, 1000] });
    expect([school.random.rolled, teacher.room.show.votes.tally]).toEqual([1, {}]);
  });

  test('the team and the big screens see the tally, a vote can change, and the teacher can call time', async () => {
    const { school, teacher, up, waiting } = await twoTeams(8);
    const projector = await projectorOf(school, teacher);
    expect((await teacher.host('play-votes', at(teacher))).reason).toBe('noVotes');
    expect((await waiting[0].guess('k')).reason).toBe('notYourTurn');
    await up[0].guess('k');
    await up[1].guess('z');
    await up[1].guess('K');
    await up[2].guess('z');
    for (const screen of [up[3], projector, teacher]) {
      await screen.until(({ room }) => room.show.votes.tally.Z === 1 && room.show.votes.tally.K === 2);
      expect(screen.room.show.votes.voters).toBe(4);
    }
    const late = up[3].message({ type: 'letter', letter: 'z' });
    await teacher.host('play-votes', at(teacher));
    expect(teacher.view.revealed).toEqual(['K']);
    expect(await up[3].send('move', late)).toMatchObject({ code: 'not-now', reason: 'voteIsOver' });
  });

  test('a tie is drawn by lot', async () => {
    const { up } = await twoTeams(4);
    await Promise.all([up[0].guess('k'), up[1].guess('w')]);
    expect((await up[0].sync()).view.revealed.join()).toMatch(/^[KW]$/);
  });

  test.each([
    [
      'goes away',
      async ({ school, teacher }, child) => {
        child.close();
        await teacher.until(({ room }) =>
          room.dashboard.children.some(({ presence }) => presence === 'offline'),
        );
        school.clock.advance(AWAY_AFTER_MS);
      },
    ],
    ['is marked absent', ({ teacher }, { playerId }) => teacher.host('absent', { playerId, absent: true })],
    ['is removed', ({ teacher }, { playerId }) => teacher.host('remove', { playerIds: [playerId] })],
  ])('the last voter %s, and the others are played', async (_, leave) => {
    const show = await twoTeams(4);
    await show.up[0].guess('k');
    expect(show.up[0].view.revealed).toEqual([]);
    await leave(show, show.up[1]);
    await show.up[0].until(({ view }) => view.revealed.includes('K'));
  });

  test('a vowel that the team cannot pay for goes back to the vote', async () => {
    const { up } = await twoTeams(4);
    for (const letter of 'eoi') for (const child of up) await (await child.sync()).guess(letter);
    expect((await up[0].sync()).room.show.votes).toMatchObject({ tally: {}, tooDear: ['I'] });
    expect((await up[0].guess('i')).code).toBe('cannot-afford');
    for (const child of up) await child.guess('k');
    expect(up[1].view).toMatchObject({ revealed: ['E', 'O', 'K'], turn: 1 });
  });

  test.each([
    [[KNOWLEDGE.text, KNOWLEDGE.text, 'Knowledge is towers.'], 'solved'],
    [[KNOWLEDGE.text, 'Knowledge is towers.', 'Knowledge is towers.'], 'wrong-solution'],
  ])('the solutions %j count as %s, and their words reach nobody', async (texts, type) => {
    const { school, teacher, up, children } = await twoTeams(6);
    for (const [place, text] of texts.slice(0, 2).entries()) await up[place].solve(text);
    await syncAll([teacher, ...children]);
    expect(teacher.room.show.votes.tally).toEqual({ '/': 2 });
    const sent = [teacher, ...children].flatMap(({ frames }) => frames);
    expect(leaked(texts, [...sent, (await school.stored(teacher.code)).stage])).toEqual([]);
    expect((await up[2].solve(texts[2])).table.view.last.type).toBe(type);
  });

  test('8 shared tablets: each stays in one team and votes for all on it, and children with none hold nothing up', async () => {
    const { teacher, cards, tablet } = await registeredClass(await openSchool(), CLASS_OF_34);
    const tablets = [];
    for (let first = 0; first < 32; first += 4) tablets.push(await tablet(...cards.slice(first, first + 4)));
    await teacher.host('start-round', { game: 'show', teams: 4 });
    await syncAll(tablets);
    expect(sizes(teacher)).toEqual([8, 8, 9, 9]);
    expect(tablets.map(({ room }) => room.show.you.teams).sort()).toEqual([
      [0],
      [0],
      [1],
      [1],
      [2],
      [2],
      [3],
      [3],
    ]);
    const [one, other] = tablets.filter(({ table }) => table.seat === 0);
    await one.guess('k');
    expect(one.room.show.votes).toMatchObject({ tally: { K: 4 }, voters: 8 });
    await other.guess('k');
    expect(other.view).toMatchObject({ revealed: ['K'], turn: 1 });
  });

  test('a restart keeps the board, the teams and the votes', async () => {
    const { school, teacher, up } = await twoTeams(4);
    await teacher.guess('e');
    await (await up[0].sync()).guess('k');
    const { room, table } = await teacher.sync();
    school.leave();
    await school.restart();
    const again = await school.reload(teacher);
    expect([again.room.show, again.table]).toEqual([room.show, table]);
    expect((await (await school.reload(up[1])).guess('k')).table.view.revealed).toEqual(['E', 'K']);
  });

  test('children cannot give up, judge, start a bonus round or wander off', async () => {
    const { teacher, up } = await twoTeams(2);
    expect((await up[0].act('give-up')).reason).toBe('notInClass');
    expect((await up[0].host('judge', { ...at(teacher), right: true })).reason).toBe('onlyHost');
    expect((await up[0].act('play-alone', { game: 'quote' })).reason).toBe('finishFirst');
    await teacher.host('end-round');
    expect((await up[0].act('begin-bonus')).reason).toBe('wrongStep');
    expect(await up[0].act('practise')).toEqual({ ok: true });
  });
});
