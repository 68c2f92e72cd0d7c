import fc from 'fast-check';
import { nanoid } from 'nanoid';
import { expect, test } from 'vitest';
import { reviewForm } from '../../server/content/drafts/review.ts';
import { blueprintSchema } from '../../server/games/story/blueprint-schema.ts';
import { childrenIn, memberOf } from '../../server/rooms/state.ts';
import { seeded } from '../support/chance.ts';
import { attemptsOf } from '../support/lessons.ts';
import { registeredClass } from '../support/register.ts';
import { draftsOf, roomWith } from '../support/rooms.ts';
import { openSchool } from '../support/school.ts';
import { sweep } from '../support/sweep.ts';

// Pure noise stops at the schemas, so most of this is well formed and only makes no sense.

const odd = fc.constantFrom(
  '',
  ' ',
  '__proto__',
  'constructor',
  'host',
  'mine',
  '\u0000',
  '\ud800',
  '%',
  '../..',
  '李',
  'a'.repeat(400),
);
const GAMES = {
  move: 'letter solve command',
  action:
    'rematch give-up keep-playing take-seat-back seat-computer begin-bonus rebuild choose more-help next-saying hand-in try-room stop-trying',
  host: 'start-round start-round pause resume resume end-round end-game skip-turn give-hint peek settings rename remove restore approve-room return-room delete-room play-rooms',
  fields: {},
  reached: ['host play-rooms', 'action begin-bonus'],
};
const LEARNING = {
  move: 'letter solve command',
  action:
    'begin-bonus rebuild choose more-help next-saying dont-know practise play-alone stop-alone look wear give-up',
  host: 'start-round start-round end-round pause resume resume resume remove restore unit go-to-week change-week goal hold-back',
  fields: {
    game: ['quote', 'quote', 'escape', 'remember', 'check', 'check'],
    level: ['easy', 'easy', null],
    week: [0, 5, 6],
    count: [0, 1, 6],
    goal: [null, { sayings: ['x'], by: '2030-01-01' }],
    wears: [[], ['crown']],
  },
  reached: ['action practise', 'action play-alone', 'action dont-know', 'host change-week', 'host hold-back'],
};

async function everyKindOfRoom() {
  const school = await openSchool({ rateLimit: false });
  const { teacher, children } = await school.openClass(4);
  for (const child of children) await draftsOf(school, child).save(roomWith('plum'));
  const [aina, ben, duel] = await school.seatPair();
  const maker = await school.createRoom({ kind: 'maker' });
  const author = await school.connect(maker.code, maker.hostToken);
  await draftsOf(school, author).save(roomWith('fig'));
  await author.act('hand-in', { revision: 1 });
  const others = [
    await school.connect(duel.code, duel.hostToken),
    await school.seat(duel.code),
    await school.seat(maker.code),
  ];
  const faults = () => school.logs.filter((line) => JSON.parse(line).level >= 50);
  return {
    school,
    faults,
    teacher,
    children,
    everyone: [teacher, ...children, aina, ben, author, ...others],
  };
}

test.each([
  ['games', GAMES],
  ['learning', LEARNING],
])(
  'any run of socket messages about %s, from anyone, is answered, and leaves rooms that open after a restart',
  async (_, mix) => {
    const { school, faults, teacher, children, everyone } = await everyKindOfRoom();
    const mostly = (...values) =>
      fc.oneof({ weight: 30, arbitrary: fc.constantFrom(...values) }, odd, fc.jsonValue({ maxDepth: 1 }));
    const child = mostly(...children.slice(1).map(({ playerId }) => playerId));
    const message = fc.constantFrom('move', 'action', 'host').chain((event) =>
      fc.record({
        event: fc.constant(event),
        who: fc.constantFrom(...everyone, ...(event === 'host' ? Array(20).fill(teacher) : [])),
        waitMs: fc.constantFrom(0, 0, 0, 3000, 30_000),
        body: fc.record({
          type: mostly(...mix[event].split(' ')),
          letter: mostly(...'KNWEZ'),
          text: mostly('Knowledge is power.', 'plum', 'hint', 'undo', 'quit', 'map'),
          game: mostly('quote', 'quote', 'escape', 'dungeon', 'remember', 'build'),
          settings: mostly({ turnSeconds: 20 }, { turnSeconds: 0 }, { locked: true }),
          name: mostly('Sam'),
          situation: mostly(0, 1, 9),
          revision: mostly(1, 2),
          playerId: child,
          playerIds: fc.array(child, { maxLength: 2 }),
          draft: child,
          drafts: fc.array(child, { maxLength: 3 }),
          ...Object.fromEntries(Object.entries(mix.fields).map(([key, values]) => [key, mostly(...values)])),
        }),
      }),
    );

    const outcomes = new Set();
    for (const { event, who, waitMs, body } of fc.sample(message, { seed: 7, numRuns: sweep(1000, 2500) })) {
      if (!who.socket.connected) continue;
      const table = who.table ?? who.room.table ?? who.room.dashboard?.tables[0];
      const payload = { ...body, table: table?.id };
      const reply = await who.send(event, {
        id: nanoid(),
        table: table?.id,
        seen: table?.version,
        move: payload,
        action: payload,
        command: payload,
      });
      outcomes.add(reply.ok ? `${event} ${body.type}` : reply.code);
      school.clock.advance(waitMs);
    }
    expect([...outcomes]).toEqual(
      expect.arrayContaining([
        'move letter',
        'move command',
        ...sweep([], mix.reached),
        'invalid-input',
        'forbidden',
      ]),
    );
    expect(outcomes).not.toContain('unavailable');

    await teacher.host('pause');
    const { dashboard } = (await teacher.sync()).room;
    await school.restart();
    const totals = ({ children }) => children.map((row) => row.totals);
    expect(totals((await school.reload(teacher)).room.dashboard)).toEqual(totals(dashboard));
    for (const { code } of everyone) expect((await school.stored(code)).room.code).toBe(code);
    expect(faults()).toEqual([]);
  },
);

test('any request gets a success or a refusal, and never a fault', async () => {
  const { school, faults, everyone } = await everyKindOfRoom();
  const paths = [
    '',
    ...Array(4).fill('/players'),
    '/book',
    '/qr.svg',
    '/addresses',
    '/address',
    '/report.csv',
    '/learning',
    '/learning.csv',
    '/attempts.csv',
    '/progress',
    '/plan',
    '/plan/choices',
    '/album',
    '/projector',
    '/quotations',
    '/quotations/preview',
    '/drafts',
    '/drafts/mine',
    '/drafts/mine/story.yaml',
    '/drafts/%00',
    '/dungeon.yaml',
    '/%',
  ];
  const value = fc.oneof(
    odd,
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom('duel', 'solo', 'class', 'maker', 'escape'),
  );
  const keys = fc.constantFrom(
    'kind',
    'game',
    'story',
    'name',
    'avatar',
    'retryKey',
    'partner',
    'seatCode',
    'quotes',
    'things',
    'wayOut',
    '__proto__',
  );
  const request = fc.record({
    who: fc.constantFrom(...everyone),
    path: fc.constantFrom(null, ...paths),
    wrongCode: fc.constantFrom(...Array(20).fill(null), 'x', '%00', '%E2%80%AE', 'A'.repeat(300)),
    query: fc.constantFrom(
      '',
      '',
      '?drafts=,__proto__',
      '?drafts=a&drafts=b',
      '?seen=x',
      '?text=-1',
      '?text=99',
    ),
    method: fc.constantFrom('GET', 'POST', 'POST', 'PUT', 'PATCH'),
    type: fc.constantFrom(
      'application/json',
      'application/json',
      'application/octet-stream',
      'text/plain',
      'x/y',
    ),
    body: fc.oneof(fc.dictionary(keys, value).map(JSON.stringify), fc.uint8Array(), fc.json()),
  });
  const statuses = new Set();
  for (const { who, path, wrongCode, query, method, type, body } of fc.sample(request, {
    seed: 7,
    numRuns: sweep(300, 1000),
  })) {
    const address = `${school.url}/api/rooms${path === null ? '' : `/${wrongCode ?? who.code}${path}`}${query}`;
    const headers = { authorization: `Bearer ${who.token}`, 'content-type': type };
    const response = await fetch(address, { method, headers, body: method === 'GET' ? undefined : body });
    const text = await response.text();
    statuses.add(response.status);
    expect(response.status, `${method} ${address}`).toBeLessThan(500);
    if (!response.ok)
      expect({ ...JSON.parse(text), params: undefined }).toEqual({
        code: expect.any(String),
        message: expect.any(String),
        reason: expect.any(String),
      });
  }
  expect([...statuses]).toEqual(expect.arrayContaining([200, 201, 400, 403, 404]));
  expect(faults()).toEqual([]);
});

test('any form that the schema takes gets a verdict', () => {
  const word = fc.oneof(
    fc.constantFrom(
      '',
      'key',
      'a',
      'the',
      'help',
      'open',
      'Box',
      'box',
      '7',
      '.',
      '|',
      'to',
      'look at box',
      'open box',
      'give key to box',
    ),
    fc.string({ unit: 'grapheme', maxLength: 4 }),
  );
  const rows = fc.array(fc.record({ name: word, says: word, gives: word, needs: word, otherwise: word }), {
    maxLength: 3,
  });
  const wayOut = fc.record({ ways: fc.array(word, { maxLength: 3 }), says: word, needs: word });
  const forms = fc.record({
    name: word,
    author: word,
    description: word,
    things: rows,
    people: rows,
    wayOut,
  });
  const getsVerdict = (typed) => {
    const { data } = blueprintSchema.safeParse(typed);
    fc.pre(data !== undefined);
    const { review } = reviewForm(data);
    expect(review.finished).toBe(!review.notes.some(({ mustMend }) => mustMend));
  };
  fc.assert(fc.property(forms, getsVerdict), { seed: 7, numRuns: sweep(100, 500) });
});

test('any run of sign-ins, sharing, merging and erasing leaves a class that plays, and that exports whole', async () => {
  const school = await openSchool({ rateLimit: false });
  const { code, teacher, json, rows } = await registeredClass(school, []);
  const { pick } = seeded(14);
  const devices = [];
  const done = new Set();
  for (let step = 0; step < sweep(250, 700); step++) {
    const { children: cards } = await json('/register', 'PUT', { names: [...'ABCDEFGH'] });
    const [{ playerId, signInCode }, other] = [pick(cards), pick(cards).playerId];
    const device = pick(devices.filter(({ socket }) => socket.connected));
    const tell = (type, more) => () => teacher.host(type, { playerId, ...more });
    // A device can be signed out while its message is on the way.
    const send = (how) => () => Promise.resolve(device && how()).catch(() => undefined);
    const act = (type, more) => send(() => device.act(type, more));
    const mate = pick(device?.room.class.together?.children ?? [{ id: other }]).id;
    const steps = {
      signIn: async () =>
        devices.push(await school.seat(code, { signInCode, forLesson: pick([true, false]) })),
      addFriend: send(() => json('/players', 'POST', { signInCode, together: true }, device)),
      leave: send(() => pick([() => json('/device', 'DELETE', undefined, device), () => device.close()])()),
      pass: act('pass-to', { playerId: mate }),
      signOut: act('sign-out', { playerId: mate }),
      face: act('face-each-other', { versus: true }),
      bonus: act(pick(['begin-bonus', 'more-help', 'next-saying', 'dont-know'])),
      alone: act(pick(['practise', 'play-alone', 'play-alone', 'stop-alone']), {
        game: pick(['quote', 'escape']),
      }),
      guess: send(() => device.table && device.guess(pick([...'KNWLDGSPRZ']))),
      write: send(() => draftsOf(school, device).save(roomWith('plum'))),
      start: tell('start-round', { game: pick(['quote', 'quote', 'remember', 'escape', 'build', 'check']) }),
      end: tell('end-round'),
      merge: tell('merge', { into: other }),
      pair: tell('pair', { playerIds: [playerId, other], keep: pick(['together', 'apart', null]) }),
      rare: tell(pick(['erase', 'new-card', 'move-seat', 'remove']), { playerIds: [playerId] }),
    };
    const name = pick([
      ...Object.keys(steps),
      'signIn',
      'addFriend',
      'addFriend',
      'guess',
      'guess',
      'guess',
      'alone',
      'bonus',
    ]);
    const games = async () => (await rows()).reduce((sum, { totals }) => sum + totals.games, 0);
    const before = name === 'merge' && [await games(), (await attemptsOf(school, teacher)).length];
    if ((await steps[name]())?.ok) done.add(name);
    if (name === 'merge') expect([await games(), (await attemptsOf(school, teacher)).length]).toEqual(before);
    school.clock.advance(pick([0, 0, 0, 3000, 30_000]));

    const { room } = await school.stored(code);
    const seated = room.seatings.flatMap(({ seats, own }) => (own ? [] : seats.flatMap(childrenIn)));
    const owners = room.seatings.flatMap(({ own }) => own?.owner ?? []);
    const sharing = room.devices.flatMap(({ memberIds }) => (memberIds.length > 1 ? memberIds : []));
    for (const ids of [seated, sharing, owners])
      expect(
        ids.filter((id, at) => ids.indexOf(id) < at || !memberOf(room, id)),
        `${name} at ${step}`,
      ).toEqual([]);
  }
  expect([...done]).toEqual(
    expect.arrayContaining([
      'signOut',
      'face',
      'bonus',
      'merge',
      'rare',
      'alone',
      ...sweep([], ['pass', 'guess']),
    ]),
  );
  expect(school.logs.filter((line) => JSON.parse(line).level >= 50)).toEqual([]);

  await teacher.host('end-round');
  const body = await (await school.asHost(teacher, '/export')).blob();
  const twin = await (await fetch(`${school.url}/api/rooms/import`, { method: 'POST', body })).json();
  const report = async (who) => [
    await (await school.asHost(who, '/report.csv')).text(),
    await attemptsOf(school, who),
  ];
  expect(await report({ code: twin.code, token: twin.hostToken })).toEqual(await report(teacher));
});
