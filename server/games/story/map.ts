import { mapPlace, type Passage } from '../../../shared/games/story.ts';
import { placeText } from '../../../shared/text/en/story.ts';
import { type Story, sceneAt } from './story.ts';

const CELL = 5;

export function mapOf(story: Story, at: number): Passage {
  const lines: string[][] = [];
  const write = (line: number, from: number, text: string): void => {
    lines[line] ??= [];
    for (const [offset, character] of [...text].entries())
      (lines[line] as string[])[from + offset] = character;
  };

  for (const room of story.scenes.keys()) {
    const { row, column } = mapPlace(room, story.scenes.length);
    write(row * 2, column * CELL, room === at ? '[x]' : '[ ]');
    if (room === 0) continue;
    const before = mapPlace(room - 1, story.scenes.length);
    if (before.row === row) write(row * 2, Math.min(column, before.column) * CELL + 3, '--');
    else write(row * 2 - 1, column * CELL + 1, '|');
  }
  const drawing = lines.map((line) => Array.from(line, (character) => character ?? ' ').join(''));
  const legend = placeText.youAreIn(at + 1, story.scenes.length, sceneAt(story, at).name);
  return { kind: 'map', at, text: [...drawing, legend].join('\n') };
}

/** A line for each room, unless the whole story has one author. */
export function creditsOf({ author, scenes }: Story): string[] {
  if (scenes.every((scene) => scene.author === author)) return [];
  return scenes.map((scene, at) => `${at + 1}. ${placeText.title(scene.name, scene.author)}`);
}
