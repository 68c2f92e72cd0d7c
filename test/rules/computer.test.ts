import { expect, test } from 'vitest';
import { builtInQuotations, loadVocabulary } from '../../server/content/built-in/quotations.ts';
import { quoteGame } from '../../server/games/quote/index.ts';
import { newGame } from '../../server/games/quote/rules.ts';
import { RULES } from '../../shared/games/quote.ts';
import { LEVELS } from '../../shared/table.ts';
import { seeded } from '../support/chance.ts';
import { sweep } from '../support/sweep.ts';

const quotations = builtInQuotations();
const content = { quotations: [], vocabulary: loadVocabulary() };
const UNKNOWN_WORDS = [
  'Sedikit-sedikit, lama-lama jadi bukit.',
  'Aa ee ii oo uu aeiou uoiea',
  'A',
  'Zzz',
  'Été à Noël',
];

/** A seat with no level is a child who only ever passes. */
function playOut(quotation, levels, seed, rules) {
  const world = { content, random: seeded(seed) };
  let game = newGame(quotation, seed % 2, { rules });
  for (let moves = 0; !game.ending && moves < 100; moves++) {
    const level = levels[game.turn];
    game = level
      ? quoteGame.computer.takeTurn(game, game.turn, level, world)
      : quoteGame.play(game, game.turn, { type: 'solve', text: '?' }, world);
  }
  return quoteGame.view(game);
}

test.each(RULES.flatMap((rules) => LEVELS.map((level) => [rules, level])))(
  '%s: the %s computer finishes every game with no help, even in words it does not know',
  (rules, level) => {
    const all = [
      ...quotations.slice(0, sweep(20, quotations.length)),
      ...UNKNOWN_WORDS.map((text) => ({ text })),
    ];
    const unfinished = all.filter(
      (quotation, seed) => !playOut(quotation, [null, level], seed, rules).result,
    );
    expect(unfinished).toEqual([]);
  },
);

test.each([
  ['classic', 'hard', 'medium'],
  ['classic', 'medium', 'easy'],
  ['turns', 'hard', 'medium'],
  ['turns', 'medium', 'easy'],
])('%s: %s beats %s more often than not', (rules, stronger, weaker) => {
  const games = quotations.map((one, at) => playOut(one, [stronger, weaker], at, rules));
  const wins = (seat) => games.filter(({ result }) => result.winner === seat).length;
  expect(wins(0)).toBeGreaterThan(wins(1));
});

test.each(LEVELS)('the %s computer cannot tell apart two quotations that look alike', (level) => {
  for (let seed = 0; seed < 20; seed++) {
    const [one, other] = ['Be kind.', 'Go play.'].map((text) => {
      return quoteGame.computer.takeTurn(newGame({ text }, 0), 0, level, { content, random: seeded(seed) })
        .last;
    });
    expect(one.letter).toBe(other.letter);
    expect(one.letter).toMatch(/^[A-Z]$/);
  }
});

test('it does not solve when doubling would still lose, and does when it would win', () => {
  const nearly = { ...newGame({ text: 'Knowledge is power' }, 0), revealed: [...'NOWLEDGISPR'] };
  const turn = (money) =>
    quoteGame.computer.takeTurn({ ...nearly, money }, nearly.turn, 'hard', { content, random: seeded() })
      .last;
  expect(turn([500, 5000])).toMatchObject({ type: 'rolled', letter: 'K' });
  expect(turn([3000, 5000])).toMatchObject({ type: 'solved' });
});

test('taking turns, it counts the hidden tiles in what solving would win', () => {
  const nearly = {
    ...newGame({ text: 'Knowledge is power' }, 0, { rules: 'turns' }),
    revealed: [...'NOWLEDGISPR'],
  };
  const turn = (money) =>
    quoteGame.computer.takeTurn({ ...nearly, money }, 0, 'hard', { content, random: seeded() }).last;
  expect(turn([2300, 5000])).toMatchObject({ type: 'rolled' });
  expect(turn([2400, 5000])).toMatchObject({ type: 'solved', bonus: 200 });
});
