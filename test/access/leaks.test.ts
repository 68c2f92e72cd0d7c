import { expect, onTestFinished, test, vi } from 'vitest';
import { fingerprint } from '../../server/games/quote/draw.ts';
import { classRules } from '../../server/rooms/class/rules.ts';
import { leaked } from '../support/leaks.ts';
import { registeredClass } from '../support/register.ts';
import { draftsOf, roomWith } from '../support/rooms.ts';
import { openSchool } from '../support/school.ts';

const QUOTES = [
  ['Zebras juggle quinces.', 'Quentin Vole', 'Stripes are handy', 'A circus has come', 'learning'],
  ['Otters polish trumpets.', 'Olga Newt', 'Shine what you own', 'The band is late', 'kindness'],
  ['Yaks embroider waffles.', 'Yuri Moth', 'Breakfast can be art', 'The table is bare', 'courage'],
].map(([text, author, meaning, situation, theme]) => ({ text, author, meaning, situation, theme }));
const wordsOf = ({ text }) => text.split(' ');
const allOf = (quote) => [
  ...wordsOf(quote),
  quote.author,
  quote.meaning,
  quote.situation,
  fingerprint(quote),
];

const SUPPORT = { level: 'easy', tilesOnly: true, noTimer: true, readAloud: true, storySteps: true };
const NAMES = ['Xiulan binti Quillfeather', 'Benedikt bin Marrowby', 'Wolfram bin Thistledown'];
const FETCHED = ['', '/book', '/album', '/drafts/mine'];

/** All that a screen has now, or can fetch. */
async function knownTo(school, screen) {
  const { room, table } = await screen.sync();
  const fetched = await Promise.all(FETCHED.map(async (path) => (await school.asHost(screen, path)).json()));
  // An album's gaps are meant to say whose sayings the whole list has.
  for (const gap of fetched.flatMap(({ gaps = [] }) => gaps)) gap.author = null;
  screen.frames.push(['fetched', fetched]);
  return structuredClone({ room, table, fetched });
}

async function openClass(quotes = QUOTES) {
  const school = await openSchool({ quotes, rateLimit: false });
  const { code, teacher, cards, json, tablet } = await registeredClass(school, NAMES);
  const [xiulan, ben] = [await tablet(cards[0]), await tablet(cards[1])];
  const projector = await school.connect(code, (await json('/projector')).token);
  const done = async (reply) => expect(await reply).toMatchObject({ ok: true });
  const host = (...terms) => done(teacher.host(...terms));
  /** What each of these has been sent since the last time of asking. */
  async function heardBy(...screens) {
    for (const screen of screens) await knownTo(school, screen);
    return screens.flatMap(({ frames }) => frames.splice(0));
  }
  return { school, code, teacher, cards, json, xiulan, ben, projector, done, host, heardBy };
}

/** Goes through a child's private doings. Resolves to those that her classmate or the projector could tell of. */
async function privateDoings() {
  const { school, teacher, cards, xiulan, ben, projector, done, host, heardBy } = await openClass(
    QUOTES.slice(0, 1),
  );
  const [{ playerId }, , absentee] = cards;
  const noticed = [];
  async function privately(what, doing) {
    async function known() {
      const [classmate, big] = [await knownTo(school, ben), await knownTo(school, projector)];
      // The big screen counts how many have finished or voted, and names nobody for it.
      big.room.projection.finished = 0;
      if (big.room.talk) Object.assign(big.room.talk, { turnout: null, choices: null });
      return JSON.stringify([classmate, big]);
    }
    const before = await known();
    await doing();
    if ((await known()) !== before) noticed.push(what);
  }
  const act = (...terms) => done(xiulan.act(...terms));
  const heard = [];
  /** In these, a child is on their own, and so is told of no other. */
  async function alone(what, scene) {
    heard.push(await heardBy(ben));
    await scene();
    heard.push(await heardBy(ben));
    if (leaked(['Xiulan', 'Wolfram', playerId, absentee.playerId], heard.slice(-1)).length > 0)
      noticed.push(`names in ${what}`);
  }

  await alone('the lobby', async () => {
    await privately('support', () => host('support', { playerId, support: SUPPORT }));
    await privately('a pair', () => host('pair', { playerIds: [playerId, ben.playerId], keep: 'apart' }));
    await privately('a new card', () => host('new-card', { playerId: absentee.playerId }));
    await privately('a seat code', () => host('move-seat', { playerId: absentee.playerId }));
  });
  await alone('a talk', async () => {
    await host('start-round', { game: 'talk', saying: fingerprint(QUOTES[0]) });
    await host('talk-step', { step: 'vote' });
    await privately('a vote', () => act('vote', { choice: 0 }));
    await host('end-round');
  });
  await alone('practice', async () => {
    await privately('practice', async () => {
      await act('practise');
      for (const text of ['Walruses hum', QUOTES[0].text]) await act('rebuild', { text });
    });
  });
  for (const game of ['check', 'remember'])
    await alone(game, async () => {
      await host('start-round', { game });
      await privately(`an answer in ${game}`, () => act('rebuild', { text: 'Walruses hum' }));
      await host('end-round');
    });
  await alone('building', async () => {
    await host('start-round', { game: 'build' });
    await privately('a draft', async () => {
      expect(await draftsOf(school, xiulan).save(roomWith('kumquat'))).toMatchObject({ status: 200 });
      await act('hand-in', { revision: 1 });
      await host('return-room', { draft: playerId, note: 'Mind your spelling' });
    });
    await host('end-round');
  });
  await host('start-round', { game: 'show', teams: 2 });
  await privately('working it out', async () => {
    for (const text of ['Walruses hum', QUOTES[0].text])
      await act('work-out', { table: teacher.table.id, text });
  });

  const { seatCode } = (await teacher.sync()).room.dashboard.children[2];
  const secrets = [
    ...['Quillfeather', 'Marrowby', 'Thistledown', 'Walruses', 'kumquat', 'Mind your spelling', seatCode],
    ...['support', 'tilesOnly', 'noTimer', 'readAloud', 'storySteps', 'apart'],
    ...cards.map(({ signInCode }) => signInCode),
    ...[teacher.token, xiulan.token],
  ];
  return { noticed, told: leaked(secrets, [...heard, await heardBy(ben, projector)]) };
}

test("a classmate and the projector learn nothing of a child's full name, card, supports, answers or room", async () => {
  expect(await privateDoings()).toEqual({ noticed: [], told: [] });
});

test('that scan catches a register, and a count of tries, planted in the view', async () => {
  const { view } = classRules;
  const spy = vi.spyOn(classRules, 'view').mockImplementation((state, ...rest) => ({
    ...view(state, ...rest),
    debug: [state.room.members, [...state.records.values()].map(({ today }) => today?.attempts)],
  }));
  onTestFinished(() => spy.mockRestore());
  const { noticed, told } = await privateDoings();
  expect(noticed).toEqual(
    expect.arrayContaining(['support', 'practice', 'an answer in check', 'names in a talk']),
  );
  expect(told).toEqual(expect.arrayContaining(['Quillfeather', 'noTimer']));
});

test("a plan's sayings reach no child, and a check's wording only once it has been asked for", async () => {
  const { xiulan, ben, projector, json, done, host, heardBy } = await openClass();
  await host('hold-back', { count: 1 });
  const [taught] = (await json('/plan')).study.taught.map(({ text }) =>
    QUOTES.find((one) => one.text === text),
  );
  await host('goal', { goal: { sayings: [fingerprint(taught)], by: '2027-02-01' } });
  expect(leaked(QUOTES.flatMap(allOf), await heardBy(xiulan, ben, projector))).toEqual([]);

  // It is now in their books and albums, which a check has to close.
  await host('start-round', { game: 'talk', saying: fingerprint(taught) });
  expect(leaked([taught.text, taught.meaning], await heardBy(projector))).toEqual([taught.text]);
  await host('end-round');
  expect(leaked([taught.text], [await json('/album', 'GET', undefined, ben)])).toEqual([taught.text]);
  await heardBy(xiulan, ben);
  await host('start-round', { game: 'check' });
  await done(xiulan.act('dont-know'));
  expect(leaked(QUOTES.flatMap(wordsOf), await heardBy(xiulan, ben))).toEqual([]);
  await done(xiulan.act('dont-know'));
  expect(
    leaked(
      QUOTES.map(({ text }) => text),
      await heardBy(xiulan),
    ),
  ).toHaveLength(1);
  expect(leaked(QUOTES.flatMap(allOf), await heardBy(projector))).toEqual([]);
});

test("a show's saying reaches no screen until its board ends, and the next one not then", async () => {
  const { school, teacher, xiulan, ben, projector, done, host, heardBy } = await openClass();
  await host('start-round', { game: 'show', teams: 2 });
  const { id: table } = teacher.table;
  const { quotation } = (await school.stored(teacher.code)).tables.get(table).state;
  await done(xiulan.act('work-out', { table, text: quotation.text }));
  await school.restart();
  const screens = await Promise.all([teacher, xiulan, ben, projector].map(school.reload));
  const earlier = [teacher, xiulan, ben, projector].map(({ frames }) => frames);
  expect(leaked(QUOTES.flatMap(allOf), [earlier, await heardBy(...screens)])).toEqual([]);
  await done(screens[0].solve(quotation.text));
  expect(
    leaked(
      QUOTES.map(({ text }) => text),
      await heardBy(...screens),
    ),
  ).toEqual([quotation.text]);
});

test("at home, no saying is sent ahead of its try, and the album gives away none of the server's list", async () => {
  const school = await openSchool({ quotes: QUOTES });
  const sayings = QUOTES.map(({ text, meaning }) => ({ text, meaning, stage: 'unaided' }));
  const child = await school.seat((await school.createRoom({ kind: 'practice', sayings })).code);
  await knownTo(school, child);
  const open = [
    await school.post('/api/collection', { texts: [] }),
    await (await fetch(`${school.url}/api/saying-of-the-day?date=2027-01-15`)).json(),
  ];
  expect(leaked(QUOTES.flatMap(wordsOf), [child.frames, open])).toEqual([]);
  await child.act('rebuild', { text: QUOTES[0].text });
  expect(leaked(QUOTES.flatMap(wordsOf), child.frames)).toEqual(wordsOf(QUOTES[0]));
});

test("a friend who opens a made room is told neither its way out, until they find it, nor another friend's name", async () => {
  const school = await openSchool();
  const { code, hostToken } = await school.createRoom({ kind: 'maker' });
  const author = await school.connect(code, hostToken);
  await draftsOf(school, author).save(roomWith('kumquat'));
  await author.act('hand-in', { revision: 1 });
  const [finder, friend] = [await school.seat(code, { name: 'Xiulan' }), await school.seat(code)];
  await finder.move({ type: 'command', text: 'examine crate' });
  await friend.move({ type: 'command', text: 'look' });
  await knownTo(school, friend);
  expect(leaked(['kumquat', 'Xiulan'], friend.frames)).toEqual([]);
  expect(leaked(['kumquat', 'Xiulan'], finder.frames)).toEqual(['kumquat', 'Xiulan']);
});
