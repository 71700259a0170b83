import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder, startDaemon } from './daemons.ts';
import { findProgram } from './programs.ts';
import { freePort } from './server-process.ts';

/** Debian keeps it off an ordinary user's PATH. */
export const PGBOUNCER = findProgram('pgbouncer') ?? ['/usr/sbin/pgbouncer'].find(existsSync);
export const OPENSSL = findProgram('openssl');

/** In transaction mode, in front of the database at `url`, until the test ends. It offers TLS, and is its own authority. */
export async function startPgBouncer(url: string): Promise<{ url: string; certificate: string }> {
  const [folder, port, { pathname, searchParams, username }] = [scratchFolder(), await freePort(), new URL(url)];
  const [certificate, key, ini] = [join(folder, 'cert.pem'), join(folder, 'key.pem'), join(folder, 'pgbouncer.ini')];
  const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost';
  execFileSync(OPENSSL ?? '', [...request.split(' '), '-keyout', key, '-out', certificate], { stdio: 'ignore' });
  const lines = [
    '[databases]',
    `pooled = host=${searchParams.get('host')} dbname=${pathname.slice(1)} user=${username}`,
    '[pgbouncer]',
    `listen_addr = 127.0.0.1\nlisten_port = ${port}\nunix_socket_dir =`,
    'auth_type = any\npool_mode = transaction\ndefault_pool_size = 3',
    `client_tls_sslmode = allow\nclient_tls_cert_file = ${certificate}\nclient_tls_key_file = ${key}`,
    // It refuses to run as root.
    process.getuid?.() === 0 ? 'user = nobody' : '',
  ];
  writeFileSync(ini, lines.join('\n').concat('\n'));
  for (const path of [folder, certificate, key]) chmodSync(path, 0o755);
  await startDaemon([PGBOUNCER ?? '', ini], port);
  return { url: `postgres://${username}@localhost:${port}/pooled`, certificate };
}
