import { LIMITS } from '../../../shared/limits.ts';
import { nameKey } from '../../../shared/register.ts';
import { distinctName } from '../../games/names.ts';

/** In Malaysian names, what follows one of these is a parent's name. */
const CHILD_OF = /^(bin|binti|bte?|b|ibni|a\/[lpk]|[sd]\/o|anak|ak)\.?$/i;
/** So many names open with one of these that it tells nobody apart. */
const COMMON_OPENING =
  /^(m[ou]hamm?[ae]d|mohd|muhd|md|ahmad|abdul|abd|nur|nurul|noor|nor|siti|wan|nik|tengku|syed|sharifah|puteri|awang|dayang)\.?$/i;
/** What fits on a name tile. */
const COMFORTABLE = 16;

/** What children will see for each of these full names, with none the same as another or as one that is taken. */
export function shortNames(fullNames: readonly string[], taken: readonly string[]): string[] {
  const parts = fullNames.map(partsOf);
  const used = [...taken];
  const everyone = [...taken, ...parts.map(({ own }) => own)].map(nameKey);
  return parts.map(({ own, initial }) => {
    const isShared = everyone.filter((other) => other === nameKey(own)).length > 1;
    const name = distinctName(
      isShared && initial ? `${cut(own, LIMITS.nameLength - 2)} ${initial}` : own,
      used,
    );
    used.push(name);
    return name;
  });
}

/** The child's own name, and the first letter of whatever was left off its end. */
function partsOf(fullName: string): { own: string; initial?: string } {
  const words = inOrdinaryCase(fullName).split(' ');
  const parent = words.findIndex(
    (word, at) =>
      at > 0 && at < words.length - 1 && (CHILD_OF.test(word) || word === '@') && !isChinese(words),
  );
  let own = parent < 0 ? words : words.slice(0, parent);
  let rest = parent < 0 ? [] : words.slice(parent + 1);
  const isLong = (): boolean => own.length > 1 && [...own.join(' ')].length > COMFORTABLE;
  while (isLong() && COMMON_OPENING.test(own[0] ?? '')) own = own.slice(1);
  while (isLong()) [own, rest] = [own.slice(0, -1), [...own.slice(-1), ...rest]];
  return {
    own: cut(own.join(' ').replace(/(?<=.),$/, ''), LIMITS.nameLength),
    initial: [...(rest[0] ?? '')][0],
  };
}

/** In "Tan Bin Hao", Bin is the child's own name. */
function isChinese(words: string[]): boolean {
  return (
    words.length === 3 &&
    words[1] === 'Bin' &&
    words.every((word) => /^[^aeiou]{1,2}[aeiou]{1,3}(n|ng|h|k|w|m|p)?$/i.test(word))
  );
}

/** Official lists are in capitals, which are harder for a young child to read. */
function inOrdinaryCase(name: string): string {
  return /\p{Ll}/u.test(name)
    ? name
    : name.replace(/(?<=\p{L}['’]?)\p{Lu}/gu, (letter) => letter.toLowerCase());
}

/** Never between a letter and its marks. */
function cut(name: string, most: number): string {
  const characters = [...name];
  const end = characters.findLastIndex((one, at) => at <= most && !/\p{M}/u.test(one));
  return characters.length <= most
    ? name
    : characters
        .slice(0, end || most)
        .join('')
        .trim();
}
