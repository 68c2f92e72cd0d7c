import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { PROJECT } from '../support/process.ts';

const FILES = readdirSync(`${PROJECT}docs`).map((name) => `docs/${name}`);
const PAGES = ['README.md', ...FILES.filter((file) => file.endsWith('.md'))];

function proseOf(page) {
  return readFileSync(PROJECT + page, 'utf8')
    .replaceAll('\r\n', '\n')
    .replace(/^ *```.*?^ *```/gms, '');
}

/** The relative links and pictures of a page, with their paths from the project's root. */
function linksOf(page) {
  const prose = proseOf(page).replace(/`[^`\n]*`/g, '');
  return [...prose.matchAll(/\]\(([^)\s]+)|\b(?:src|href)="([^"]+)"/g)]
    .map(([, markdown, html]) => markdown ?? html)
    .filter((target) => !/^[a-z]+:/.test(target))
    .map((target) => {
      const [path, anchor] = target.split('#');
      return { page, target, anchor, file: path ? posix.join(posix.dirname(page), path) : page };
    });
}

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(page) {
  return [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{M}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function tableLinesOf(page) {
  return (proseOf(page).match(/(?<=^ *)\|.*/gm) ?? []).map((line) => ({ page, line }));
}

test('every link, picture and anchor leads somewhere', () => {
  const broken = PAGES.flatMap(linksOf).filter(
    ({ file, anchor }) => !existsSync(PROJECT + file) || (anchor && !anchorsOf(file).includes(anchor)),
  );
  expect(broken.map(({ page, target }) => `${page}: ${target}`)).toEqual([]);
});

test('every page can be reached from the README', () => {
  const reached = new Set(['README.md']);
  for (const page of reached) {
    for (const { file } of linksOf(page)) if (PAGES.includes(file)) reached.add(file);
  }
  expect(PAGES.filter((page) => !reached.has(page))).toEqual([]);
});

// Biome's Markdown formatter pads tables and has no option not to, so biome.json turns it off.
test('no table is padded', () => {
  expect(PAGES.flatMap(tableLinesOf).filter(({ line }) => / {2}\||\| {2}|-{4}/.test(line))).toEqual([]);
});
