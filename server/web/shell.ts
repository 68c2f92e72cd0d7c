import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { PageLanguage } from '../../shared/languages.ts';
import { hasOwnList } from '../games/collections.ts';
import type { Content } from '../games/game.ts';
import { TEXTS } from '../games/texts.ts';
import type { Assets } from './bundle.ts';

/** The one HTML page that every address is answered with. */
export interface Shell {
  page(language: PageLanguage, isHome: boolean): string;
  /** From then on, a page in that language asks for all of its scripts at once. */
  learn(language: PageLanguage, scripts: Assets): void;
  /** Lets the script that is written into it run, and no other such script. */
  scriptHash: string;
}

type Scripts = Partial<Record<PageLanguage, string[]>>;

/** Those that a script loads at once. */
function importsOf(name: string, scripts: Assets): string[] {
  const source = scripts.get(name)?.body.toString() ?? '';
  return [...source.matchAll(/(?:from|import)"\.\/([\w.-]+)"/g)].map(([, file = '']) => file);
}

/** In the page's language, or in all of them for a browser that cannot even run boot.ts. */
function tooOld(): string {
  return Object.entries(TEXTS)
    .map(
      ([language, { oldBrowserText }]) =>
        `<style>[data-browser=old][lang=${language}] .too-old[lang=${language}]{display:block}</style><p class="too-old" lang="${language}">${oldBrowserText.tooOld}</p>`,
    )
    .join('');
}

export function makeShell(assets: Assets, base: string, content: Content): Shell {
  const script = assets.get('boot.js')?.body.toString() ?? '';
  const template = readFileSync(new URL('../../client/index.html', import.meta.url), 'utf8')
    .replace('<base href="/"', () => `<base href="${base}"`)
    .replace('main.css', `main.css?v=${assets.get('styles/main.css')?.version}`)
    .replace('<script>', () => `<script>${script}`)
    .replace('<p class="too-old"></p>', tooOld)
    .replace('<body', hasOwnList(content) ? '<body data-own-list' : '<body');
  const [forHome, forOthers]: [Scripts, Scripts] = [{}, {}];
  function learn(language: PageLanguage, scripts: Assets): void {
    const first = [`main.js?v=${scripts.get('main.js')?.version}`, ...importsOf('main.js', scripts)];
    const home = [...scripts.keys()].filter((name) => /^home-\w+\.js$/.test(name));
    forOthers[language] = first;
    forHome[language] = [
      ...new Set([...first, ...home, ...home.flatMap((name) => importsOf(name, scripts))]),
    ];
  }
  learn('en', assets);

  return {
    page: (language, isHome) =>
      template
        .replace(
          '<html lang="en"',
          `<html lang="${language}" data-scripts='${JSON.stringify(isHome ? forHome : forOthers)}'`,
        )
        .replace('<noscript>', `<noscript>${TEXTS[language].common.needsScript}`),
    learn: (language, scripts) => forOthers[language] ?? learn(language, scripts),
    scriptHash: `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
  };
}
