// The words that a school's own lists use, in English, Malay, Chinese and Tamil.

const wordsOf = (list: string): Set<string> => new Set(list.split(' '));

const NAME = wordsOf(
  'name names nama student students pupil pupils murid pelajar 姓名 名字 学生 學生 学生姓名 學生姓名 中文姓名 英文姓名 国文姓名 பெயர் பெயர்கள் மாணவர் மாணவரின் மாணவர்கள்',
);
const FIRST = wordsOf('first given forename firstname pertama');
const LAST = wordsOf('last family surname lastname keluarga akhir');
const FILLER = wordsOf('full penuh of the s child english chinese cina முழு முழுப்');
const HEADING =
  /(?<![\p{L}\p{M}])(class|kelas|senarai|list|register|sekolah|school|sk|sjkc?t?|tahun|darjah|year|grade|teacher|cikgu|guru kelas|jumlah|total|tarikh|date|disediakan|prepared|tandatangan|signature|page|muka surat)(?![\p{L}\p{M}])|名单|名單|年级|年級|班级|班級|小学|小學|班主任|总数|人数|பட்டியல்|வகுப்பு|பள்ளி|ஆண்டு|மொத்தம்|^(lelaki|perempuan|boys|girls|男生|女生)$|[:：]/iu;

/** What a header says that its column holds. "Nama Ibu" is a name, but not the child's. */
export function headerKind(cell: string): 'name' | 'first' | 'last' | undefined {
  const words = cell.toLowerCase().match(/[\p{L}\p{M}\d]+/gu) ?? [];
  if (!words.every((word) => [NAME, FIRST, LAST, FILLER].some((set) => set.has(word)))) return undefined;
  if (words.some((word) => FIRST.has(word))) return 'first';
  if (words.some((word) => LAST.has(word))) return 'last';
  return words.some((word) => NAME.has(word)) ? 'name' : undefined;
}

export function isHeading(text: string): boolean {
  return HEADING.test(text) || /^\d|\d{4}/.test(text) || headerKind(text) !== undefined;
}
