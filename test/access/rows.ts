import { roomWith } from '../support/rooms.ts';

// Who may do what in a class. Every other token of world.ts has to be refused.

export const ANYONE = 'anyone';
const OWNERS = ['teacher', 'spareKey'];
const STAFF = [...OWNERS, 'substitute'];
export const CHILDREN = ['child', 'classmate', 'sharedTablet'];
export const MEMBERS = [...CHILDREN, ...STAFF, 'projector', 'substitutesProjector'];
/** It means something only outside a class. */
const NOBODY = [];

export const ROOM = '/api/rooms/:code';
const STORY = 'name: Den\ndescription: A den.\nescape:\n  leave: Out.\n';
const QUOTES = [{ text: 'Kind words travel far.' }];

/** `[route, who, {id, search, body, needs}]`. A reply without the field that it `needs` counts as a refusal. */
export const routeRows = ({ ids, address, file }) => [
  ...['/', '/escape', '/dungeon', '/make', '/classes', '/healthz', '/api/stories'].map((path) => [
    `GET ${path}`,
    ANYONE,
  ]),
  ...['r', 'class', 'projector', 'make'].map((page) => [`GET /${page}/:code`, ANYONE]),
  ['GET /assets/*', ANYONE, { id: 'art/pictures/someone.svg' }],
  ['GET /api/saying-of-the-day', ANYONE, { search: '?date=2027-01-15' }],
  ['GET /api/person', ANYONE, { search: '?name=Aesop' }],
  ['GET /api/person/emblem', ANYONE, { search: '?name=Aesop' }],
  ['POST /api/collection', ANYONE, { body: { texts: [] } }],
  ['POST /api/rooms', ANYONE, { body: { kind: 'duel' } }],
  ['POST /api/rooms/import', ANYONE, { body: file }],
  ['GET /api/launcher', ['operator']],
  ['POST /api/launcher/classes/:code', ['operator']],
  ['POST /api/launcher/stop', ['operator']],

  [`GET ${ROOM}`, ANYONE],
  [`GET ${ROOM}`, MEMBERS, { needs: 'you' }],
  [`GET ${ROOM}/qr.svg`, ANYONE],
  [`POST ${ROOM}/players`, ANYONE, { body: {} }],
  [`POST ${ROOM}/players`, CHILDREN, { body: { together: true } }],
  [`GET ${ROOM}/book`, CHILDREN],
  [`GET ${ROOM}/album`, CHILDREN],
  [`DELETE ${ROOM}/device`, CHILDREN],

  ...['learning', 'progress', 'plan', 'topics', 'quotations', 'lists', 'projector', 'addresses'].map(
    (path) => [`GET ${ROOM}/${path}`, STAFF],
  ),
  [`GET ${ROOM}/lists/:id`, STAFF, { id: 'ours' }],
  [`GET ${ROOM}/pictures/:id`, STAFF, { id: ids.Aina }],
  [`PUT ${ROOM}/address`, STAFF, { body: { address } }],

  ...['report.csv', 'learning.csv', 'attempts.csv', 'plan/choices', 'register', 'substitute', 'export'].map(
    (path) => [`GET ${ROOM}/${path}`, OWNERS],
  ),
  [`GET ${ROOM}/lists/:id/list.csv`, OWNERS, { id: 'ours' }],
  [`PUT ${ROOM}/lists/:id`, OWNERS, { id: 'ours', body: { quotes: QUOTES } }],
  [`DELETE ${ROOM}/lists/:id`, OWNERS, { id: 'ours' }],
  [`PUT ${ROOM}/quotations`, OWNERS, { body: { quotes: QUOTES } }],
  [`POST ${ROOM}/quotations/preview`, OWNERS, { body: Buffer.from(QUOTES[0].text) }],
  [`PUT ${ROOM}/register`, OWNERS, { body: { names: ['Zara'] } }],
  [`POST ${ROOM}/register/preview`, OWNERS, { body: Buffer.from('Zara\nHana') }],
  [`POST ${ROOM}/substitute`, OWNERS],
  [`DELETE ${ROOM}/substitute`, OWNERS],
  [`POST ${ROOM}/copy`, OWNERS, { body: {} }],
  [`DELETE ${ROOM}`, OWNERS],

  [`GET ${ROOM}/drafts/:id`, ['child', ...STAFF], { id: ids.Aina }],
  [`GET ${ROOM}/drafts/:id`, ['child'], { id: 'mine' }],
  [`GET ${ROOM}/drafts/:id/story.yaml`, ['child', ...OWNERS], { id: ids.Aina }],
  [`GET ${ROOM}/drafts/:id/story.yaml`, ['child'], { id: 'mine' }],
  [`GET ${ROOM}/dungeon.yaml`, OWNERS, { search: `?drafts=${ids.Aina}` }],
  [`PUT ${ROOM}/drafts/mine`, CHILDREN, { body: roomWith('fig') }],
  [`POST ${ROOM}/drafts`, STAFF, { body: Buffer.from(STORY) }],
];

/**
 * Each scene is set by the teacher and the children, from the class as world.ts leaves it. Its rows are
 * `[event and type, who, fields]`, and are given the table that is in front of `child`.
 */
export const scenes = ({ ids, saying }) => {
  const [aina, draft] = [{ playerId: ids.Aina }, { draft: ids.Aina }];
  const round = (game, more) => (teacher) => teacher.host('start-round', { game, ...more });
  const met = async (teacher) => {
    for (const type of ['start-round', 'end-round']) await teacher.host(type);
  };
  const practising = async (teacher, child) => {
    await met(teacher);
    await met(teacher);
    await child.act('practise');
  };
  const helped = async (teacher, child) => {
    await practising(teacher, child);
    await child.act('more-help');
  };
  return {
    lobby: {
      set() {},
      rows: () => [
        ['sync', MEMBERS],
        ...['start-round', 'end-round', 'pause', 'resume'].map((type) => [`host ${type}`, STAFF]),
        ...['forgive', 'move-seat', 'free-seat'].map((type) => [`host ${type}`, STAFF, aina]),
        ['host settings', STAFF, { settings: { locked: true } }],
        ['host use-list', STAFF, { list: null }],
        ['host sign-in', STAFF, { open: true }],
        ['host rename', STAFF, { name: 'Ain', ...aina }],
        ['host absent', STAFF, { absent: true, ...aina }],
        ['host remove', STAFF, { playerIds: [ids.Aina] }],
        ['host restore', STAFF, { playerIds: [ids.Removed] }],
        ['host remove-newcomers', STAFF, { from: ids.Ben }],
        ['host approve-room', STAFF, { revision: 1, ...draft }],
        ['host return-room', STAFF, draft],
        ['host play-rooms', STAFF, { drafts: [ids.Aina] }],
        ['host delete-room', OWNERS, draft],
        ...['new-card', 'new-pictures', 'erase'].map((type) => [`host ${type}`, OWNERS, aina]),
        ['host support', OWNERS, { support: { noTimer: true }, ...aina }],
        ['host pair', OWNERS, { playerIds: [ids.Aina, ids.Ben], keep: 'apart' }],
        ['host merge', OWNERS, { into: ids.Ben, ...aina }],
        ['host unit', OWNERS, { level: 'hard' }],
        ['host go-to-week', OWNERS, { week: 1 }],
        ['host change-week', OWNERS, { week: 1, sayings: [saying] }],
        ['host goal', OWNERS, { goal: { sayings: [saying], by: '2027-02-01' } }],
        ['host hold-back', OWNERS, { count: 1 }],
        ['host questions', OWNERS, { saying, questions: ['Why?', 'When?'] }],
        ['action try-room', STAFF, draft],
        ['action stop-trying', [...CHILDREN, ...STAFF]],
        ['action play-alone', CHILDREN, { game: 'escape' }],
        ['action stop-alone', CHILDREN],
        ['action look', CHILDREN],
        ['action wear', CHILDREN, { wears: [] }],
        ['action pass-to', ['sharedTablet'], { playerId: ids.Devi }],
        ['action sign-out', ['sharedTablet'], { playerId: ids.Devi }],
        ['action face-each-other', ['sharedTablet'], { versus: true }],
      ],
    },
    game: {
      async set(teacher, child) {
        await teacher.host('start-round');
        const { id, seat, view } = (await child.sync()).table;
        if (view.turn !== seat) await teacher.host('skip-turn', { table: id });
      },
      rows: ({ table, seen }) => [
        ['move', ['child'], { table, seen, move: { type: 'solve', text: 'no' } }],
        ['watch', STAFF, { table }],
        ...['peek', 'give-hint', 'skip-turn', 'end-game'].map((type) => [`host ${type}`, STAFF, { table }]),
        ...['give-up', 'keep-playing'].map((type) => [`action ${type}`, CHILDREN]),
        ...['rematch', 'seat-computer', 'take-seat-back'].map((type) => [`action ${type}`, NOBODY]),
      ],
    },
    afterGame: {
      set: met,
      rows: () => [
        ['action begin-bonus', CHILDREN],
        ['action practise', CHILDREN],
      ],
    },
    practice: {
      set: practising,
      rows: () => [
        ['action rebuild', ['child'], { text: 'no' }],
        ['action more-help', ['child']],
      ],
    },
    situation: { set: helped, rows: () => [['action choose', ['child'], { situation: 0 }]] },
    betweenSayings: {
      async set(teacher, child) {
        await helped(teacher, child);
        for (const situation of [0, 1, 2]) await child.act('choose', { situation });
      },
      rows: () => [['action next-saying', ['child']]],
    },
    check: { set: round('check'), rows: () => [['action dont-know', CHILDREN]] },
    build: {
      set: round('build'),
      rows: () => [
        ['action hand-in', ['child'], { revision: 1 }],
        ['action try-room', ['child', ...STAFF], draft],
      ],
    },
    talk: {
      async set(teacher) {
        await round('talk', { saying })(teacher);
        await teacher.host('talk-step', { step: 'vote' });
      },
      rows: () => [
        ['action vote', CHILDREN, { choice: 0 }],
        ['action vote', ['child'], { choice: 0, ...aina }],
        ['host talk-step', STAFF, { step: 'meaning' }],
        ['host hands', STAFF, { choice: 0, count: 3 }],
      ],
    },
    show: {
      async set(teacher, child) {
        await round('show', { teams: 2 })(teacher);
        for (const [name, playerId] of Object.entries(ids))
          await teacher.host('move-to-team', { playerId, team: ['Aina', 'Ben'].includes(name) ? 0 : 1 });
        if (teacher.view.turn !== 0) await teacher.solve('no');
        await (await child.sync()).solve('no');
      },
      rows: ({ table, seen }) => [
        ['move', ['child', 'classmate', ...STAFF], { table, seen, move: { type: 'solve', text: 'no' } }],
        ['action work-out', CHILDREN, { table, text: 'no' }],
        ['host judge', STAFF, { table, seen, right: true }],
        ['host play-votes', STAFF, { table, seen }],
        ['host team', STAFF, { team: 0, name: 'Helang' }],
        ['host move-to-team', STAFF, { team: 1, ...aina }],
        ['host mix-teams', STAFF],
      ],
    },
    solvedBoard: {
      async set(teacher) {
        await round('show', { teams: 2 })(teacher);
        await teacher.host('judge', { table: teacher.table.id, seen: teacher.table.version, right: true });
      },
      rows: ({ table }) => [['host next-board', STAFF, { table }]],
    },
  };
};

const HOST = ['DELETE', 'GET /learning', 'GET /learning.csv', 'GET /report.csv', 'watch'];
const GAMES_HOST = [...HOST, 'host end-game', 'host end-round', 'host pause', 'host resume'];
const PLAYER = ['GET /book', 'action give-up', 'action keep-playing'];

/** The other kinds of room as world.ts leaves them: who connects, and which of the rows above go through for each. */
export const ELSEWHERE = {
  duel: { duelHost: GAMES_HOST, duelPlayer: PLAYER, duelRival: [...PLAYER, 'move'], watcher: [] },
  solo: { soloHost: GAMES_HOST, soloPlayer: [...PLAYER, 'move'] },
  maker: {
    author: [
      ...HOST,
      'GET /drafts/mine',
      'GET /drafts/mine/story.yaml',
      'POST /drafts',
      'PUT /drafts/mine',
      'action hand-in',
      'action stop-trying',
    ],
    friend: ['GET /book', 'action rematch', 'action stop-trying', 'move'],
  },
  practice: { practiceHost: HOST, learner: ['GET /book', 'action more-help', 'action rebuild'] },
};
