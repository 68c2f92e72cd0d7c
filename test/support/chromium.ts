import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const NO_BROWSER = 'No Chromium or Chrome was found. Install one, or set CHROMIUM to its path.';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

export function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = folders.flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return (process.env.CHROMIUM ? [process.env.CHROMIUM] : [...onPath, ...USUAL_PLACES]).find(existsSync);
}

// Browsers trust localhost. Under another name, plain http is as limited as it is on a school's network.
export const CLASSROOM = 'classroom.test';
/** The same laptop, in another week. */
export const ELSEWHERE = 'elsewhere.test';

export const LAUNCH_OPTIONS = {
  executablePath: findChromium(),
  args: [
    `--host-resolver-rules=MAP ${CLASSROOM} 127.0.0.1, MAP ${ELSEWHERE} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1`,
    '--no-proxy-server',
    '--disable-quic',
    '--disable-gpu',
  ],
};
