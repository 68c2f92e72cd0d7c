import { describe, expect, test } from 'vitest';
import { openSchool } from '../support/school.ts';

const MADE_UP = /^[A-Z][a-z]+ [A-Z][a-z]+( \d)?$/;

describe.each(['duel', 'class'])('in a %s', (kind) => {
  async function namesGiven(names) {
    const school = await openSchool();
    const { code } = await school.createRoom({ kind });
    const given = [];
    for (const name of names) given.push((await school.join(code, { name })).name);
    return given;
  }

  test('a rude name gives way to a made-up one, however it is disguised', async () => {
    const rude = [
      'fuck',
      'fu\u200bck',
      'f\u200du\u200cck',
      'fu\u00adck',
      'fu\ufe0fck',
      'ｆｕｃｋ',
      '𝐟𝐮𝐜𝐤',
      'f\u0336u\u0336c\u0336k',
      'f\u2800u\u2800c\u2800k',
    ];
    expect(await namesGiven(rude)).toEqual(rude.map(() => expect.stringMatching(MADE_UP)));
  });

  test('so does a name with nothing to see', async () => {
    const blank = ['\u2800', '\u3164 \uffa0', '\u200d', '\u0301', '\u{e0041}'];
    expect(await namesGiven(blank)).toEqual(blank.map(() => expect.stringMatching(MADE_UP)));
  });

  test('names that read alike are numbered', async () => {
    expect(await namesGiven(['Sam', 'S\u200bam', 'sam\u2800', 'Ｓａｍ', 'Sam\u200d'])).toEqual([
      'Sam',
      'Sam 2',
      'sam 3',
      'Ｓａｍ 4',
      'Sam 5',
    ]);
  });

  test('real names keep the joiners that they need', async () => {
    const real = [
      'علی\u200cرضا',
      'ශ්\u200dරී',
      'അര്\u200dജുന്\u200d',
      'கவின்',
      '葛\u{e0100}城',
      '👩🏽\u200d🚀',
      '❤\ufe0f Mei',
      'Zoë',
      'Nguyễn',
    ];
    expect(await namesGiven(real)).toEqual(real);
  });
});

test('the second child at one screen has the same rule', async () => {
  const school = await openSchool();
  const { code } = await school.createRoom({ kind: 'duel', oneScreen: true });
  const { room } = await school.seat(code, { name: 'Aina', partner: { name: 'shit' } });
  expect(room.seats[1].player.name).toMatch(MADE_UP);
});
