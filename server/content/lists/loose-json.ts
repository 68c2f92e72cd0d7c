import { listRefusals } from '../../../shared/refusals.ts';
import { FileFault } from '../../user-error.ts';
import { refuseIfMore } from './entry.ts';
import type { Value } from './records.ts';

export type Tree = Value | Tree[] | Map<string, Tree>;

const DEEPEST = 30;
// Closing marks are optional, so that an unclosed string is scanned once and not again from each mark in it.
const STRING = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|'[^'\\\n]*(?:\\.[^'\\\n]*)*'?|`[^`]*`?/;
const TOKEN = new RegExp(`${STRING.source}|//.*|/\\*[^]*?(?:\\*/|$)|[\\w$.+-]+|\\n|[^\\s,;]`, 'g');
const ESCAPES: Record<string, string> = { n: ' ', r: ' ', t: ' ', b: '', f: '' };

/**
 * Parses every value in the text. Unlike JSON.parse it keeps line numbers and repeated keys, and takes
 * what people leave in edited files: comments, single quotation marks, bare keys, and stray or missing commas.
 */
export function parseLooseJson(text: string): Tree[] {
  const tokens = text.matchAll(TOKEN);
  let line = 1;

  const fail = (): never => {
    throw new FileFault(listRefusals.listJsonIsBroken({ line }));
  };
  const next = (): string | undefined => {
    for (let step = tokens.next(); !step.done; step = tokens.next()) {
      const [token] = step.value;
      if (token === '\n') line++;
      else if (/^(\/\*|`)/.test(token)) line += token.split('\n').length - 1;
      if (!/^(\n|\/[/*])/.test(token)) return token;
    }
    return undefined;
  };
  const unquoted = (token: string): string => {
    if (!/^["'`]/.test(token)) return /^[\w$.+-]/.test(token) ? token : fail();
    if (token.length < 2 || token.at(-1) !== token[0]) fail();
    return token
      .slice(1, -1)
      .replace(/\\(?:u([\da-f]{4})|(.))/gi, (_, code: string | undefined, mark: string) =>
        code ? String.fromCharCode(Number.parseInt(code, 16)) : (ESCAPES[mark] ?? mark),
      );
  };
  const parse = (token: string | undefined, depth: number): Tree => {
    if (token === undefined || depth > DEEPEST) return fail();
    if (token === '[') {
      const items: Tree[] = [];
      for (let item = next(); item !== ']'; item = next())
        refuseIfMore(items.push(parse(item, depth + 1)), 'rows');
      return items;
    }
    if (token === '{') {
      const members = new Map<string, Tree>();
      for (let key = next(); key !== '}'; key = next()) {
        const name = key !== undefined && next() === ':' ? unquoted(key) : fail();
        const value = parse(next(), depth + 1);
        const earlier = members.get(name);
        if (Array.isArray(earlier)) earlier.push(value);
        else members.set(name, earlier ? [earlier, value] : value);
      }
      return members;
    }
    if (/^(null|None|undefined|NaN)$/.test(token)) return { text: '', line };
    // Any other bare word is the sign of a quotation mark that ended its string too soon.
    return /^(["'`\d.+-]|true$|false$)/i.test(token) ? { text: unquoted(token), line } : fail();
  };

  const trees: Tree[] = [];
  for (let token = next(); token !== undefined; token = next()) {
    if (/^(export|module\.exports)$/.test(token)) break;
    trees.push(parse(token, 0));
  }
  return trees;
}
