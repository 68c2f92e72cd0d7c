import { describe, expect, test } from 'vitest';
import { KNOWLEDGE, openSchool } from '../support/school.ts';

describe('two friends', () => {
  test('play a whole game, and a rematch that the other one starts', async () => {
    const school = await openSchool({ rolls: [700, 'lose-turn', 1000] });
    const [aina, ben] = await school.seatPair();
    expect([aina.table, ben.table]).toMatchObject([
      {
        game: 'quote',
        seat: 0,
        view: { board: '_________ __ _____.', money: [0, 0], turn: 0, result: null },
      },
      { game: 'quote', seat: 1 },
    ]);

    expect((await aina.guess('w')).table.view).toMatchObject({ money: [1400, 0], last: { roll: 700 } });
    await aina.guess('k');
    await ben.until(() => ben.view.turn === 1);
    await ben.guess('p');
    await ben.solve('knowledge is power.');
    await aina.until(() => aina.view.result);
    expect(aina.view).toEqual(ben.view);
    expect(aina.view).toMatchObject({
      money: [1400, 2000],
      result: { winner: 1 },
      quotation: { meaning: KNOWLEDGE.meaning },
    });

    const finished = aina.table;
    await aina.act('rematch');
    await ben.sync();
    expect(ben.table.id).toBe(finished.id);
    expect(ben.room.seats.map((seat) => seat.wish)).toEqual(['rematch', null]);
    await ben.act('rematch');
    expect(ben.view).toMatchObject({ turn: 1, money: [0, 0], result: null });
    expect(ben.table.version).toBeGreaterThan(finished.version);
  });

  test('meet no quotation twice until the list is used up, across a restart too', async () => {
    const quotes = ['One day', 'Two ways', 'Three wishes', 'Four winds', 'Five stones'];
    const school = await openSchool({ quotes });
    let pair = (await school.seatPair()).slice(0, 2);
    const met = [];
    for (const _ of quotes) {
      for (const child of pair) await child.act('give-up');
      met.push(pair[1].view.quotation.text);
      await school.restart(quotes.toReversed());
      pair = await Promise.all(pair.map(school.reload));
      for (const child of pair) await child.act('rematch');
    }
    expect(met.toSorted()).toEqual(quotes.toSorted());
  });

  test('give up only when both agree', async () => {
    const school = await openSchool();
    const [aina, ben] = await school.seatPair();
    await aina.guess('w');
    await aina.act('give-up');
    await ben.act('keep-playing');
    await ben.act('give-up');
    expect(ben.view.result).toBeNull();
    await aina.act('give-up');
    expect(aina.view).toMatchObject({
      ending: 'gave-up',
      money: [1000, 0],
      result: { winner: 0 },
      board: 'KNOWLEDGE IS POWER.',
    });
  });

  test('a vowel that is too dear is news to its buyer alone', async () => {
    const school = await openSchool();
    const [aina, ben] = await school.seatPair();
    const before = ben.table;
    expect(await aina.guess('e')).toMatchObject({ code: 'cannot-afford' });
    expect((await ben.sync()).table).toEqual(before);
  });

  test('a second tab with the same token follows along', async () => {
    const school = await openSchool();
    const [aina] = await school.seatPair();
    const twin = await school.connect(aina.code, aina.token);
    await aina.guess('w');
    await twin.until(() => twin.view.money[0] === 1000);
    expect(twin.table).toEqual(aina.table);
  });
});

describe('joining', () => {
  test('the first child waits, and a retried join takes no second seat', async () => {
    const school = await openSchool();
    const { code } = await school.createRoom();
    const [once, twice] = await Promise.all([1, 2].map(() => school.join(code, { retryKey: 'k' })));
    expect(once).toMatchObject({ status: 201, role: 'player', name: expect.stringMatching(/^\w+ \w+$/) });
    expect(twice).toEqual(once);
    const child = await school.connect(code, once.token);
    expect(child.table).toBeUndefined();
    expect(child.room.seats[1].player).toBeNull();
  });

  test('of five who join at once, two play and three watch', async () => {
    const school = await openSchool();
    const { code } = await school.createRoom();
    const joined = await Promise.all([1, 2, 3, 4, 5].map(() => school.join(code)));
    expect(joined.map(({ role }) => role).sort()).toEqual([
      'player',
      'player',
      'watcher',
      'watcher',
      'watcher',
    ]);
  });

  test('a watcher sees every move and can make none', async () => {
    const school = await openSchool();
    const [aina, , { code }] = await school.seatPair();
    const watcher = await school.seat(code);
    await aina.guess('w');
    await watcher.until(() => watcher.view.money[0] === 1000);
    expect(watcher.room.table).toEqual({ ...aina.table, seat: null });
    const tries = [
      watcher.send('move', aina.message({ type: 'letter', letter: 'k' })),
      watcher.act('give-up'),
      watcher.host('end-game'),
    ];
    expect((await Promise.all(tries)).map(({ code }) => code)).toEqual([
      'forbidden',
      'forbidden',
      'forbidden',
    ]);
  });

  test.each([
    ['in any case, with a space in it', (code) => `${code.slice(0, 3)} ${code.slice(3)}`.toLowerCase()],
    ['at the end of a sentence', (code) => `(“${code}”).`],
    ['with a slash', (code) => `${code}/`],
    [
      'in full-width letters',
      (code) => `${code.replace(/./g, (one) => String.fromCharCode(one.charCodeAt(0) + 0xfee0))}。`,
    ],
    ['as a whole link', (code) => `\u200ehttp://10.1.2.3:3000/r/${code}#top`],
    ['as a link with a slash and a query', (code) => `school.example/r/${code}/?from=chat`],
  ])('a code can be typed %s', async (_, typed) => {
    const school = await openSchool();
    const { code } = await school.createRoom();
    expect((await school.join(encodeURIComponent(typed(code)))).status).toBe(201);
  });

  test('at one screen a token holds both seats, and `seat` is the one to move', async () => {
    const school = await openSchool();
    const { code } = await school.createRoom({ kind: 'duel', oneScreen: true });
    const screen = await school.seat(code, { name: 'Aina', partner: { name: 'Ben' } });
    expect(screen.room.seats.map(({ player }) => player.name)).toEqual(['Aina', 'Ben']);
    expect((await screen.guess('z')).table.seat).toBe(1);
    expect((await screen.guess('w')).table.view.money).toEqual([0, 1000]);
    await screen.act('give-up');
    expect(screen.view.result).toEqual({ winner: 1 });
  });
});

describe('the host', () => {
  test('has no seat, watches live, ends the game and starts another', async () => {
    const school = await openSchool();
    const { code, hostToken } = await school.createRoom();
    const teacher = await school.connect(code, hostToken);
    expect(await teacher.host('start-round')).toMatchObject({ code: 'not-now' });
    const aina = await school.seat(code);
    await school.seat(code);
    await aina.sync();
    await aina.guess('w');
    await teacher.until(() => teacher.view?.money[0] === 1000);

    expect(await teacher.send('move', aina.message({ type: 'letter', letter: 'k' }))).toMatchObject({
      code: 'forbidden',
    });
    expect(await aina.host('end-game')).toMatchObject({ code: 'forbidden' });
    expect(await teacher.host('start-round', { game: 'quote' })).toMatchObject({ code: 'not-now' });
    await teacher.host('end-game');
    expect((await aina.sync()).view).toMatchObject({
      ending: 'host-ended',
      money: [1000, 0],
      result: { winner: 0 },
    });

    const another = { id: 'same-click', command: { type: 'start-round', game: 'quote' } };
    expect(await Promise.all([teacher.send('host', another), teacher.send('host', another)])).toEqual([
      { ok: true },
      { ok: true },
    ]);
    expect((await aina.sync()).view).toMatchObject({ turn: 1, result: null });
  });

  test('frees a seat: the old token stops working, and the next child carries on from there', async () => {
    const school = await openSchool();
    const [aina, , { code, hostToken }] = await school.seatPair();
    const teacher = await school.connect(code, hostToken);
    await aina.guess('w');
    await teacher.host('free-seat', { playerId: aina.playerId });
    await aina.until(() => aina.removed);
    await expect(school.connect(code, aina.token)).rejects.toMatchObject({ data: { code: 'forbidden' } });

    const chen = await school.seat(code, { name: 'Chen' });
    expect((await chen.guess('k')).table).toMatchObject({ seat: 0, view: { money: [1500, 0] } });
  });

  test('of one room is nobody in another', async () => {
    const school = await openSchool();
    const [mine, theirs] = [await school.createRoom(), await school.createRoom()];
    await expect(school.connect(theirs.code, mine.hostToken)).rejects.toMatchObject({
      data: { code: 'forbidden' },
    });
  });
});

test("a player's table has every field that an onlooker's has, in an event and in an acknowledgement", async () => {
  const school = await openSchool();
  const [aina, ben, { code, hostToken }] = await school.seatPair();
  const { table } = await aina.guess('w');
  const seen = (await school.connect(code, hostToken)).room.table;
  expect(table).toEqual({ ...seen, seat: 0 });
  expect((await ben.until(() => ben.table.version === seen.version)).table).toEqual({ ...seen, seat: 1 });
});
