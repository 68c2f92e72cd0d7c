import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { UserError } from '../user-error.ts';

const READ_FAULTS: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EACCES: 'you do not have permission to read it',
};

export function readTextFile(path: string, maxBytes: number): string {
  const text = decodeText(readBytes(path, maxBytes));
  if (text !== undefined) return text;
  throw new UserError(`Cannot read ${path}: it is not plain text, so save it as a .txt file.`);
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

/** Text as editors and shells save it (UTF-8, UTF-16 or Windows-1252, with any line ends), if it is text. */
export function decodeText(bytes: Buffer): string | undefined {
  const text = decode(bytes);
  if (text.includes('\0') || /^(%PDF-|\{\\rtf)/.test(text)) return undefined;
  return text.replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n');
}

export function sizeName(bytes: number): string {
  return bytes >= 1024 * 1024 ? `${bytes / 1024 / 1024} MB` : `${bytes / 1024} KB`;
}

function decode(bytes: Buffer): string {
  const utf16 = utf16Order(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  if (isUtf8(bytes)) return UTF_8.decode(bytes);
  // Line by line, since a line added in another editor may be in another encoding.
  return bytes
    .toString('latin1')
    .replace(/.+/g, (line) => (/[\x80-\xff]/.test(line) ? decodeLine(Buffer.from(line, 'latin1')) : line));
}

const UTF_8 = new TextDecoder();
const WINDOWS_1252 = new TextDecoder('windows-1252');

function decodeLine(bytes: Buffer): string {
  // Without `stream`, Node 20 reads Windows-1252 as Latin-1 and loses the curly quotes.
  return isUtf8(bytes) ? UTF_8.decode(bytes) : WINDOWS_1252.decode(bytes, { stream: true });
}

/** By its byte order mark, or else by the zero that goes with each ASCII character. */
function utf16Order(bytes: Buffer): 'utf-16le' | 'utf-16be' | undefined {
  const start = bytes.subarray(0, 64);
  const zerosAt = (parity: number): number =>
    start.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if ((start[0] === 0xff && start[1] === 0xfe) || (zerosAt(0) === 0 && zerosAt(1) > start.length / 4))
    return 'utf-16le';
  if ((start[0] === 0xfe && start[1] === 0xff) || (zerosAt(1) === 0 && zerosAt(0) > start.length / 4))
    return 'utf-16be';
  return undefined;
}
