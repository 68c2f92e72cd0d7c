import {
  CST,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type ParsedNode,
  parseDocument,
  type YAMLError,
} from 'yaml';
import type { Quotable } from '../../../shared/text/en/story-faults.ts';
import { StoryError } from './error.ts';

/** A piece of a story file. It remembers its line, for messages. */
export type Value = { line: number } & (
  | { kind: 'text'; text: string }
  | { kind: 'list'; items: Value[]; inBrackets: boolean; source: string }
  | { kind: 'map'; fields: Field[]; source: string }
);

export interface Field {
  key: string;
  line: number;
  value: Value;
}

const DEEPEST = 12;
// After these, a "#" cannot be part of a sentence, so it is safe to take as a comment.
const NAME_KEYS = ['needs', 'gives', 'takes', 'learns', 'sealed', 'picture'];

/** Reads YAML as plain text, lists and maps. Whatever YAML would cut or read as something clever is refused. */
export function readYaml(source: string): Value {
  const lines = source.split('\n');
  refuseDeepNesting(source);

  const lineCounter = new LineCounter();
  // Repeated keys are found below: the library's own check takes quadratic time.
  const document = parseDocument(source, {
    schema: 'failsafe',
    lineCounter,
    uniqueKeys: false,
    prettyErrors: false,
  });
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  const misread = (
    line: number,
    reason: 'yamlAnchor' | 'yamlBrackets' | 'yamlCutsText' | 'yamlCutsLine',
  ): StoryError => new StoryError(line, reason, quotable(lines[line - 1] ?? ''));

  const [error] = document.errors;
  if (error) throw syntaxError(error, source, lines, lineAt(error.pos[0]));
  if (!document.contents) throw new StoryError(1, 'storyIsEmpty');

  function convert(node: ParsedNode | null, key: string, keyLine: number, depth: number): Value {
    if (!node) return { kind: 'text', text: '', line: keyLine };
    const line = lineAt(node.range[0]);
    if (depth > DEEPEST) throw new StoryError(line, 'deepIndent');
    if (isAlias(node) || node.anchor || node.tag) {
      const marked = isAlias(node) || /[&!]/.test(lines[line - 1] ?? '') ? line : keyLine;
      throw misread(marked, 'yamlAnchor');
    }
    if (isScalar(node)) {
      const text = String(node.value ?? '');
      if (node.type === 'PLAIN' && !NAME_KEYS.includes(key))
        refuseCutText(node.range[1], text === '' ? keyLine : line, keyLine);
      return { kind: 'text', text: text.trim(), line: text === '' ? keyLine : line };
    }
    if (isSeq(node)) {
      return {
        kind: 'list',
        line,
        source: lines[line - 1] ?? '',
        inBrackets: node.flow === true,
        items: node.items.map((item) => convert(item, key, line, depth + 1)),
      };
    }
    const firstSeenOn = new Map<string, number>();
    const fields = (isMap(node) ? node.items : []).map((pair): Field => {
      const name = convert(pair.key, '', line, depth + 1);
      if (name.kind !== 'text') throw misread(name.line, 'yamlBrackets');
      const earlier = firstSeenOn.get(name.text.toLowerCase());
      if (earlier) throw new StoryError(name.line, 'repeatedKey', { key: name.text, earlier });
      firstSeenOn.set(name.text.toLowerCase(), name.line);
      return { key: name.text, line: name.line, value: convert(pair.value, name.text, name.line, depth + 1) };
    });
    return { kind: 'map', line, fields, source: lines[line - 1] ?? '' };
  }

  /**
   * YAML drops everything from " #" on, and a further line of a long text that starts with "#".
   * Two spaces before a "# " mark it as a comment that was meant.
   */
  function refuseCutText(end: number, line: number, keyLine: number): void {
    const [, sameLine, nextIndent] =
      /^(?![ \t]{2,}# )(?:([ \t]*#)|[ \t]*\n( +)#\S)/.exec(source.slice(end, end + 400)) ?? [];
    const keyIndent = lines[keyLine - 1]?.search(/[^ -]/) ?? 0;
    if (sameLine !== undefined) throw misread(Math.max(line, lineAt(end)), 'yamlCutsText');
    if (nextIndent && nextIndent.length > keyIndent) throw misread(lineAt(end) + 1, 'yamlCutsLine');
  }

  return convert(document.contents, '', 1, 0);
}

/** The parser calls itself for each level, so this comes first. Brackets and dashes inside text do not count. */
function refuseDeepNesting(source: string): void {
  let [line, brackets, dashes, isText] = [1, 0, 0, false];
  for (const token of new Lexer().lex(source)) {
    const type: string | null = isText ? null : CST.tokenType(token);
    isText = type === 'scalar';
    if (type === 'flow-seq-start' || type === 'flow-map-start') brackets += 1;
    else if (type === 'flow-seq-end' || type === 'flow-map-end') brackets = Math.max(0, brackets - 1);
    else if (type === 'seq-item-ind' || type === 'explicit-key-ind') dashes += 1;
    else if (type === 'newline') dashes = 0;
    if (brackets + dashes > DEEPEST) throw new StoryError(line, 'deepBrackets');
    line += token.split('\n').length - 1;
  }
}

export function quotable(line: string): Quotable {
  const [, key = '', text = ''] = /^[\s-]*([^:#]{1,80}):\s+(\S.{0,200}?)\s*$/.exec(line) ?? [];
  return { key, text };
}

function syntaxError(
  { code, pos, message }: YAMLError,
  source: string,
  lines: string[],
  reported: number,
): StoryError {
  // An unclosed quotation mark is noticed far from where it was opened.
  const unclosed = /Missing closing (["'])/.exec(message)?.[1];
  const opened = unclosed
    ? lines.findLastIndex((text, at) => at < reported && new RegExp(`: +${unclosed}`).test(text)) + 1
    : 0;
  const line = opened || reported;
  const text = lines[line - 1] ?? '';
  if (code === 'TAB_AS_INDENT' || /^ *\t/.test(text)) return new StoryError(line, 'yamlTab');
  if (code === 'MULTIPLE_DOCS') return new StoryError(line, 'yamlDocuments');

  const spilled =
    code === 'BLOCK_AS_IMPLICIT_KEY' && !/: .*:( |$)/.test(text) && source.slice(pos[0], pos[1]) !== '';
  const awkward = unclosed || /:\s+(["'[{*&!%@`|>?-]|.*:( |$))/.test(text);
  if (awkward && !(spilled && /:\s+\w/.test(text)))
    return new StoryError(line, 'yamlPunctuation', quotable(text));
  return new StoryError(line, 'yamlLayout');
}
