import {
  HIDDEN,
  type QuoteMove,
  type QuoteView,
  solvePrize,
  VOWEL_PRICE,
  VOWELS,
} from '../../../shared/games/quote.ts';
import { baseLetter, tilesOf } from '../../../shared/letters.ts';
import type { Level } from '../../../shared/table.ts';
import type { Random, World } from '../game.ts';
import { moveByShape } from './by-shape.ts';
import { fillBoard, findGaps, type Gap, letterScores, type Memory, unplayed } from './guesses.ts';
import { shapeOf } from './shapes.ts';

interface Skill {
  /** How many of the commonest words it knows. */
  words: number;
  /** It picks at random among this many of the best consonants. */
  choices: number;
  /** The share of the board that must show before it solves by choice. */
  solvesAt: number;
}

const SKILLS: Record<Level, Skill> = {
  easy: { words: 4_000, choices: 14, solvesAt: 1 },
  medium: { words: 10_000, choices: 8, solvesAt: 0.8 },
  hard: { words: Number.POSITIVE_INFINITY, choices: 1, solvesAt: 0.6 },
};

const COMMONEST_FIRST = 'ETAOINSHRDLCUMWFGYPBVKJXQZ';

/** With nothing left that it can play, it calls the game after this many wrong solutions. With no words to try, it has fewer ideas. */
export function stumpedAfter(view: QuoteView): number {
  return shapeOf(view) ? 3 : 6;
}

/** It is handed the view and never the game, so it cannot cheat. */
export function chooseMove(view: QuoteView, memory: Memory, level: Level, world: World): QuoteMove {
  const shape = shapeOf(view);
  if (shape) return moveByShape(view, memory, level, shape, world.random);

  const skill = SKILLS[level];
  const gaps = findGaps(view, world.content.vocabulary, skill.words);
  const solution: QuoteMove = { type: 'solve', text: fillBoard(view, gaps, memory.wrongSolutions) };
  if (memory.wrongSolutions === 0 && worthSolving(view, gaps, skill)) return solution;

  const letter = chooseLetter(view, memory, letterScores(gaps), skill, world.random);
  return letter ? { type: 'letter', letter } : solution;
}

function worthSolving(view: QuoteView, gaps: readonly Gap[], skill: Skill): boolean {
  const tiles = tilesOf(view.board);
  const showing = tiles.filter(baseLetter).length;
  const hidden = tiles.filter((tile) => tile === HIDDEN).length;
  const { doubled, rival } = solvePrize(view);
  const sure =
    gaps.every((gap) => gap.fits.length > 0) && gaps.filter((gap) => gap.fits.length > 1).length <= 2;
  return doubled > rival && sure && showing / (showing + hidden) >= skill.solvesAt;
}

function chooseLetter(
  view: QuoteView,
  memory: Memory,
  scores: Map<string, number>,
  skill: Skill,
  random: Random,
): string | undefined {
  const score = (letter: string): number => scores.get(letter) ?? 0;
  const ranked = unplayed(view).sort(
    (a, b) => score(b) - score(a) || COMMONEST_FIRST.indexOf(a) - COMMONEST_FIRST.indexOf(b),
  );
  const money = view.money[view.turn] ?? 0;
  const consonants = ranked.filter((letter) => !VOWELS.includes(letter));
  const vowel = ranked.find((letter) => VOWELS.includes(letter) && !memory.tooDear.includes(letter));

  const promising = consonants.some((letter) => score(letter) >= 0.5);
  const rich = money >= 10 * VOWEL_PRICE && vowel === ranked[0];
  if (vowel && money >= VOWEL_PRICE && (rich || !promising)) return vowel;
  return consonants.length > 0 ? random.pick(consonants.slice(0, skill.choices)) : vowel;
}
