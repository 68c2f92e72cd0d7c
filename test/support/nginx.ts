import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { CLASSROOM } from './chromium.ts';
import { afterTest, tempFolder } from './folders.ts';
import { PROJECT } from './process.ts';
import { waitFor } from './waiting.ts';

export function findNginx() {
  return [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin']
    .map((folder) => join(folder, 'nginx'))
    .find(existsSync);
}

/** Runs the configuration in the docs on loopback, and resolves to its certificate. */
export async function startNginx(port, nodes) {
  const folder = tempFolder();
  const request = `req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=${CLASSROOM} -keyout school.example.key -out school.example.crt`;
  execFileSync('openssl', request.split(' '), { cwd: folder, stdio: 'ignore' });
  const [, documented] = /```nginx\n(.*?)```/s.exec(readFileSync(join(PROJECT, 'docs/deploying.md'), 'utf8'));
  const site = documented
    .replace('listen 443 ', `listen 127.0.0.1:${port} `)
    .replace(/:300([12]);/g, (_, node) => `:${nodes[node - 1].port};`)
    .replaceAll('/etc/ssl', folder);
  if (!site.includes('listen 127.0.0.1:')) throw new Error('The configuration would not listen on loopback.');
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (use) => `${use}_temp_path ${folder};`,
  );
  const alone = `daemon off; master_process off; pid ${folder}/pid; error_log stderr notice; events {}`;
  writeFileSync(
    join(folder, 'nginx.conf'),
    `${alone} http { access_log off; ${scratch.join(' ')}\n${site} }`,
  );

  const nginx = spawn(findNginx(), ['-e', 'stderr', '-c', join(folder, 'nginx.conf')]);
  const ended = once(nginx, 'exit');
  afterTest(() => nginx.kill('SIGKILL') && waitFor('nginx to end', ended));
  const lines = [];
  const listening = new Promise((resolve, reject) => {
    // It says this once its sockets are open.
    createInterface(nginx.stderr).on(
      'line',
      (line) => lines.push(line) && line.includes('getrlimit') && resolve(),
    );
    ended.then(() => reject(new Error(`nginx ended before it listened:\n${lines.join('\n')}`)));
  });
  await waitFor(() => `nginx to listen:\n${lines.join('\n')}`, listening);
  return readFileSync(join(folder, 'school.example.crt'));
}
