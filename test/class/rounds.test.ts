import { describe, expect, test } from 'vitest';
import { builtInQuotations } from '../../server/content/built-in/quotations.ts';
import { syncAll } from '../support/client.ts';
import { leaked } from '../support/leaks.ts';
import { openSchool } from '../support/school.ts';

const quotes = builtInQuotations();
const partnerOf = (child) => child.room.seats[1 - child.table.seat].player?.id ?? 'computer';

async function playing(size, options, command) {
  const school = await openSchool(options);
  const room = await school.openClass(size);
  if (options?.settings) await room.teacher.host('settings', { settings: options.settings });
  await room.teacher.host('start-round', { game: 'quote', ...command });
  await syncAll(room.children);
  const [first, second] = [0, 1].map((seat) => room.children.find((child) => child.table.seat === seat));
  return { school, ...room, first, second };
}

test('three rounds: new partners, a new quotation for everyone, none shared, and nobody rejoins', async () => {
  const school = await openSchool({ quotes: quotes.slice(0, 12) });
  const { teacher, children } = await school.openClass(7);
  const history = children.map(() => []);
  for (let round = 0; round < 3; round++) {
    const clicks = await Promise.all([1, 2].map(() => teacher.host('start-round', { game: 'quote' })));
    expect(clicks).toMatchObject([{ ok: true }, { code: 'not-now' }]);
    await teacher.host('end-round');
    await syncAll(children);
    expect(new Set(children.map(({ view }) => view.quotation.text)).size).toBe(4);
    expect(children.map(partnerOf).filter((partner) => partner === 'computer')).toHaveLength(1);
    for (const [at, child] of children.entries())
      history[at].push(partnerOf(child), child.view.quotation.text);
  }
  expect(history.map((met) => new Set(met).size)).toEqual(Array(7).fill(6));
  expect(teacher.room.class.round.number).toBe(3);
});

test('a large class is shown its round unasked, even if the next change comes straight after', async () => {
  const school = await openSchool();
  const { teacher, children } = await school.openClass(40);
  await Promise.all([teacher.host('start-round', { game: 'quote' }), teacher.host('end-round')]);
  await Promise.all(children.map((child) => child.until(({ table }) => table?.view.quotation)));
  const shown = children.map(({ frames }) => frames.filter(([event]) => event === 'table').length);
  expect(shown).toEqual(Array(40).fill(2));
});

test('with fewer quotations than tables, neighbours still differ', async () => {
  const { teacher } = await playing(10, { quotes: ['One day', 'Two ways'] });
  const answers = await Promise.all(
    teacher.room.dashboard.tables.map(({ id }) => teacher.host('peek', { table: id })),
  );
  expect(answers.filter(({ answer }, at) => answer === answers[at - 1]?.answer)).toEqual([]);
});

test('a latecomer takes over from the computer, or else plays it, at once', async () => {
  const { school, code, children } = await playing(1, { quotes });
  const second = await school.seat(code);
  expect(second.table).toMatchObject({ id: children[0].table.id, seat: 1 });
  const third = await school.seat(code);
  expect([third.table.seat, partnerOf(third)]).toEqual([0, 'computer']);
});

test('the computer plays for a child who is away, who gets the seat back on returning', async () => {
  const { school, first, second } = await playing(2);
  first.close();
  await second.until(() => second.room.seats[0].player.presence === 'offline');
  school.clock.advance(20_000);
  await second.until(() => second.room.seats[0].computer);
  school.clock.advance(2500);
  await second.until(() => second.view.last.seat === 0);

  const back = await school.reload(first);
  await back.until(() => back.room.seats[0].computer === null);
  expect(back.table).toMatchObject({ id: second.table.id, seat: 0 });
});

test('a child who is away at the start is not paired, and is seated on coming back', async () => {
  const school = await openSchool({ quotes });
  const { teacher, children } = await school.openClass(3);
  children[2].close();
  await teacher.until(() => teacher.room.dashboard.children[2].presence === 'offline');
  school.clock.advance(20_000);
  await teacher.host('start-round');
  expect(teacher.room.dashboard.tables).toHaveLength(1);
  const back = await school.reload(children[2]);
  await back.until(() => back.table);
  expect(partnerOf(back)).toBe('computer');
});

test('in a story round each child plays alone, and escapes and hints are counted', async () => {
  const { school, teacher, children, first } = await playing(3, {}, { game: 'escape', story: 'bakery' });
  expect(new Set(children.map(({ table }) => table.id)).size).toBe(3);
  const table = first.table.id;
  for (const text of ['a', 'b', 'c', 'z']) await first.move({ type: 'command', text: `kick ${text}` });
  expect((await teacher.sync()).room.dashboard.tables.map(({ struggling }) => struggling)).toEqual([
    true,
    false,
    false,
  ]);
  expect(await teacher.host('skip-turn', { table })).toMatchObject({ code: 'not-now' });

  await teacher.host('give-hint', { table });
  expect((await first.sync()).view.transcript.at(-1)).toMatchObject({
    typed: null,
    reply: [{ kind: 'hint' }],
  });
  await first.move({ type: 'command', text: (await teacher.host('peek', { table })).answer });
  expect(await (await school.asHost(teacher, '/report.csv')).text()).toContain('Child 1,0,0,0,1,1,1');
});

describe('absences', () => {
  async function leave(school, teacher, child) {
    child.close();
    await teacher.until(() =>
      teacher.room.dashboard.children.some(
        ({ id, presence }) => id === child.playerId && presence !== 'online',
      ),
    );
    school.clock.advance(20_000);
  }
  const report = async (school, teacher) => (await school.asHost(teacher, '/report.csv')).text();

  test('a child who is off school is not seated, even just after a restart', async () => {
    const school = await openSchool({ quotes });
    const { teacher, children } = await school.openClass(4);
    school.leave();
    school.clock.advance(60_000);
    await school.restart();
    const [back] = await Promise.all([teacher, children[0], children[1]].map(school.reload));
    await back.host('start-round');
    await school.restart();
    const again = await school.reload(back);
    await again.host('end-round');
    expect(again.room.dashboard.children.map(({ totals }) => totals.games)).toEqual([1, 1, 0, 0]);
  });

  test('a child who is away at the end keeps the game, the money and the win that they had earned, and has their own face on returning', async () => {
    const { school, teacher, first, second } = await playing(2);
    await first.guess('w');
    await leave(school, teacher, first);
    await second.until(() => second.room.seats[0].computer);
    school.clock.advance(4500);
    await second.until(() => second.view.last.letter !== 'W');
    await teacher.host('end-round');
    expect(await report(school, teacher)).toContain('Child 1,1,1,1000,1,');
    const back = await school.reload(first);
    await back.until(() => back.room.seats[0].computer === null);
  });

  test("a partner's coming and going leaves the mover's timer alone", async () => {
    const { school, teacher, first, second } = await playing(2, { settings: { turnSeconds: 60 } });
    await leave(school, teacher, second);
    await first.until(() => first.room.seats[1].computer);
    expect(first.room.timeLeftMs).toBe(40_000);
  });

  test('a child who has left does not hold up the next round, and their game counts', async () => {
    const { school, teacher, children } = await playing(2, {}, { game: 'escape' });
    await children[0].move({ type: 'command', text: 'hint' });
    await leave(school, teacher, children[0]);
    expect(await teacher.host('start-round')).toMatchObject({ code: 'not-now' });
    await children[1].move({ type: 'command', text: 'quit' });
    expect(await teacher.host('start-round')).toEqual({ ok: true });
    expect(await report(school, teacher)).toContain('Child 1,0,0,0,0,0,1,');
  });

  test("a latecomer is not seated at a removed child's table", async () => {
    const { school, code, teacher, children } = await playing(3, { quotes });
    const odd = children.find((child) => partnerOf(child) === 'computer');
    await teacher.host('remove', { playerIds: [odd.playerId] });
    const late = await school.seat(code, { name: odd.room.class.me.name });
    expect(late.table.id).not.toBe(odd.table.id);
    await teacher.host('restore', { playerIds: [odd.playerId] });
    expect(new Set(teacher.room.dashboard.children.map(({ name }) => name)).size).toBe(4);
  });

  test('a round that the bell cut short, paused, is over by the next lesson', async () => {
    const { school, teacher, first } = await playing(2);
    await first.guess('w');
    await teacher.host('pause');
    school.leave();
    await school.restart();
    school.clock.advance(24 * 60 * 60 * 1000);
    const back = await school.reload(teacher);
    await back.until(() => !back.room.paused);
    expect(back.room.dashboard).toMatchObject({ running: false, tables: [] });
    expect(await report(school, back)).toContain('Child 1,1,1,1000,1,');
  });
});

describe('the teacher', () => {
  test('sees moves on the dashboard, several in one frame, and can watch a table', async () => {
    const { school, teacher, first } = await playing(2);
    await teacher.send('watch', { table: first.table.id });
    teacher.frames.length = 0;
    for (const letter of 'wkz') await first.guess(letter);
    school.clock.advance(250);
    await teacher.until(() => teacher.view.turn === 1);
    expect(teacher.frames).toHaveLength(1);
    expect(teacher.room.dashboard.tables).toMatchObject([{ turn: 1, money: [1500, 0], progress: 2 / 12 }]);
    expect(leaked(['knowledge'], teacher.frames)).toEqual([]);
  });

  test('sees a watched table promptly in a large class, even if the projector connected first', async () => {
    const { school, code, teacher: before, first } = await playing(12);
    await school.connect(code, (await (await school.asHost(before, '/projector')).json()).token);
    const teacher = await school.reload(before);
    await teacher.send('watch', { table: first.table.id });
    await first.guess('w');
    school.clock.advance(250);
    // A refusal's reply comes after whatever had been sent, and brings no snapshot of its own.
    await teacher.send('watch', {});
    expect(teacher.view.revealed).toEqual(['W']);
  });

  test('peeks, gives a free letter, skips a turn and ends one game, which then counts', async () => {
    const { school, teacher, first } = await playing(2);
    const table = first.table.id;
    expect(await teacher.host('peek', { table })).toEqual({ ok: true, answer: 'Knowledge is power.' });
    await first.guess('w');
    await teacher.host('give-hint', { table });
    await teacher.host('skip-turn', { table });
    expect((await first.sync()).view).toMatchObject({
      board: '___W_E__E __ __WE_.',
      money: [1000, 0],
      turn: 1,
    });
    await teacher.host('end-game', { table });
    const rows = (await (await school.asHost(teacher, '/report.csv')).text()).trim().split('\r\n');
    expect(rows.slice(1).map((row) => row.split(',').slice(0, 7).join())).toEqual([
      'Child 1,1,1,1000,1,0,1',
      'Child 2,1,0,0,1,0,1',
    ]);
  });

  test('pauses every move and timer, which carry on with the time that they had left', async () => {
    const { school, teacher, first } = await playing(2, { settings: { turnSeconds: 30 } });
    const { version } = first.table;
    school.clock.advance(10_000);
    await teacher.host('pause');
    school.clock.advance(600_000);
    expect(await first.guess('w')).toMatchObject({ code: 'paused' });
    await teacher.host('resume');
    expect((await first.sync()).table).toMatchObject({ version, timeLeftMs: 20_000 });
    school.clock.advance(20_000);
    await first.until(() => first.view.turn === 1);
    expect(first.table).toMatchObject({
      timeLeftMs: 30_000,
      view: { last: { type: 'skipped', by: 'timer' } },
    });
  });

  test('a turn that ran out while the server was down starts again', async () => {
    const { school, first } = await playing(2, { settings: { turnSeconds: 30 } });
    school.leave();
    await school.stop();
    school.clock.advance(600_000);
    await school.start();
    const back = await school.reload(first);
    school.clock.advance(0);
    await back.guess('7');
    expect(back.room.timeLeftMs).toBe(30_000);
    expect((await back.sync()).table).toMatchObject({ timeLeftMs: 30_000, view: { turn: 0 } });
  });

  test('can choose a gentle die, on which Bankrupt only loses the turn', async () => {
    const { first } = await playing(2, { settings: { gentleDie: true }, rolls: [700, 'bankrupt'] });
    for (const letter of 'wk') await first.guess(letter);
    expect(first.view).toMatchObject({ money: [1400, 0], turn: 1, last: { roll: 'bankrupt' } });
  });
});

describe('nobody else', () => {
  test('can give any command, watch, read the report or delete the class', async () => {
    const { school, code, teacher, first } = await playing(2);
    const projector = await school.connect(
      code,
      (await (await school.asHost(teacher, '/projector')).json()).token,
    );
    const details = {
      table: first.table.id,
      playerId: first.playerId,
      playerIds: [],
      name: 'X',
      settings: {},
    };
    const types =
      'start-round end-round end-game pause resume skip-turn give-hint peek settings rename move-seat free-seat remove restore remove-newcomers';
    await first.send('move', { ...first.message({ type: 'letter', letter: 'w' }), id: 'used' });
    for (const outsider of [first, projector]) {
      const replies = await Promise.all([
        ...types.split(' ').map((type) => outsider.host(type, details)),
        outsider.send('host', { id: 'used', command: { type: 'peek', ...details } }),
        outsider.send('watch', details),
      ]);
      expect(new Set(replies.map((reply) => reply.code))).toEqual(new Set(['forbidden']));
    }
    for (const token of [
      first.token,
      projector.token,
      (await school.createRoom({ kind: 'class' })).hostToken,
      '',
    ]) {
      for (const [path, method] of [
        ['/report.csv'],
        ['/projector'],
        ['/learning'],
        ['/learning.csv'],
        ['/quotations'],
        ['/quotations', 'PUT'],
        ['/quotations/preview', 'POST'],
        ['', 'DELETE'],
      ]) {
        expect(await (await school.asHost({ code, token }, path, method)).json()).toMatchObject({
          code: 'forbidden',
        });
      }
    }
  });

  test("is sent another table's board, an answer, a doubtful name or a token", async () => {
    const { school, code, teacher, children, first } = await playing(4, {
      quotes: ['Zebras 111 juggle', 'Walruses 222 hum'],
    });
    const projector = await school.connect(
      code,
      (await (await school.asHost(teacher, '/projector')).json()).token,
    );
    await school.join(code, { name: 'Shithead' });
    const neighbour = children.find(({ table }) => table.seat === 0 && table.id !== first.table.id);
    const { answer } = await teacher.host('peek', { table: neighbour.table.id });
    expect(await first.send('move', neighbour.message({ type: 'letter', letter: 's' }))).toMatchObject({
      code: 'forbidden',
    });
    await neighbour.solve(answer);
    await syncAll([first, projector]);

    const secrets = [...answer.split(' '), 'Shithead', teacher.token, ...children.map(({ token }) => token)];
    expect(leaked(secrets, [first.frames, projector.frames])).toEqual([]);
    expect(leaked(secrets, [neighbour.frames])).toEqual(answer.split(' '));
    expect(JSON.stringify(projector.frames)).not.toContain('board');
  });

  test("the host of a duel gets none of a teacher's powers over play", async () => {
    const school = await openSchool();
    const [aina, , { code, hostToken }] = await school.seatPair();
    const host = await school.connect(code, hostToken);
    for (const type of ['peek', 'give-hint', 'skip-turn'])
      expect(await host.host(type, { table: aina.table.id })).toMatchObject({ code: 'forbidden' });
  });
});
