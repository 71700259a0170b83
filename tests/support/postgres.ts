import { execFile, execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { findProgram } from './programs.ts';

/** Debian keeps the server's programs off PATH. */
const DEBIAN_FOLDER = '/usr/lib/postgresql';

function findPostgres(): string | undefined {
  const versions = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER) : [];
  const initdb = [findProgram('initdb'), ...versions.map((version) => join(DEBIAN_FOLDER, version, 'bin/initdb'))];
  const found = initdb.find((path) => path && existsSync(path));
  return found && dirname(realpathSync(found));
}

/** The folder of PostgreSQL's programs, if it is installed. */
export const POSTGRES = findPostgres();

export interface Cluster {
  url: string;
  /** As in a crash: connections are cut. */
  stop(): Promise<void>;
  start(): Promise<void>;
  remove(): Promise<void>;
}

/** PostgreSQL refuses to run as root. */
function unprivilegedUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

/** A private cluster in a temporary folder, reached through a socket in that folder. */
export async function startPostgres({ syncsToDisk = false } = {}): Promise<Cluster> {
  if (!POSTGRES) throw new Error('PostgreSQL is not installed.');
  const folder = mkdtempSync(join(tmpdir(), 'tricade-pg-'));
  const user = unprivilegedUser();
  if (user) chownSync(folder, user.uid, user.gid);
  const run = async (program: string, ...args: string[]) => {
    await promisify(execFile)(join(POSTGRES, program), ['-D', 'data', ...args], { cwd: folder, ...user });
  };
  const options = `-k ${folder} -c listen_addresses= -c fsync=${syncsToDisk}`;
  const start = () => run('pg_ctl', 'start', '--wait', '--log=log', '-o', options);
  const stop = () => run('pg_ctl', 'stop', '--wait', '--mode=immediate');
  await run('initdb', '--username=postgres', '--auth=trust', '--encoding=UTF8', '--no-locale', '--no-sync');
  await start();
  return {
    url: `postgres://postgres@localhost/postgres?host=${folder}`,
    start,
    stop,
    async remove() {
      if (existsSync(join(folder, 'data/postmaster.pid'))) await stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** Returns the address of a new, empty database in the same cluster. */
export async function createDatabase(clusterUrl: string): Promise<string> {
  const name = `test_${randomBytes(6).toString('hex')}`;
  const client = new pg.Client(clusterUrl);
  await client.connect();
  await client.query(`CREATE DATABASE ${name}`);
  await client.end();
  return Object.assign(new URL(clusterUrl), { pathname: name }).href;
}
