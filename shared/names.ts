import { ANIMAL_NAMES, NAME_ADJECTIVES } from './text/en/names.ts';

export const ANIMALS = ['fox', 'owl', 'panda', 'frog', 'tiger', 'rabbit', 'koala', 'penguin'] as const;
export type Animal = (typeof ANIMALS)[number];
export type Avatar = Animal | 'robot';

export type Chooser = <T>(items: readonly T[]) => T;

export function generateName(animal: Animal, pick: Chooser): string {
  return `${pick(NAME_ADJECTIVES)} ${ANIMAL_NAMES[animal]}`;
}

export function isGeneratedName(name: string): boolean {
  return ANIMALS.some((animal) =>
    NAME_ADJECTIVES.some((adjective) => generateName(animal, () => adjective as never) === name),
  );
}

/** Prefers an animal that nobody has, so that two players never look alike. */
export function spareAnimal(taken: readonly Avatar[], pick: Chooser): Animal {
  const spare = ANIMALS.filter((animal) => !taken.includes(animal));
  return pick(spare.length > 0 ? spare : ANIMALS);
}
