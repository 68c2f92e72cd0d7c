import { tidyCode } from '../shared/letters.ts';
import { refusals } from '../shared/text/refusals.ts';
import { showEscapeRooms } from './home/escape-rooms.ts';
import { showHome } from './home/home.ts';
import { enterRoom } from './join/enter.ts';
import { showTrouble } from './ui/trouble.ts';

const path = location.pathname.slice(new URL(document.baseURI).pathname.length);
const code = /^r\/([^/]+)\/?$/.exec(path)?.[1];

if (code) void enterRoom(tidyCode(decodeURIComponent(code)));
else if (path === '') showHome();
else if (/^escape\/?$/.test(path)) void showEscapeRooms();
else showTrouble(refusals.noSuchPage.message);
