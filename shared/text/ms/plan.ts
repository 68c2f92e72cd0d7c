import type * as en from '../en/plan.ts';
import type { Translated } from '../translated.ts';

export const planText: Translated<typeof en.planText> = {
  unit: 'Unit enam minggu',
  unitHint:
    'Satu tema seminggu, dengan empat kata hikmah dan urutan pusingan. Setiap pelajaran bermula dengan rancangan minggu itu, dan semuanya boleh diubah.',
  start: (level) => `Mulakan unit ${level.toLowerCase()}`,
  following: (level) => `Unit enam minggu: ${level.toLowerCase()}`,
  leave: 'Hentikan unit',
  leaveQuestion: 'Hentikan unit ini?',
  leaveDetail: 'Perubahan anda pada rancangan mingguannya akan hilang. Rekod pembelajaran murid dikekalkan.',
  leaveYes: 'Ya, hentikan',
  week: (number, theme) => `Minggu ${number}: ${theme}`,
  from: (date) => `mulai ${date}`,
  thisWeek: 'Minggu ini',
  teachNow: 'Ajar minggu ini',
  change: 'Ubah',
  over: 'Unit sudah tamat, jadi permainan kini menggunakan kata hikmah daripada keenam-enam minggu.',
  finished: 'Enam minggu sudah selesai',
  offer: 'Ajar unit enam minggu',
  overridden: (list) => `Kelas sedang menggunakan senarai "${list}" sebagai ganti unit.`,
  backToUnit: 'Kembali kepada unit',
  playsUnit: 'Kelas ini menggunakan kata hikmah daripada unitnya.',
  theme: 'Tema',
  rounds: 'Cadangan pusingan',
  addRound: 'Tambah pusingan',
  dropRound: (name) => `Buang ${name}`,
  choose: 'Pilih…',
  played: 'sudah dimainkan',
  next: 'seterusnya',
  sayings: 'Kata hikmah',
  search: 'Cari kata hikmah atau tokoh',
  picked: (count, most) => `${count} dipilih (had ${most})`,
  moreMatches: (count) => `Ada ${count} lagi yang sepadan. Taip satu perkataan untuk menapisnya.`,
  pickOne: 'Pilih sekurang-kurangnya satu kata hikmah.',
  save: 'Simpan',
  back: 'Kembali ke rancangan',
  showSayings: 'Kata hikmah minggu ini',
  heldBack: 'ditangguhkan',

  goal: 'Sasaran',
  goalHint:
    'Beberapa kata hikmah untuk diingat menjelang satu tarikh. Murid dapat melihat kemajuan sendiri, dan laporan menunjukkan siapa yang sudah mencapainya.',
  goalTakes:
    'Kata hikmah baharu memerlukan kira-kira tiga latihan. Latihan terakhir mesti dibuat pada hari murid belum melihatnya. Berikan masa beberapa hari.',
  setGoal: 'Tetapkan sasaran',
  dropGoal: 'Buang sasaran',
  by: 'Tarikh akhir',
  goalBy: (date) => `Untuk diingat menjelang ${date}`,

  home: 'Untuk rumah tanpa Internet',
  homeHint:
    'Lembaran kerja kata hikmah minggu ini, berserta teka-teki. Jawapan dicetak pada halaman berasingan.',
  sheet: 'Sediakan lembaran',

  study: 'Adakah kaedah ini berkesan?',
  studyHint:
    'Pilih secara rawak beberapa kata hikmah untuk ditangguhkan, dan bilangan yang sama untuk diajar. Jalankan Semakan sebelum, selepas dan beberapa minggu kemudian. Laporan akan membandingkan kedua-duanya.',
  count: 'Tangguhkan',
  countOf: (count) => `${count} kata hikmah`,
  holdBack: 'Pilih secara rawak',
  studyNow:
    'Semakan menguji kedua-dua kumpulan ini. Yang ditangguhkan tidak muncul dalam permainan, latihan atau lembaran kerja.',
  release: 'Lepaskan',
  releaseQuestion: 'Lepaskan kata hikmah yang ditangguhkan?',
  releaseDetail:
    'Kata hikmah itu boleh diajar selepas ini, jadi semakan seterusnya tidak lagi membuat perbandingan. Semakan yang lalu kekal dalam laporan.',
  releaseYes: 'Ya, lepaskan',
};

export const sheetText: Translated<typeof en.sheetText> = {
  title: 'Kata hikmah untuk dibawa pulang',
  name: 'Nama',
  read: 'Baca satu demi satu dengan kuat. Kemudian lipat bahagian ini ke belakang.',
  fold: 'Lipat di sini',
  missing: 'Isi tempat kosong',
  unjumble: 'Susun perkataan dengan betul',
  match: 'Padankan dengan maksudnya',
  code: 'Pecahkan kod rahsia',
  codeHint: 'Setiap nombor mewakili satu huruf. Sebahagiannya sudah diisi untuk kamu.',
  answers: 'Jawapan',
};
