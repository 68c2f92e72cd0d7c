import { PICTURES } from '../../../shared/games/story.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { refusals } from '../../../shared/refusals.ts';
import { atLine, storyPartText } from '../../../shared/text/en/story-faults.ts';
import { isReserved, phraseOf, spelling } from '../../games/story/parser/phrase.ts';
import {
  type Command,
  PLACEHOLDER,
  type Rule,
  type Scene,
  type Section,
  type Story,
} from '../../games/story/story.ts';
import { FileFault, UserError } from '../../user-error.ts';
import { readTextFile } from '../text-file.ts';
import { placeholdersOf, readCodes } from './codes.ts';
import { StoryError } from './error.ts';
import { fieldsOf, itemName, itemsOf, pickFields, splitWays, textOf } from './fields.ts';
import { type Field, readYaml, type Value } from './yaml.ts';

const SECTIONS = ['commands', 'secrets', 'onward', 'escape'] as const;
const HEADING_KEYS = ['name', 'author', 'description', 'picture'] as const;
const SCENE_KEYS = [...HEADING_KEYS, ...SECTIONS, 'things', 'people', 'sealed', 'codes'] as const;
const RULE_KEYS = ['say', 'needs', 'gives', 'takes', 'else', 'learns', 'again', 'hint', 'back'] as const;

type SceneFields = Partial<Record<(typeof SCENE_KEYS)[number], Value>>;

/** What a room's reader has to know of the rest of the file. */
interface Reading {
  placeholders: ReadonlySet<string>;
  earlierScenes: Scene[];
  nameItem(written: string): string;
}

export function loadStory(path: string): Story {
  const source = readTextFile(path, LIMITS.storyBytes);
  try {
    return readStory(source);
  } catch (error) {
    throw error instanceof StoryError ? new UserError(atLine(error.line, error.fault, path)) : error;
  }
}

/** Throws a `UserError` that gives the line and the mend. A story is fit to play only with the default `nameItem`. */
export function readStory(source: string, nameItem: Reading['nameItem'] = itemName): Story {
  if (Buffer.byteLength(source) > LIMITS.storyBytes) throw new FileFault(refusals.longStory);
  const root = readYaml(source.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' '));
  const fields = fieldsOf(root, storyPartText.story, 'name: The Attic');
  const isDungeon = fields.some(({ key }) => key === 'rooms');
  const keys = [
    ...(isDungeon ? ([...HEADING_KEYS, 'codes'] as const) : SCENE_KEYS),
    'rooms',
    'blurb',
  ] as const;
  const top = pickFields(fields, keys, isDungeon ? storyPartText.dungeon : storyPartText.story);
  if (!top.name) throw new StoryError(root.line, 'storyHasNoName');

  const codes = readCodes(top.codes);
  const reading: Reading = { placeholders: placeholdersOf(codes), earlierScenes: [], nameItem };
  const rooms = itemsOf(top.rooms);
  const tooMany = rooms[LIMITS.storyRooms];
  if (tooMany) throw new StoryError(tooMany.line, 'storyHasManyRooms');
  if (top.rooms && (top.rooms.kind !== 'list' || rooms.length === 0)) {
    throw new StoryError(top.rooms.line, 'roomsAreNoList');
  }

  const author = top.author ? textOf(top.author, '"author"') : '';
  for (const room of isDungeon ? rooms : [root]) {
    const own = isDungeon
      ? pickFields(fieldsOf(room, storyPartText.room, '- name: The Hall'), SCENE_KEYS, storyPartText.room)
      : { ...top, codes: undefined };
    const ownCodes = readCodes(own.codes);
    const placeholders = new Set([...reading.placeholders, ...placeholdersOf(ownCodes)]);
    const scene = readScene(own, room.line, author, { ...reading, placeholders });
    reading.earlierScenes.push(ownCodes.length > 0 ? { ...scene, codes: ownCodes } : scene);
  }
  return {
    name: textOf(top.name, '"name"'),
    author,
    blurb: top.blurb ? textOf(top.blurb, '"blurb"') : '',
    opening: isDungeon && top.description ? prose(top.description, '"description"', reading) : '',
    picture: readPicture(top.picture),
    codes,
    scenes: reading.earlierScenes,
  };
}

function readScene(fields: SceneFields, line: number, author: string, reading: Reading): Scene {
  if (!fields.description) throw new StoryError(line, 'roomHasNoDescription');
  const firstSaidOn = new Map<string, Field>();
  const commands = SECTIONS.flatMap((section) =>
    fieldsOf(fields[section], `"${section}"`, 'ring bell: Ding dong!').map((field) =>
      readCommand(field, section, firstSaidOn, reading),
    ),
  );
  return {
    name: fields.name ? textOf(fields.name, '"name"') : `Room ${reading.earlierScenes.length + 1}`,
    author: fields.author ? textOf(fields.author, '"author"') : author,
    description: prose(fields.description, '"description"', reading),
    picture: readPicture(fields.picture),
    sealed: fields.sealed !== undefined && readYesOrNo(fields.sealed),
    commands,
    things: readNames(fields.things),
    people: readNames(fields.people),
  };
}

function readCommand(
  field: Field,
  section: Section,
  firstSaidOn: Map<string, Field>,
  reading: Reading,
): Command {
  const { key, line, value } = field;
  const [first = '', ...others] = splitWays(
    prose({ kind: 'text', text: key, line }, storyPartText.command, reading),
  );
  if (
    (section === 'commands' || section === 'onward') &&
    reading.placeholders.size > 0 &&
    key.includes('{')
  ) {
    throw new StoryError(line, 'codeIsListed', { section });
  }

  for (const way of [first, ...others]) {
    const phrase = phraseOf(way);
    const { words } = phrase;
    if (words.length === 0) throw new StoryError(line, 'wayIsEmpty');
    if ([...way].length > LIMITS.commandLength) throw new StoryError(line, 'wayIsLong');
    if (isReserved(phrase)) throw new StoryError(line, 'wayIsReserved', { way });
    const earlier = firstSaidOn.get(spelling(words)) ?? field;
    if (earlier !== field) throw new StoryError(line, 'wayIsRepeated', { way, earlier: earlier.line });
    firstSaidOn.set(spelling(words), field);
  }

  // "[Squeak]" is prose that YAML has taken for a list.
  const isProse =
    value.kind === 'list' && value.inBrackets && value.items.every((item) => item.kind !== 'map');
  const rules = (isProse ? [value] : itemsOf(value)).map((item) => readRule(item, reading));
  const blocker = rules.findIndex((rule) => rule.needs.length === 0);
  const unreachable = blocker < 0 ? undefined : itemsOf(value)[blocker + 1];
  if (unreachable) throw new StoryError(unreachable.line, 'ruleIsUnreachable');
  return { section, phrasings: [first, ...others], rules };
}

function readRule(value: Value, reading: Reading): Rule {
  if (value.kind !== 'map')
    return { say: prose(value, storyPartText.reply, reading), needs: [], gives: [], learns: [], takes: [] };
  const fields = pickFields(value.fields, RULE_KEYS, storyPartText.rule);
  if (!fields.say) throw new StoryError(value.line, 'ruleHasNoReply');
  const optional = (key: 'else' | 'again' | 'hint'): string | undefined =>
    fields[key] && prose(fields[key], `"${key}"`, reading);
  const names = (key: 'needs' | 'gives' | 'learns' | 'takes'): string[] => {
    const written = itemsOf(fields[key]).map((item) => prose(item, `"${key}"`, reading));
    // In a list, a comma is part of the name.
    return (fields[key]?.kind === 'list' ? written : written.join().split(','))
      .map((name) => reading.nameItem(name.trim()))
      .filter(Boolean);
  };
  return {
    say: prose(fields.say, '"say"', reading),
    else: optional('else'),
    again: optional('again'),
    hint: optional('hint'),
    needs: names('needs'),
    gives: names('gives'),
    learns: names('learns'),
    takes: names('takes'),
    back: fields.back && readBack(fields.back, reading),
  };
}

/** In a story with no codes, braces are only braces. */
function prose(value: Value, what: string, { placeholders }: Reading): string {
  const text = textOf(value, what);
  const unknown =
    placeholders.size > 0 && [...text.matchAll(PLACEHOLDER)].find(([, name = '']) => !placeholders.has(name));
  if (unknown)
    throw new StoryError(value.line, 'unknownCode', {
      code: unknown[0],
      known: [...placeholders].join(', '),
    });
  return text;
}

function readBack(value: Value, { earlierScenes }: Reading): number {
  const name = textOf(value, '"back"');
  const index = earlierScenes.findLastIndex((scene) => scene.name.toLowerCase() === name.toLowerCase());
  if (index < 0) throw new StoryError(value.line, 'unknownRoom', { name });
  return index;
}

function readNames(value: Value | undefined): string[][] {
  const split = (item: Value): string[] =>
    textOf(item, storyPartText.name)
      .split(/[|,]/)
      .map((name) => name.trim())
      .filter(Boolean);
  if (value?.kind !== 'map')
    return itemsOf(value).flatMap((item) => (item.kind === 'map' ? readNames(item) : [split(item)]));
  return value.fields.map((field) => [field.key, ...itemsOf(field.value).flatMap(split)]);
}

function readPicture(value: Value | undefined): string | null {
  if (!value) return null;
  const name = textOf(value, '"picture"');
  if (PICTURES.some((known) => known === name)) return name;
  throw new StoryError(value.line, 'unknownPicture', { name, known: PICTURES.join(', ') });
}

function readYesOrNo(value: Value): boolean {
  const word = textOf(value, '"sealed"').toLowerCase();
  if (!['yes', 'true', 'no', 'false'].includes(word)) throw new StoryError(value.line, 'notYesOrNo');
  return word === 'yes' || word === 'true';
}
