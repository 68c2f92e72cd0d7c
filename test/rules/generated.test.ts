import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { expect, test } from 'vitest';
import { builtInQuotations } from '../../server/content/built-in/quotations.ts';
import { newCode } from '../../server/rooms/codes.ts';
import { ANIMALS, generateName } from '../../shared/names.ts';
import { NAME_ADJECTIVES } from '../../shared/text/en/names.ts';
import { seeded } from '../support/chance.ts';

const rude = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

test('codes have no vowels, no look-alike characters and no rude words', () => {
  const random = seeded();
  const codes = Array.from({ length: 20_000 }, () => newCode(random));
  expect(
    codes.filter((code) => !/^[A-Z]{6}$/.test(code) || /[AEIOUYLQV]|FCK|SHT|KKK|WTF/.test(code)),
  ).toEqual([]);
  expect(rude.hasMatch('BFCKDG')).toBe(true);
  expect(codes.filter((code) => rude.hasMatch(code))).toEqual([]);
  expect(new Set(codes).size).toBeGreaterThan(19_900);
});

test('every generated name is harmless, and short enough', () => {
  const names = ANIMALS.flatMap((animal) =>
    NAME_ADJECTIVES.map((adjective) => generateName(animal, () => adjective)),
  );
  expect(new Set(names).size).toBe(192);
  expect(
    names.filter((name) => name.length > 24 || rude.hasMatch(name) || rude.hasMatch(name.replace(' ', ''))),
  ).toEqual([]);
});

test('the built-in quotations are distinct, short and cover every theme', () => {
  const quotations = builtInQuotations();
  expect(new Set(quotations.map(({ text }) => text)).size).toBe(100);
  expect(quotations.filter(({ text }) => text.length > 100)).toEqual([]);
  expect(new Set(quotations.map(({ theme }) => theme)).size).toBe(6);
  expect(quotations.filter(({ text }) => text.length < 80).length).toBeGreaterThan(90);
  expect(quotations.filter(({ source }) => source !== 'Traditional').length).toBeGreaterThanOrEqual(60);
  expect(new Set(quotations.map(({ situation }) => situation)).size).toBe(100);
});
