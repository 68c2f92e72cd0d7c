import { escapeUTF8 } from 'entities';
import { strToU8, zipSync } from 'fflate';

const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

export function zip(parts: Record<string, string>): Uint8Array {
  const files = Object.entries(parts).map(([name, content]) => [name, strToU8(content)]);
  return zipSync(Object.fromEntries(files), { level: 1 });
}

/** An .xlsx file. A sheet is rows of cells, or the XML of its rows. */
export function workbook(sheets: Record<string, string[][] | string>): Uint8Array {
  const each = (tag: (name: string, id: number) => string): string =>
    Object.keys(sheets)
      .map((name, at) => tag(name, at + 1))
      .join('');
  const sheetParts = Object.values(sheets).map((rows, at) => [
    `xl/worksheets/sheet${at + 1}.xml`,
    `<worksheet><sheetData>${typeof rows === 'string' ? rows : rows.map(rowXml).join('')}</sheetData></worksheet>`,
  ]);
  const names = each((name, id) => `<sheet name="${name}" sheetId="${id}" r:id="rId${id}"/>`);
  const links = each(
    (_, id) =>
      `<Relationship Id="rId${id}" Type="${RELATIONS}/worksheet" Target="worksheets/sheet${id}.xml"/>`,
  );
  return zip({
    'xl/workbook.xml': `<workbook xmlns:r="${RELATIONS}"><sheets>${names}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${links}</Relationships>`,
    ...Object.fromEntries(sheetParts),
  });
}

function rowXml(cells: string[], at: number): string {
  const cellXml = (text: string, column: number): string =>
    text && `<c r="${'ABCDEFGH'[column]}${at + 1}" t="inlineStr"><is><t>${escapeUTF8(text)}</t></is></c>`;
  return `<row r="${at + 1}">${cells.map(cellXml).join('')}</row>`;
}
