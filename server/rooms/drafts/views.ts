import type { DraftRow, DraftView, Making, Script } from '../../../shared/maker.ts';
import { makerText } from '../../../shared/text/en/maker.ts';
import { canStitch } from '../../games/story/stitch.ts';
import { type Fallback, isWayOut, repliesOf, type Scene, type Story } from '../../games/story/story.ts';
import type { RoomState } from '../model.ts';
import { enrolled } from '../state.ts';
import type { Draft } from './model.ts';

/** It holds the solution, so ask `draftFor` first. */
export function draftView({ id, revision, blueprint, review, story, erased }: Draft): DraftView {
  const script = story ? [...frontPage(story), ...story.scenes.map(scriptOf)] : [];
  const last = script.at(-1);
  if (last && story?.saying) last.lines.push(labelled('saying', Object.values(story.saying)));
  return { id, revision, blueprint, review, script, erased };
}

/** Whatever a player may be shown that is in none of the rooms. */
function frontPage({ name, author, opening, picture, codes, scenes, otherwise }: Story): Script[] {
  const choices = [...codes, ...scenes.flatMap((scene) => scene.codes ?? [])].flatMap((code) =>
    'choices' in code
      ? {
          ways: [`{${code.name}}`],
          isWayOut: false,
          replies: code.choices.map((choice) => Object.values(choice).join(', ')),
          needs: [],
          gives: [],
        }
      : [],
  );
  const lines = [...choices, ...fallbackLines(otherwise)];
  const hasMore = lines.length > 0 || opening || name !== scenes[0]?.name || author !== scenes[0].author;
  return hasMore ? [{ name, author, description: opening, picture, lines }] : [];
}

function plainLine(ways: string[], replies: string[]): Script['lines'][number] {
  return { ways, isWayOut: false, replies, needs: [], gives: [] };
}

function labelled(label: 'saying' | 'wrong', replies: string[]): Script['lines'][number] {
  return { label, ...plainLine([makerText.script[label]], replies) };
}

function fallbackLines(fallbacks: Fallback[] = []): Script['lines'] {
  return fallbacks.map((one) => plainLine(one.names, repliesOf(one)));
}

function scriptOf({
  name,
  author,
  description,
  picture,
  commands,
  otherwise,
  wrong,
  things,
  people,
  saying,
}: Scene): Script {
  const lines = commands.map((command) => ({
    ways: command.phrasings,
    isWayOut: isWayOut(command),
    replies: [...repliesOf(command), ...command.rules.flatMap(({ hint }) => hint ?? [])],
    needs: command.rules.flatMap(({ needs }) => needs),
    gives: command.rules.flatMap(({ gives }) => gives),
  }));
  const others = [...fallbackLines(otherwise), ...(wrong ? [labelled('wrong', [wrong])] : [])];
  // A thing's first name is the one on its button, whatever its commands call it.
  const names = [...things, ...people].map((all) => plainLine(all, []));
  const taught = saying ? [labelled('saying', Object.values(saying))] : [];
  return { name, author, description, picture, lines: [...lines, ...others, ...names, ...taught] };
}

export function making({ drafts }: RoomState, authorId: string): Making {
  const { revision = 0, status = 'writing', teachersNote = '', erased } = drafts.get(authorId) ?? {};
  return { revision, status, teachersNote, erased };
}

/** Children's rooms in the order that the children joined, and then uploads. */
export function draftRows({ room, drafts }: RoomState): DraftRow[] {
  if (drafts.size === 0) return [];
  const listed = [
    ...enrolled(room).flatMap(({ id, name, avatar }) => {
      const draft = drafts.get(id);
      return draft && !draft.erased ? [{ draft, child: { name, avatar } }] : [];
    }),
    ...[...drafts.values()].flatMap((draft) => (draft.uploaded ? [{ draft, child: null }] : [])),
  ];
  const nameOf = ({ story, blueprint }: Draft): string => story?.name ?? blueprint?.name ?? '';

  // Rooms still being written are left out, or the example that they all start from would clash with itself.
  const users = new Map<string, Draft[]>();
  for (const { draft } of listed.filter(({ draft }) => draft.status !== 'writing')) {
    for (const { meaning } of draft.waysOut) users.set(meaning, [...(users.get(meaning) ?? []), draft]);
  }
  const clash = (draft: Draft): DraftRow['sharesWayOut'] => {
    for (const { meaning, text } of draft.status === 'writing' ? [] : draft.waysOut) {
      const other = users.get(meaning)?.find((user) => user !== draft);
      if (other) return { words: text, room: nameOf(other) };
    }
    return null;
  };

  return listed.map(({ draft, child }) => ({
    id: draft.id,
    revision: draft.revision,
    status: draft.status,
    name: nameOf(draft),
    author: draft.story?.author ?? '',
    picture: draft.story?.picture ?? draft.story?.scenes[0]?.picture ?? null,
    child,
    finished: draft.review.finished,
    stitchable: draft.story !== undefined && canStitch(draft.story),
    doubtful: draft.doubtful,
    sharesWayOut: clash(draft),
  }));
}
