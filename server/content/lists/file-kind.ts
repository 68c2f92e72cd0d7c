import type { Refusal } from '../../../shared/refusal.ts';
import { listRefusals } from '../../../shared/refusals.ts';
import { FileFault } from '../../user-error.ts';
import { decodeText } from '../text-file.ts';

type Kind = (params: object) => Refusal;

const SIGNATURES: [RegExp, Kind][] = [
  [/^\s*%PDF-/, listRefusals.listIsPdf],
  [/^\{\\rtf/, listRefusals.listIsWord],
  [
    /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|II\*\0|MM\0\*|BM.{4}\0{4}|\0.{3}ftyp(hei|avi|mif))/s,
    listRefusals.listIsPicture,
  ],
  [/^(.\x8b[\b]|7z\xbc\xaf|Rar!\W)/s, listRefusals.listIsArchive],
];

const ZIP_CONTENTS: [RegExp, Kind][] = [
  [/word\/document/, listRefusals.listIsWord],
  [/opendocument\.spreadsheet|xl\/workbook\.bin|Index\/Tables\//, listRefusals.listIsOtherSheet],
  [/opendocument|ppt\/|epub|Index\/Document/, listRefusals.listIsDocument],
];

function unreadable(kind: Kind): FileFault {
  return new FileFault(kind({}));
}

export function isZip(bytes: Buffer): boolean {
  return ['504b0304', '504b0506'].includes(bytes.toString('hex', 0, 4));
}

/** A zip file holds the names of its parts unpacked, so they can be seen even in a damaged one. */
export function refuseUnlessWorkbook(zip: Buffer): void {
  if (zip.includes('xl/workbook.xml')) return;
  const raw = zip.toString('latin1');
  throw unreadable(ZIP_CONTENTS.find(([name]) => name.test(raw))?.[1] ?? listRefusals.listIsArchive);
}

/** The text in the bytes, or a refusal that says what they are and what to do instead. */
export function textOf(bytes: Buffer): string {
  const start = bytes.toString('latin1', 0, 32);
  if (start.startsWith('\xd0\xcf\x11\xe0')) {
    throw unreadable(
      bytes.includes('WordDocument', 0, 'utf16le') ? listRefusals.listIsWord : listRefusals.listIsOldExcel,
    );
  }
  const known = SIGNATURES.find(([signature]) => signature.test(start));
  if (known) throw unreadable(known[1]);

  const text = decodeText(bytes);
  if (text === undefined) throw unreadable(listRefusals.listIsNotText);
  if (/^<(!doctype|html|\?xml|svg|table)\b/i.test(text.trimStart()))
    throw unreadable(listRefusals.listIsMarkup);
  return text;
}
