import { expect, onTestFinished, test, vi } from 'vitest';
import { allBuiltInQuotations, builtInTalks } from '../../server/content/built-in/quotations.ts';
import { GAMES } from '../../server/games/catalogue.ts';
import { fingerprint } from '../../server/games/quote/draw.ts';
import { TEXTS } from '../../server/games/texts.ts';
import { bundleTranslation } from '../../server/web/bundle.ts';
import { PAGE_LANGUAGES } from '../../shared/languages.ts';
import { assetTexts, leaked } from '../support/leaks.ts';
import { openSchool } from '../support/school.ts';

const QUOTE = {
  text: 'Zebras juggle quinces.',
  author: 'Quentin Vole',
  meaning: 'Stripes are handy',
  source: 'The Vole Papers',
};
const ID = fingerprint(QUOTE);
const SECRETS = ['zebras', 'juggle', 'quinces', QUOTE.author, QUOTE.meaning, QUOTE.source, ID];

/** Everything that two players, a watcher and the host are sent in an unfinished game. */
async function overhear() {
  const school = await openSchool({ quotes: [QUOTE] });
  const [aina, ben, room] = await school.seatPair();
  const others = [ben, await school.seat(room.code), await school.connect(room.code, room.hostToken)];
  for (const letter of 'ezz7') await aina.guess(letter);
  await aina.solve('Walruses hum');
  await aina.guess('j');
  await Promise.all(others.map((one) => one.sync()));
  await school.restart();
  const everyone = [aina, ...others];
  const reloaded = await Promise.all(everyone.map(school.reload));
  const pages = [`/r/${room.code}`, `/api/rooms/${room.code}`].map(async (path) =>
    (await fetch(school.url + path)).text(),
  );
  return {
    heard: [room, ...(await Promise.all(pages)), ...[...everyone, ...reloaded].map(({ frames }) => frames)],
    tokens: everyone.map(({ token }) => token),
  };
}

test("nobody is sent the quotation, its author, its id, a wrong solution or anyone's token", async () => {
  const { heard, tokens } = await overhear();
  expect(leaked([...SECRETS, 'Walruses'], heard)).toEqual([]);
  expect(leaked(tokens, heard.slice(1))).toEqual([]);
});

test('that scan catches a leak planted in the view', async () => {
  const { view } = GAMES.quote;
  const spy = vi
    .spyOn(GAMES.quote, 'view')
    .mockImplementation((game) => ({ ...view(game), debug: [...game.quotation.text] }));
  onTestFinished(() => spy.mockRestore());
  expect(leaked(SECRETS, (await overhear()).heard)).toEqual(['zebras', 'juggle', 'quinces']);
});

test('no page or asset holds a built-in quotation or what is taught with it, and neither sources nor source maps are served', async () => {
  const school = await openSchool();
  const secrets = [
    ...allBuiltInQuotations().flatMap(({ text, meaning, situation, pinyin }) => [
      text,
      meaning,
      situation,
      pinyin,
    ]),
    ...builtInTalks().people.values(),
  ].filter(Boolean);
  const translations = await Promise.all(Object.keys(PAGE_LANGUAGES).map(bundleTranslation));
  const pages = Object.keys(PAGE_LANGUAGES).flatMap((language) =>
    ['', 'r/BCDFGH'].map(async (path) => (await fetch(`${school.url}/${path}?lang=${language}`)).text()),
  );
  const texts = [...[school.assets, ...translations].flatMap(assetTexts), ...(await Promise.all(pages))];
  // The scan does find what the pages say, in each script.
  const known = ['Buy a vowel', TEXTS.zh.common.connecting, TEXTS.ta.common.connecting];
  expect(leaked([...secrets, ...known], texts)).toEqual(known);
  for (const path of [
    'assets/main.js.map',
    'server/content/built-in/sayings/en/quotations.json',
    'assets/..%2Fserver/content/built-in/sayings/en/quotations.json',
  ]) {
    expect((await fetch(`${school.url}/${path}`)).status).toBe(404);
  }
});
