import { gunzipSync } from 'node:zlib';
import { nanoid } from 'nanoid';
import { expect } from 'vitest';
import { builtInQuotations } from '../../server/content/built-in/quotations.ts';
import { fingerprint } from '../../server/games/quote/draw.ts';
import { inSlices } from '../../server/live/steps.ts';
import { classFileJson } from '../../server/rooms/class/file.ts';
import { storedClass } from './storm.ts';

const SAYINGS = builtInQuotations().slice(0, 2);
const QUESTIONS = 2 * SAYINGS.length;

/** A class file, in the shape of a `Registrar`'s account. */
function accountIn({ rounds, children, attempts }) {
  const line = (row) =>
    `${row.child} ${row.saying} ${'fits' in row ? row.fits : `${row.activity} ${row.result}`}`;
  return {
    rounds,
    children: children.map((child) => ({
      id: child.id,
      fullName: child.fullName,
      cards: [child.card.code, ...(child.formerCodes ?? [])],
      removed: child.removed === true,
      support: child.support ?? {},
      devices: child.devices.length,
      pages: child.book.length,
      answers: (child.checks ?? [])
        .flatMap((one) => [...one.wording, ...one.meaning])
        .filter((mark) => mark !== null).length,
    })),
    attempts: attempts.map(line).sort(),
  };
}

/** A teacher who enrols three children, teaches and checks two, merges those, and takes copies of the class. */
export class Registrar {
  static KINDS = [
    'register',
    'sign-in',
    'edit',
    'erase',
    'talk vote',
    'practice',
    'check',
    'merge',
    'import',
  ];
  #rounds = 0;
  #children = [];
  #attempts = [];
  /** Each with the account as it then stood. One that got no answer has no code, and may have made no class. */
  #imports = [];
  #lessons = 0;

  constructor(storm) {
    this.storm = storm;
  }

  async enrol() {
    this.teacher = await this.storm.newClass();
    const by = new Date(Date.now() + 30 * 24 * 60 * 60 * 1000).toISOString().slice(0, 10);
    await this.teacher.host({ type: 'goal', goal: { sayings: SAYINGS.map(fingerprint), by } });
  }

  get #account() {
    const attempts = this.#attempts.map(({ child, row }) => `${child} ${row}`).sort();
    return structuredClone({ rounds: this.#rounds, children: this.#children, attempts });
  }

  async lesson() {
    const leavers = [...this.#children];
    const [aina, ben, chong] = await this.#register();
    for (const child of leavers) await this.#erase(child);
    await this.#edit(aina, ben, chong);
    const pupils = await Promise.all([aina, ben].map((child) => this.#signIn(child)));
    await this.#talk(pupils);
    await Promise.all(pupils.map((pupil) => this.#practise(pupil)));
    await this.#check(pupils);
    await this.#merge(ben, aina);
    for (const { device } of pupils) device.close();

    const file = await this.teacher.request('GET', '/export');
    expect(accountIn(JSON.parse(gunzipSync(file))), 'The class file').toEqual(this.#account);
    if (this.#lessons > 1 && this.storm.target !== 'import') return;
    // The first starts the process that reads files, so a kill aimed at it would come long before its write.
    for (const kind of ['first import', 'import']) await this.#import(file, kind);
  }

  async #register() {
    this.#lessons += 1;
    const names = ['Aina', 'Ben', 'Chong'].map((name) => `${name} ${this.#lessons}`);
    const added = ({ children }) => children.filter(({ name }) => names.includes(name));
    // Sending it again would hide one that had been half applied.
    const unanswered = async () =>
      expect([0, names.length], 'Names added').toContain(
        added(await this.teacher.json('GET', '/register')).length,
      );
    const reply = await this.teacher.json('PUT', '/register', {
      body: { names },
      kind: 'register',
      unanswered,
    });
    expect(added(reply).map(({ name }) => name)).toEqual(names);
    const blank = { removed: false, support: {}, devices: 0, pages: 0, answers: 0 };
    const rows = added(reply).map((row) => ({
      id: row.playerId,
      fullName: row.name,
      cards: [row.signInCode],
      ...blank,
    }));
    this.#children.push(...rows);
    return rows;
  }

  async #erase(child) {
    await this.teacher.host({ type: 'erase', playerId: child.id }, 'erase');
    this.#children = this.#children.filter((other) => other !== child);
    this.#attempts = this.#attempts.filter((attempt) => attempt.child !== child.id);
  }

  async #edit(aina, ben, chong) {
    aina.fullName += ' binti Omar';
    ben.support = { readAloud: true };
    chong.removed = true;
    for (const command of [
      { type: 'rename', playerId: aina.id, name: 'Aina O', fullName: aina.fullName },
      { type: 'support', playerId: ben.id, support: ben.support },
      { type: 'remove', playerIds: [chong.id] },
    ])
      await this.teacher.host(command, 'edit');
  }

  async #signIn(child) {
    const device = await this.teacher.signIn({ signInCode: child.cards[0] }, 'sign-in');
    child.devices += 1;
    return { child, device };
  }

  async #talk(pupils) {
    await this.teacher.host({ type: 'start-round', game: 'talk', saying: fingerprint(SAYINGS[0]) });
    this.#rounds += 1;
    await this.teacher.host({ type: 'talk-step', step: 'vote' });
    await Promise.all(pupils.map(({ device }, choice) => device.act({ type: 'vote', choice }, 'talk vote')));
    await this.teacher.host({ type: 'talk-step', step: 'meaning' });
    const { room } = await this.teacher.sees(
      'the end of the talk',
      ({ room }) => room.talk?.step === 'meaning',
    );
    expect(
      room.talk.choices.map(({ votes }) => votes),
      'Votes in the talk',
    ).toEqual([1, 1, 0]);
    await this.teacher.host({ type: 'end-round' });
    for (const { child } of pupils) child.pages += 1;
  }

  async #practise({ child, device }) {
    await device.act({ type: 'practise' });
    for (const result of ['wrong', 'right']) {
      await device.act({ type: 'rebuild', text: result === 'right' ? SAYINGS[0].text : 'no' }, 'practice');
      this.#note(child, SAYINGS[0], `practice ${result}`);
    }
  }

  async #check(pupils) {
    const command = { type: 'start-round', game: 'check' };
    const start = async () => {
      await Promise.all(pupils.map(({ device }) => device.sees('the class', () => true)));
      return this.teacher.insist('host', { id: nanoid(), command });
    };
    // Just after a kill, the teacher may be back before any child is.
    await expect.poll(start, { timeout: 300_000, message: 'The start of a check' }).toEqual({ ok: true });
    this.#rounds += 1;
    const question = (device, number) =>
      device.sees(
        `question ${number}`,
        ({ room }) => room.lesson?.kind === 'check' && room.lesson.number >= number,
      );
    // A check that all have finished takes no latecomer.
    await Promise.all(pupils.map(({ device }) => question(device, 1)));
    await Promise.all(
      pupils.map(async ({ child, device }) => {
        for (let number = 1; number <= QUESTIONS; number++) {
          const { lesson } = (await question(device, number)).room;
          expect(lesson).toMatchObject({ number, total: QUESTIONS });
          await this.#answer(child, device, lesson);
        }
      }),
    );
    await this.teacher.host({ type: 'end-round' });
  }

  async #answer(child, device, { step, cue, saying, situations }) {
    const isRight = this.storm.random.pick([true, false]);
    const asked = SAYINGS.find(({ text, meaning }) => text === saying || meaning === cue.meaning);
    if (step === 'rebuild') {
      await device.act({ type: 'rebuild', text: isRight ? asked.text : 'no' }, 'check');
      this.#note(child, asked, isRight ? 'check right' : 'check wrong');
    } else {
      const situation = situations.findIndex(({ text }) => (text === asked.situation) === isRight);
      await device.act({ type: 'choose', situation }, 'check');
      this.#note(child, asked, isRight);
    }
    child.answers += 1;
  }

  #note(child, saying, outcome) {
    this.#attempts.push({ child: child.id, row: `${fingerprint(saying)} ${outcome}` });
  }

  async #merge(from, into) {
    await this.teacher.host({ type: 'merge', playerId: from.id, into: into.id }, 'merge');
    this.#children = this.#children.filter((other) => other !== from);
    into.cards.push(...from.cards);
    into.devices += from.devices;
    into.support = from.support;
    for (const attempt of this.#attempts) if (attempt.child === from.id) attempt.child = into.id;
  }

  async #import(body, kind) {
    const account = this.#account;
    const unanswered = () => this.#imports.push({ account });
    const { code } = await this.teacher.json('POST', '/api/rooms/import', { body, kind, unanswered });
    this.#imports.push({ account, code });
  }

  async audit(store) {
    const stored = async (code) =>
      accountIn(JSON.parse(await inSlices(classFileJson(...(await storedClass(store, code))))));
    expect(await stored(this.teacher.code), 'The stored class').toEqual(this.#account);

    const imports = this.#imports.splice(0);
    const copies = (await store.roomsOf('class'))
      .map(({ code }) => code)
      .filter((code) => !this.storm.codes.has(code));
    for (const { code, account } of imports.filter(({ code }) => code)) {
      expect(copies, 'Imported classes').toContain(code);
      expect(await stored(code), 'An imported class').toEqual(account);
    }
    const spare = copies.filter((code) => !imports.some((one) => one.code === code));
    const unanswered = imports.filter(({ code }) => !code).map(({ account }) => account);
    expect(spare.length, 'Classes that no import was told of').toBeLessThanOrEqual(unanswered.length);
    for (const code of spare)
      expect(unanswered, 'An import with no answer').toContainEqual(await stored(code));
    for (const code of copies) await store.remove(code);
  }
}
