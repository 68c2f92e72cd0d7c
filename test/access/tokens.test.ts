import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { nanoid } from 'nanoid';
import { expect, test } from 'vitest';
import { PART } from '../../server/live/codec/parts.ts';
import { KINDS } from '../../server/rooms/kinds.ts';
import { actionSchema, hostSchema } from '../../server/web/schemas.ts';
import { eventHandlers } from '../../server/web/sockets.ts';
import { registeredClass } from '../support/register.ts';
import { draftsOf, roomWith } from '../support/rooms.ts';
import { DAY, openSchool } from '../support/school.ts';
import { ANYONE, CHILDREN, ELSEWHERE, MEMBERS, ROOM, routeRows, scenes } from './rows.ts';
import { openWorld } from './world.ts';

const FIELDS = { action: 'action', host: 'command' };
const SOME_OF_ANYONE = ['none', 'garbage', 'child', 'withdrawnSubstitute'];
const sorted = (names) => [...new Set(names)].sort();

function serversMessages() {
  const schemas = { action: actionSchema, host: hostSchema };
  return Object.keys(eventHandlers()).flatMap(
    (event) =>
      schemas[event]?.shape[FIELDS[event]].options.flatMap(({ shape }) =>
        [...shape.type.values].map((type) => `${event} ${type}`),
      ) ?? event,
  );
}

/** Tries things in one room with each token, and puts the room back after whichever goes through. */
class Trial {
  #screens = new Map();

  constructor(world, code) {
    Object.assign(this, world, { code });
  }

  async keep() {
    this.kept = await this.store.load(this.code);
    this.version = this.kept.version;
    return this.kept;
  }

  async putBack(kept = this.kept) {
    const { code, store } = this;
    const from = await store.versionOf(code);
    if (kept === this.kept && from === this.version) return;
    const now = (await store.load(code))?.parts ?? new Map();
    const changed = [...now.keys(), ...kept.parts.keys()].filter(
      (name) => now.get(name) !== kept.parts.get(name),
    );
    const parts = new Map(changed.map((name) => [name, kept.parts.get(name) ?? null]));
    const to = Math.max(from, this.version) + 1;
    expect(await store.commit({ code, kind: kept.kind, from, to, at: this.school.clock.now(), parts })).toBe(
      'stored',
    );
    Object.assign(this, { kept, version: to });
    if (!parts.has(PART.room)) return;
    // A child whom the row had shut out must have heard so before their screen is used again.
    await Promise.all(
      CHILDREN.map((who) => this.#screens.get(who)).map(
        (screen) => screen?.socket.connected && screen.sync().catch(() => {}),
      ),
    );
  }

  /** Undefined for a token that is not let in. */
  async screenOf(who) {
    const refused = ({ data }) => void expect(data, `${who} connecting`).toMatchObject({ code: 'forbidden' });
    if (!this.#screens.get(who)?.socket.connected)
      this.#screens.set(who, await this.school.connect(this.code, this.tokens[who]).catch(refused));
    return this.#screens.get(who);
  }

  async whoConnects() {
    const names = Object.keys(this.tokens);
    const screens = await Promise.all(names.map((who) => this.screenOf(who)));
    return sorted(names.filter((_, at) => screens[at]));
  }

  /** `attempt` resolves to a refusal, or to nothing. Those who should be refused go together, and must change nothing. */
  async #check(what, names, allowed, attempt) {
    const barred = names.filter((who) => !allowed.includes(who));
    const refusals = await Promise.all(barred.map(attempt));
    const notRefused = barred.filter(
      (_, at) => !refusals[at]?.reason || /unavailable|fault/.test(refusals[at].code),
    );
    expect.soft(notRefused, `Not refused ${what}`).toEqual([]);
    expect
      .soft(await this.store.versionOf(this.code), `The version after refusing ${what}`)
      .toBe(this.version);
    await this.putBack();
    for (const who of allowed) {
      expect.soft(await attempt(who), `${who}: ${what}`).toBeUndefined();
      await this.putBack();
    }
  }

  request([route, , { id, search = '', body, needs } = {}], names, allowed) {
    const [method, pattern] = route.split(' ');
    const url = this.school.url + pattern.replace(':code', this.code).replace(/:id|\*/, id) + search;
    const isFile = body instanceof Buffer;
    const type = body && { 'content-type': isFile ? 'application/octet-stream' : 'application/json' };
    return this.#check(route, names, allowed, async (who) => {
      const headers = { ...type, ...(this.tokens[who] && { authorization: `Bearer ${this.tokens[who]}` }) };
      // Thousands of requests take several times as long with fetch.
      const sent = request(url, { method, headers }).end(isFile ? body : JSON.stringify(body));
      const [response] = await once(sent, 'response');
      const reply = await text(response);
      if (response.statusCode >= 300) return JSON.parse(reply);
      return needs && !JSON.parse(reply)[needs] ? { reason: `no ${needs}` } : undefined;
    });
  }

  send([name, , fields], names, allowed) {
    const [event, type] = name.split(' ');
    return this.#check(name, names, allowed, async (who) => {
      const payload = type ? { [FIELDS[event]]: { type, ...fields } } : fields;
      const reply = await (await this.screenOf(who)).send(event, { id: nanoid(), ...payload });
      return reply.ok ? undefined : reply;
    });
  }
}

async function tryClassRoutes(world) {
  const [rows, trial] = [routeRows(world), new Trial(world, world.code)];
  expect(sorted(rows.map(([route]) => route)), 'Routes with a row').toEqual(sorted(world.routes));
  await trial.keep();
  for (const row of rows) {
    const [names, allowed] = row[1] === ANYONE ? [[], SOME_OF_ANYONE] : [Object.keys(world.tokens), row[1]];
    await trial.request(row, names, allowed);
  }
}

async function tryClassMessages(world) {
  const [trial, tried] = [new Trial(world, world.code), []];
  expect(await trial.whoConnects(), 'Who connects to a class').toEqual(sorted(MEMBERS));
  const lobby = await trial.keep();
  for (const { set, rows } of Object.values(scenes(world))) {
    await trial.putBack(lobby);
    await Promise.all(MEMBERS.map((who) => trial.screenOf(who)));
    const child = await trial.screenOf('child');
    await set(await trial.screenOf('teacher'), child);
    const { table } = await child.sync();
    await trial.keep();
    for (const row of rows({ table: table?.id, seen: table?.version })) {
      tried.push(row[0]);
      await trial.send(row, MEMBERS, row[1]);
    }
  }
  expect(sorted(tried), 'Messages with a row').toEqual(sorted(serversMessages()));
}

async function tryOtherRoom(world, kind) {
  const [trial, own] = [new Trial(world, world.rooms[kind]), Object.keys(ELSEWHERE[kind])];
  expect(await trial.whoConnects(), `Who connects to a ${kind}`).toEqual(sorted(own));
  const [{ id: table = 'none', version: seen = 0 } = {}] = (
    await world.school.stored(trial.code)
  ).tables.values();
  await trial.keep();
  const allowed = (what) => own.filter((who) => ELSEWHERE[kind][who].includes(what));
  const names = [...own, 'none', 'operator', 'teacher', 'child', 'freedPlayer'];
  for (const row of routeRows(world)) {
    const [route, who, { id, body } = {}] = row;
    // Outside a class, a join pays no heed to `together`.
    if (who === ANYONE || !route.includes(ROOM) || body?.together) continue;
    const what = route
      .replace(ROOM, '')
      .replace(':id', id === 'mine' ? id : ':id')
      .trim();
    await trial.request(row, names, what === 'GET' ? own : allowed(what));
  }
  const rows = Object.values(scenes(world)).flatMap(({ rows }) => rows({ table, seen }));
  const move = kind === 'duel' ? { type: 'solve', text: 'no' } : { type: 'command', text: 'look' };
  for (const row of [...rows.filter(([name]) => name !== 'move'), ['move', [], { table, seen, move }]])
    await trial.send(row, own, row[0] === 'sync' ? own : allowed(row[0]));
}

test('every route and message is open to the tokens of its row, and refuses all others', async () => {
  const world = await openWorld();
  await tryClassRoutes(world);
  await tryClassMessages(world);
  for (const kind of Object.keys(KINDS)) if (kind !== 'class') await tryOtherRoom(world, kind);
});

test.each([
  ['a fetch', async (school, device) => (await school.asHost(device, '/book')).json()],
  ['a save', async (school, device) => draftsOf(school, device).save(roomWith('plum'))],
  ['a connection', (school, { code, token }) => school.connect(code, token).catch(({ data }) => data)],
  [
    'signing a friend in',
    async (school, device, { signInCode }) =>
      (await school.asHost(device, '/players', 'POST', { signInCode, together: true })).json(),
  ],
])("last week's sign-in is refused %s, though nobody has been in the class since", async (_, use) => {
  const school = await openSchool();
  const { code, cards } = await registeredClass(school, ['Aina', 'Ben']);
  const { token } = await school.join(code, { signInCode: cards[0].signInCode, forLesson: true });
  school.leave();
  await school.stop();
  school.clock.advance(7 * DAY);
  await school.start();
  expect(await use(school, { code, token }, cards[1])).toMatchObject({ code: 'forbidden' });
});
