import { describe, expect, test } from 'vitest';
import { syncAll } from '../support/client.ts';
import { leaked } from '../support/leaks.ts';
import { CLASS_OF_34, registeredClass } from '../support/register.ts';
import { DAY, openSchool } from '../support/school.ts';
import { at, SAYINGS, sizes, twoTeams } from './shows.ts';

const teamOf = ({ room }, id) =>
  room.show.teams.findIndex(({ children }) => children.some((one) => one.id === id));

describe('teams', () => {
  test.each([2, 3, 4, 5, 6])(
    '%i of them are even in size and in level, and keep a pair apart',
    async (teams) => {
      const { teacher, cards } = await registeredClass(await openSchool({ rateLimit: false }), CLASS_OF_34);
      const ids = cards.map(({ playerId }) => playerId);
      for (const playerId of ids.slice(0, 12))
        await teacher.host('support', { playerId, support: { level: 'hard' } });
      await teacher.host('start-round', { game: 'show', teams });
      expect(sizes(teacher).at(-1) - sizes(teacher)[0]).toBeLessThanOrEqual(1);
      const strong = teacher.room.show.teams.map(
        ({ children }) => children.filter(({ id }) => ids.indexOf(id) < 12).length,
      );
      expect(Math.max(...strong) - Math.min(...strong)).toBeLessThanOrEqual(1);

      await teacher.host('pair', { playerIds: ids.slice(20, 22), keep: 'apart' });
      for (let mixes = 0; mixes < 10; mixes++) {
        await teacher.host('mix-teams');
        expect(teamOf(teacher, ids[20])).not.toBe(teamOf(teacher, ids[21]));
        expect(sizes(teacher).at(-1) - sizes(teacher)[0]).toBeLessThanOrEqual(1);
      }
    },
  );

  test('they can be renamed and changed, and stay so for the next show', async () => {
    const { teacher, up } = await twoTeams(4);
    await teacher.host('team', { team: 0, name: '<b>Helang</b>', animal: 'penguin' });
    await teacher.host('move-to-team', { playerId: up[0].playerId, team: 1 });
    expect((await teacher.host('move-to-team', { playerId: up[0].playerId, team: 2 })).reason).toBe(
      'noSuchTeam',
    );
    expect((await up[0].guess('k')).reason).toBe('notYourTurn');
    await teacher.host('end-round');
    await teacher.host('start-round', { game: 'show', teams: 2 });
    expect(teacher.room.show.teams).toMatchObject([
      { name: '<b>Helang</b>', animal: 'penguin', children: { length: 1 } },
      { animal: 'fox', children: { length: 3 } },
    ]);
  });

  test('a latecomer joins the smallest, and a child who only joined by link last week is in none', async () => {
    const school = await openSchool();
    const { code, teacher, children } = await school.openClass(4);
    children[3].close();
    await teacher.until(({ room }) => room.dashboard.children[3].presence === 'offline');
    school.clock.advance(7 * DAY);
    await teacher.host('start-round', { game: 'show', teams: 2 });
    expect(sizes(teacher)).toEqual([1, 2]);
    const late = await school.seat(code, { name: 'Late' });
    expect(sizes(await late.until(({ room }) => room.show))).toEqual([2, 2]);
  });

  test('children who joined by link last week leave the teams when the first device shows who is here', async () => {
    const school = await openSchool({ quotes: SAYINGS });
    const { teacher, children } = await school.openClass(6);
    for (const child of children) child.close();
    await teacher.until(({ room }) =>
      room.dashboard.children.every(({ presence }) => presence === 'offline'),
    );
    school.clock.advance(7 * DAY);
    await teacher.host('start-round', { game: 'show', teams: 2 });
    expect(sizes(teacher)).toEqual([3, 3]);
    for (const child of children.slice(0, 2)) await school.reload(child);
    await teacher.until((one) => sizes(one).join() === '1,1');
    await teacher.host('judge', { ...at(teacher), right: true });
    const met = (await teacher.sync()).room.dashboard.children.map(({ totals }) => totals.quotations);
    expect(met).toEqual([1, 1, 0, 0, 0, 0]);
  });

  test('tablets that are shared after the start each get one team, and her own choice stands', async () => {
    const school = await openSchool({ rateLimit: false });
    const { teacher, cards, tablet } = await registeredClass(school, CLASS_OF_34.slice(0, 20));
    await teacher.host('start-round', { game: 'show', teams: 4 });
    const { playerId } = cards[19];
    await teacher.host('move-to-team', { playerId, team: 3 });
    const tablets = [];
    for (let first = 0; first < 16; first += 4) tablets.push(await tablet(...cards.slice(first, first + 4)));
    await syncAll([teacher, ...tablets]);
    expect(tablets.map(({ room }) => room.show.you.teams).sort()).toEqual([[0], [1], [2], [3]]);
    expect([sizes(teacher), teamOf(teacher, playerId)]).toEqual([[5, 5, 5, 5], 3]);

    await teacher.guess('z');
    const teams = () => cards.map((card) => teamOf(teacher, card.playerId));
    const before = teams();
    await tablet(cards[16], cards[17]);
    await teacher.sync();
    expect(before[17]).not.toBe(before[16]);
    expect(teams()).toEqual(before.with(17, before[16]));
  });

  test('a child who comes in while the saying is up has met it, and nobody meets one that the bell cut short', async () => {
    const { school, teacher } = await twoTeams(2, { quotes: SAYINGS });
    await teacher.host('judge', { ...at(teacher), right: true });
    await (await school.seat(teacher.code, { name: 'Late' })).until(({ room }) => room.show);
    await teacher.host('next-board', { table: teacher.table.id });
    school.clock.advance(DAY);
    await teacher.host('start-round', { game: 'show' });
    const met = (await teacher.sync()).room.dashboard.children.map(({ totals }) => totals.quotations);
    expect(met).toEqual([1, 1, 1]);
  });

  test("the album does not single out the saying on the board, and the pairs' rules are not the show's", async () => {
    const { school, teacher, children } = await twoTeams(2);
    await teacher.host('end-round');
    await teacher.host('settings', { settings: { rules: 'classic' } });
    school.clock.advance(2 * DAY);
    await teacher.host('start-round', { game: 'show' });
    const faceUp = async () =>
      (await (await school.asHost(children[0], '/album')).json()).pages.map(({ isFaceUp }) => isFaceUp);
    expect([teacher.view.rules, await faceUp()]).toEqual(['turns', [false]]);
    await teacher.host('end-round');
    expect(await faceUp()).toEqual([true]);
  });

  test('erasing or merging a child who has voted leaves nothing of them, and the show goes on', async () => {
    const { school, teacher, up, waiting } = await twoTeams(8);
    for (const child of up.slice(0, 2)) await child.guess('k');
    await up[0].act('work-out', { table: teacher.table.id, text: 'No' });
    await teacher.host('erase', { playerId: up[0].playerId });
    await teacher.host('merge', { playerId: up[1].playerId, into: waiting[0].playerId });
    const { stage, room } = await school.stored(teacher.code);
    expect(leaked([up[0].playerId, up[1].playerId], [stage, room])).toEqual([]);
    for (const child of up.slice(2)) await child.guess('w');
    expect((await teacher.sync()).view.revealed).toEqual(['W']);
  });
});
