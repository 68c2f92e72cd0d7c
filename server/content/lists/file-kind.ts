import { decodeText } from '../text-file.ts';
import { ListFault } from './fault.ts';

const COPY_OUT = 'copy its quotations and paste them, or save them in a .txt file';
const SAVE_AS_SHEET = 'save it as an .xlsx or .csv file';

const ADVICE = {
  word: `it is a Word file, not plain text, so ${COPY_OUT}`,
  pdf: `it is a PDF, not plain text, so ${COPY_OUT}`,
  document: `it is a document or slide show, not plain text, so ${COPY_OUT}`,
  markup: `it is a web page or XML, not plain text, so ${COPY_OUT}`,
  picture: 'it is a picture, not plain text, so type its quotations, one on each line',
  oldExcel: `it is an old .xls or password-protected workbook, so ${SAVE_AS_SHEET} with no password`,
  spreadsheet: `it is a spreadsheet of another kind, so ${SAVE_AS_SHEET}`,
  archive: 'it is a packed folder or file, not plain text, so unpack it and use the list inside',
  damaged: `it is damaged or not plain text, so open it and ${SAVE_AS_SHEET}, or as a .txt file`,
  unknown: 'it is not plain text, so save it as a .txt file',
};
type Kind = keyof typeof ADVICE;

const SIGNATURES: [RegExp, Kind][] = [
  [/^\s*%PDF-/, 'pdf'],
  [/^\{\\rtf/, 'word'],
  [
    /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|II\*\0|MM\0\*|BM.{4}\0{4}|\0.{3}ftyp(hei|avi|mif))/s,
    'picture',
  ],
  [/^(.\x8b[\b]|7z\xbc\xaf|Rar!\W)/s, 'archive'],
];

const ZIP_CONTENTS: [RegExp, Kind][] = [
  [/word\/document/, 'word'],
  [/opendocument\.spreadsheet|xl\/workbook\.bin|Index\/Tables\//, 'spreadsheet'],
  [/opendocument|ppt\/|epub|Index\/Document/, 'document'],
];

export function unreadable(kind: Kind): ListFault {
  return new ListFault('read', ADVICE[kind]);
}

export function isZip(bytes: Buffer): boolean {
  return ['504b0304', '504b0506'].includes(bytes.toString('hex', 0, 4));
}

/** A zip file holds the names of its parts unpacked, so they can be seen even in a damaged one. */
export function refuseUnlessWorkbook(zip: Buffer): void {
  if (zip.includes('xl/workbook.xml')) return;
  const raw = zip.toString('latin1');
  throw unreadable(ZIP_CONTENTS.find(([name]) => name.test(raw))?.[1] ?? 'archive');
}

/** The text in the bytes, or a refusal that says what they are and what to do instead. */
export function textOf(bytes: Buffer): string {
  const start = bytes.toString('latin1', 0, 32);
  if (start.startsWith('\xd0\xcf\x11\xe0')) {
    throw unreadable(bytes.includes('WordDocument', 0, 'utf16le') ? 'word' : 'oldExcel');
  }
  const known = SIGNATURES.find(([signature]) => signature.test(start));
  if (known) throw unreadable(known[1]);

  const text = decodeText(bytes);
  if (text === undefined) throw unreadable('unknown');
  if (/^<(!doctype|html|\?xml|svg|table)\b/i.test(text.trimStart())) throw unreadable('markup');
  return text;
}
