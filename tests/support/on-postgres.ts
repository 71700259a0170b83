// Runs a command with a private PostgreSQL cluster, which the tests then use in place of the embedded database.
import { spawnSync } from 'node:child_process';
import { startPostgres } from './postgres.ts';

const [program = '', ...args] = process.argv.slice(2);
const cluster = await startPostgres();
const { status } = spawnSync(program, args, { stdio: 'inherit', env: { ...process.env, TEST_POSTGRES: cluster.url } });
await cluster.remove();
process.exitCode = status ?? 1;
