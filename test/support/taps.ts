import { storyView } from '../../server/games/story/index.ts';
import { begin, playCommand } from '../../server/games/story/play.ts';
import { prove } from '../../server/games/story/proof.ts';

const stateOf = ({ progress }) =>
  JSON.stringify([progress.scene, progress.held.toSorted(), progress.spent.toSorted()]);

/** Every command that the page can send with no typing. */
function tapsOn({ touch, inventory }) {
  const targets = [...touch.spots.map(({ name }) => name), ...inventory];
  return [
    ...[...touch.spots, ...touch.buttons].map(({ command }) => command),
    ...touch.ways,
    ...touch.examinable.map((thing) => `examine ${thing}`),
    ...inventory.flatMap((tool) =>
      targets.filter((one) => one !== tool).map((one) => `use ${tool} on ${one}`),
    ),
  ];
}

/**
 * The taps that win a dealt story, along its shortest solution. Only a spoken password is typed, and a code goes
 * into a keypad that is open. Taps that change nothing may come before a step, to bring its thing into sight.
 */
export function tapsThrough(story) {
  let game = begin(story);
  const sent = [];
  for (const step of prove(story, () => false).solution) {
    const wanted = stateOf(playCommand(game, step));
    const digits = /^enter (\d+) /.exec(step)?.[1];
    const finish = (one) => {
      const view = storyView(one);
      const typed = step.startsWith('say ') ? [step] : [];
      const keyed = digits && view.touch.keypad ? [`enter ${digits} in ${view.touch.keypad}`] : [];
      const offered = [...typed, ...keyed, ...tapsOn(view)];
      return [...offered.filter((tap) => tap === step), ...offered].find(
        (tap) => stateOf(playCommand(one, tap)) === wanted,
      );
    };
    const looked = new Set();
    let last = finish(game);
    while (!last) {
      const { spots, buttons } = storyView(game).touch;
      const isLook = (tap) => !looked.has(tap) && stateOf(playCommand(game, tap)) === stateOf(game);
      const known = game.seen.length;
      const look = [...buttons, ...spots].map(({ command }) => command).find(isLook);
      if (!look) throw new Error(`No tap does "${step}" in ${story.scenes[game.progress.scene].name}`);
      sent.push(look);
      game = playCommand(game, look);
      // Something new in sight may have put a new button on a thing that has been looked at.
      if (game.seen.length > known) looked.clear();
      looked.add(look);
      last = finish(game);
    }
    sent.push(last);
    game = playCommand(game, last);
  }
  return sent;
}
