import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { nanoid } from 'nanoid';
import { expect, vi } from 'vitest';
import { recoverClass } from '../../server/cli/classes.ts';
import { builtInQuotations } from '../../server/content/built-in/quotations.ts';
import { fingerprint } from '../../server/games/quote/draw.ts';
import { hashToken } from '../../server/rooms/tokens.ts';
import { syncAll } from '../support/client.ts';
import { registeredClass } from '../support/register.ts';
import { draftsOf, roomWith } from '../support/rooms.ts';
import { openSchool } from '../support/school.ts';

const NAMES = ['Aina', 'Ben', 'Chong', 'Devi', 'Removed', 'Erased', 'Leaver', 'Loser', 'Mover'];
const ADDRESS = { address: '127.0.0.1', adapter: 'lo', kind: 'wired' };

/** A server with a room of every kind, and a token of every kind. `routes` are those that it says it has. */
export async function openWorld() {
  const routes = [];
  const noteRoutes = ({ fastify }) =>
    fastify.addHook('onRoute', ({ method, url }) => {
      // Fastify makes these itself, from each GET and with its handler.
      if (method !== 'HEAD') routes.push(`${method} ${url}`);
    });
  subscribe('fastify.initialization', noteRoutes);
  let store = null;
  const launcher = { key: nanoid(), secret: nanoid(), folder: 'stick', stop() {} };
  const school = await openSchool({
    quotes: builtInQuotations(),
    rateLimit: false,
    launcher,
    site: { addresses: () => [ADDRESS] },
    wrapStore(opened) {
      store = opened;
      return opened;
    },
  }).finally(() => unsubscribe('fastify.initialization', noteRoutes));

  const { tokens, ...classroom } = await makeClass(school, launcher);
  const { tokens: others, rooms } = await makeOtherRooms(school);
  const strangers = { none: undefined, garbage: 'x'.repeat(28), storedHash: hashToken(tokens.teacher) };
  return {
    ...classroom,
    school,
    store,
    routes,
    rooms,
    address: ADDRESS.address,
    tokens: { ...strangers, operator: launcher.key, ...others, ...tokens },
  };
}

async function makeClass(school, launcher) {
  const { code, teacher: lost, cards, tablet } = await registeredClass(school, NAMES);
  const card = Object.fromEntries(cards.map((one) => [one.name, one]));
  const tokenAt = async (token, path, method) =>
    (await (await school.asHost({ code, token }, path, method)).json()).token;
  const spareKey = async () => {
    const headers = { authorization: `Bearer ${launcher.key}` };
    const response = await fetch(`${school.url}/api/launcher/classes/${code}`, { method: 'POST', headers });
    return (await response.json()).token;
  };

  // Each of these works, and is connected, until it is withdrawn.
  const withdrawn = { replacedTeacher: lost };
  const hold = async (name, token) => {
    withdrawn[name] = await school.connect(code, await token);
  };
  await hold('replacedTeachersProjector', tokenAt(lost.token, '/projector'));
  await hold('replacedTeachersSubstitute', tokenAt(lost.token, '/substitute', 'POST'));
  await hold('replacedSpareKey', spareKey());
  const teacher = await school.connect(code, await recover(school, code));

  await hold('withdrawnSubstitute', tokenAt(teacher.token, '/substitute', 'POST'));
  await hold('withdrawnSubstitutesProjector', tokenAt(withdrawn.withdrawnSubstitute.token, '/projector'));
  await tokenAt(teacher.token, '/substitute', 'DELETE');
  for (const [name, { playerId, ...own }, type] of [
    ['removedChild', card.Removed, 'remove'],
    ['erasedChild', card.Erased, 'erase'],
    ['deviceOfOldCard', card.Loser, 'new-card'],
    ['deviceOfMovedSeat', card.Mover, 'move-seat'],
  ]) {
    withdrawn[name] = await tablet(own);
    expect(await teacher.host(type, { playerId, playerIds: [playerId] })).toEqual({ ok: true });
  }
  withdrawn.signedOutDevice = await tablet(card.Leaver);
  await school.asHost(withdrawn.signedOutDevice, '/device', 'DELETE');
  for (const screen of Object.values(withdrawn)) await screen.until(() => screen.removed);

  const [child, classmate] = [await tablet(card.Aina), await tablet(card.Ben)];
  const sharedTablet = await tablet(card.Chong, card.Devi);
  const saying = builtInQuotations()[0];
  await teacher.host('pair', { playerIds: [child.playerId, classmate.playerId], keep: 'together' });
  await teacher.host('unit', { level: 'easy' });
  await school.asHost(teacher, '/lists/ours', 'PUT', {
    name: 'Ours',
    quotes: builtInQuotations().slice(0, 5),
  });
  await draftsOf(school, child).save(roomWith('plum'));
  await teacher.host('approve-room', { draft: child.playerId, revision: 1 });
  const substitute = await tokenAt(teacher.token, '/substitute', 'POST');
  await syncAll([child, classmate, sharedTablet]);

  return {
    code,
    ids: Object.fromEntries(cards.map(({ name, playerId }) => [name, playerId])),
    saying: fingerprint(saying),
    file: Buffer.from(await (await school.asHost(teacher, '/export')).arrayBuffer()),
    tokens: {
      ...tokensOf(withdrawn),
      signInCode: card.Aina.signInCode,
      ...tokensOf({ child, classmate, sharedTablet, teacher }),
      spareKey: await spareKey(),
      substitute,
      projector: await tokenAt(teacher.token, '/projector'),
      substitutesProjector: await tokenAt(substitute, '/projector'),
    },
  };
}

async function recover({ folder }, code) {
  const print = vi.spyOn(console, 'log').mockImplementation(() => {});
  await recoverClass(code, { data: folder });
  const [said] = print.mock.lastCall;
  print.mockRestore();
  return said.trim().split('#').at(-1);
}

async function makeOtherRooms(school) {
  const { teacher: otherTeacher, children } = await school.openClass(1);
  const theirs = async (...terms) => (await school.asHost(otherTeacher, ...terms)).json();

  const [freedPlayer, duelPlayer, duel] = await school.seatPair();
  await (await school.connect(duel.code, duel.hostToken)).host('free-seat', {
    playerId: freedPlayer.playerId,
  });
  const duelRival = await school.seat(duel.code);
  const watcher = await school.seat(duel.code);

  const maker = await school.createRoom({ kind: 'maker' });
  const author = await school.connect(maker.code, maker.hostToken);
  await draftsOf(school, author).save(roomWith('pear'));
  await author.act('hand-in', { revision: 1 });
  const friend = await school.seat(maker.code);

  const solo = await school.createRoom({ kind: 'solo', game: 'escape' });
  const practice = await school.createRoom({
    kind: 'practice',
    sayings: [{ text: 'Be kind.', stage: 'tiles' }],
  });
  const [soloPlayer, learner] = [await school.seat(solo.code), await school.seat(practice.code)];
  return {
    rooms: { duel: duel.code, solo: solo.code, maker: maker.code, practice: practice.code },
    tokens: {
      ...tokensOf({ otherTeacher, otherChild: children[0] }),
      ...tokensOf({
        otherSubstitute: await theirs('/substitute', 'POST'),
        otherProjector: await theirs('/projector'),
      }),
      ...tokensOf({ freedPlayer, duelPlayer, duelRival, watcher, author, friend, soloPlayer, learner }),
      duelHost: duel.hostToken,
      soloHost: solo.hostToken,
      practiceHost: practice.hostToken,
    },
  };
}

function tokensOf(holders) {
  return Object.fromEntries(Object.entries(holders).map(([name, { token }]) => [name, token]));
}
