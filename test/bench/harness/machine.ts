import { execSync } from 'node:child_process';
import { readdirSync, readFileSync, statfsSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir, totalmem } from 'node:os';

const TMPFS = 0x01021994;
const SPARE_FILES = 200;

export function describeMachine() {
  const memory = Math.round(totalmem() / 2 ** 30);
  const machine = `Node ${process.version}, ${availableParallelism()} × ${cpus()[0]?.model}, ${memory} GiB`;
  if (statfsSync(tmpdir()).type !== TMPFS) return machine;
  return `${machine}\n${tmpdir()} is in memory, which flatters our commits. Set TMPDIR to a folder on a disk.`;
}

export function requireSockets(count) {
  if (process.platform === 'win32') return;
  // Node raises its own limit as far as it may, and this shell inherits the result.
  const limit = Number(execSync('ulimit -n', { encoding: 'utf8' }));
  const needed = count + SPARE_FILES;
  if (limit < needed) {
    throw new Error(
      `${count} sockets need ${needed} open files, and the limit is ${limit}. ` +
        `Raise it (ulimit -n ${needed}), or choose a smaller size (see --help).`,
    );
  }
}

/** CPU µs used by a process and its children, living or ended. Linux only. */
export function familyCpuUs(pid) {
  const ticks = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .flatMap(processTimes)
    .filter(({ id, parent }) => id === pid || parent === pid)
    .reduce((sum, one) => sum + one.ticks, 0);
  const ticksPerSecond = Number(execSync('getconf CLK_TCK', { encoding: 'utf8' }));
  return (ticks / ticksPerSecond) * 1e6;
}

function processTimes(id) {
  try {
    const stat = readFileSync(`/proc/${id}/stat`, 'utf8');
    // The fields are counted from the end of the name, which may itself hold spaces.
    const fields = stat
      .slice(stat.lastIndexOf(')') + 2)
      .split(' ')
      .map(Number);
    const [user, system, endedUser, endedSystem] = fields.slice(11);
    return [{ id: Number(id), parent: fields[1], ticks: user + system + endedUser + endedSystem }];
  } catch {
    // It ended after the folder was listed.
    return [];
  }
}
