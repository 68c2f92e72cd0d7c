import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import chardet from 'chardet';
import { UserError } from '../user-error.ts';

const READ_FAULTS: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EACCES: 'you do not have permission to read it',
};

export function readTextFile(path: string, maxBytes: number): string {
  const text = decodeText(readBytes(path, maxBytes));
  if (text !== undefined) return text;
  throw new UserError(`Cannot read ${path}: it is not plain text, so save it as a .txt file in UTF-8.`);
}

export function readBytes(path: string, maxBytes: number): Buffer {
  const fail = (reason: string): never => {
    throw new UserError(`Cannot read ${path}: ${reason}.`);
  };
  const attempt = <Value>(read: () => Value): Value => {
    try {
      return read();
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      return fail(READ_FAULTS[code ?? ''] ?? message);
    }
  };

  const stats = attempt(() => statSync(path));
  if (stats.isDirectory() || stats.isCharacterDevice()) fail('it is not a file');
  const bytes = stats.size > maxBytes ? undefined : attempt(() => readFileSync(path));
  if (!bytes || bytes.length > maxBytes) return fail(`it is larger than the limit of ${sizeName(maxBytes)}`);
  return bytes;
}

/** Text as editors and shells save it, with any line ends. Undefined if it is not text. */
export function decodeText(bytes: Buffer): string | undefined {
  try {
    // chardet takes English in UTF-8 for Windows-1252 if it has under four accents or curly marks.
    const decoder = new TextDecoder(isUtf8(bytes) ? 'utf-8' : String(chardet.detect(bytes)), { fatal: true });
    // Without `stream`, Node 20 reads Windows-1252 as Latin-1 and loses the curly marks.
    const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
    return /\0|^(%PDF-|\{\\rtf)/.test(text) ? undefined : text.replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n');
  } catch {
    return undefined;
  }
}

export function sizeName(bytes: number): string {
  return bytes >= 1024 * 1024 ? `${bytes / 1024 / 1024} MB` : `${bytes / 1024} KB`;
}
