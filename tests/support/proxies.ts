// The files in deploy/, run by the real programs. Only names, ports and certificates are changed, to private ones.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Daemon, scratchFolder, startDaemon } from './daemons.ts';
import { findProgram } from './programs.ts';

export const CADDY = findProgram('caddy');
/** It also takes OpenSSL, to make a certificate. Debian keeps nginx off an ordinary user's PATH. */
export const NGINX = findProgram('openssl') && findProgram('nginx', '../sbin/nginx');

type Changes = Record<string, string>;

function readChanged(name: string, changes: Changes): string {
  return Object.entries(changes).reduce(
    (text, [from, to]) => {
      if (!text.includes(from)) throw new Error(`deploy/${name} does not have ${from}`);
      return text.replaceAll(from, () => to);
    },
    readFileSync(join('deploy', name), 'utf8'),
  );
}

/** Serves https://localhost:`port`/arcade. */
export function startNginx(port: number, arcadePort: number, changes: Changes = {}): Promise<Daemon> {
  const folder = scratchFolder();
  const certificate = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost';
  const files = '-keyout privkey.pem -out fullchain.pem';
  execFileSync('openssl', `${certificate} ${files}`.split(' '), { cwd: folder, stdio: 'ignore' });
  const site = readChanged('nginx.conf', {
    '/etc/letsencrypt/live/example.org': folder,
    'listen 443': `listen 127.0.0.1:${port}`,
    '127.0.0.1:8080': `127.0.0.1:${arcadePort}`,
    ...changes,
  });
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
  const main = `daemon off; master_process off; pid nginx.pid; events {}
    http { access_log off; ${temporary.join(' ')}\n${site} }`;
  writeFileSync(join(folder, 'nginx.conf'), main);
  return startDaemon([NGINX ?? '', '-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], port);
}

/** Caddy signs its own certificates here, and asks no one else for any. */
export function startCaddy(name: string, port: number, changes: Changes, env: Changes = {}): Promise<Daemon> {
  const folder = scratchFolder();
  const options = ['admin off', 'local_certs', 'skip_install_trust', 'auto_https disable_redirects'];
  const path = join(folder, 'Caddyfile');
  writeFileSync(path, `{\n${options.join('\n')}\ndefault_bind 127.0.0.1\n}\n${readChanged(name, changes)}`);
  return startDaemon([CADDY ?? '', 'run', '--config', path], port, { HOME: folder, ...env });
}
