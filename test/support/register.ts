import { SECRET_PICTURES } from '../../shared/register.ts';

/** Made-up names, as a Malaysian class's list would have them. Two are the same. */
export const CLASS_OF_34 = [
  'Muhammad Aqil bin Abdul Rahman',
  'Nur Aisyah binti Ahmad',
  'Nur Aisyah binti Hassan',
  'Tan Wei Ming',
  'Tan Wei Ming',
  'Kavitha a/p Raman',
  'Arjun a/l Subramaniam',
  '陈美玲',
  'மீனா குமார்',
  'SITI NURHALIZA BINTI KAMARUDDIN',
  'Lim Jia Hui',
  'Wong Kar Mun',
  'Adam Haziq bin Ismail',
  'Dayang Sofea binti Awang Bakar',
  'Rentap anak Jugah',
  'Harpreet Kaur d/o Manjit Singh',
  "Nur'ain binti Yusof",
  'Daniel Fernandez',
  'Chloe Ng',
  'Irfan bin Zulkifli',
  'Priya a/p Ganesan',
  'Goh Zi Xuan',
  'Muhammad Danish Iskandar bin Rosli',
  'Alya Batrisyia binti Omar',
  'Lee Jun Hao',
  'Thivya a/p Murugan',
  'Hakim bin Salleh',
  'Yap Xin Yi',
  'Qistina binti Razak',
  'Vikram a/l Krishnan',
  'Ong Kai Wen',
  'Hana binti Idris',
  'Ethan Raj',
  'Zara binti Mokhtar',
];

export function wrongPicturesFor({ pictures }) {
  return SECRET_PICTURES.filter((one) => !pictures.includes(one)).slice(0, 2);
}

/** A class with these names on its register, and ways to sign them in. */
export async function registeredClass(school, names) {
  const { code, teacher } = await school.openClass(0);
  const json = async (path, method, body, who = teacher) =>
    (await school.asHost(who, path, method, body)).json();
  const { children: cards } = await json('/register', 'PUT', { names });
  const self = {
    code,
    teacher,
    cards,
    json,
    /** A new device, with all of these children on it. */
    async tablet(first, ...friends) {
      const device = await school.seat(code, { signInCode: first.signInCode });
      for (const friend of friends) await self.addTo(device, friend);
      return device.sync();
    },
    addTo: (device, { signInCode }) => json('/players', 'POST', { signInCode, together: true }, device),
    rows: async () => (await teacher.sync()).room.dashboard.children,
    /** The names at each table, seat by seat. */
    async tables() {
      const { tables } = (await teacher.sync()).room.dashboard;
      const namesIn = ({ player, mates = [] }) =>
        player ? [player, ...mates].map(({ name }) => name).join('+') : 'computer';
      return tables.map(({ seats }) => seats.map(namesIn).sort().join(' v ')).sort();
    },
    async playRound(game = 'quote') {
      await teacher.host('start-round', { game });
      const tables = await self.tables();
      await teacher.host('end-round');
      return tables;
    },
  };
  return self;
}
