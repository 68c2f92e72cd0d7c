import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const BENCH = new URL('../', import.meta.url);
const readJson = (path) => JSON.parse(readFileSync(new URL(path, BENCH), 'utf8'));

export const PEER_VERSIONS = readJson('package.json').dependencies;

function isInstalled([name, version]) {
  const manifest = `node_modules/${name}/package.json`;
  return existsSync(new URL(manifest, BENCH)) && readJson(manifest).version === version;
}

export function installPeers() {
  if (!Object.entries(PEER_VERSIONS).every(isInstalled))
    execSync('npm ci --ignore-scripts --no-audit --no-fund', { cwd: BENCH, stdio: 'inherit' });
}
