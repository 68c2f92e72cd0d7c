import { syncAll } from '../support/client.ts';
import { openSchool } from '../support/school.ts';

export const SAYINGS = ['Knowledge is power.', 'Kind words travel far.', 'Slow and steady wins the race.'];
export const at = ({ table }) => ({ table: table.id, seen: table.version });
export const sizes = ({ room }) =>
  room.show.teams.map(({ children }) => children.length).sort((a, b) => a - b);

export async function projectorOf(school, teacher) {
  return school.connect(teacher.code, (await (await school.asHost(teacher, '/projector')).json()).token);
}

/** A show of two teams, in which every child has a device. */
export async function twoTeams(size, options = {}) {
  const school = await openSchool(options);
  const { teacher, children } = await school.openClass(size);
  await teacher.host('start-round', { game: 'show', teams: 2 });
  await syncAll(children);
  const [up, waiting] = [0, 1].map((team) => children.filter(({ table }) => table.seat === team));
  return { school, teacher, children, up, waiting };
}
