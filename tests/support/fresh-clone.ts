import { execFile, execFileSync } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** The files that a clone would have, with whatever changes they have in this checkout. */
export function copyCheckout(to: string, isWanted: (path: string) => boolean = () => true): string {
  const listing = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']).toString();
  for (const path of listing.split('\0')) if (existsSync(path) && isWanted(path)) cpSync(path, join(to, path));
  return to;
}

/** As from a terminal, not from within an npm script. Only npm's way to its registry is kept. */
export async function shell(command: string, cwd: string): Promise<string> {
  const isKept = (name: string) => !/^(npm_|NODE_ENV$|INIT_CWD$)/.test(name) || /registry|cache|userconfig/.test(name);
  const env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => isKept(name))),
    npm_config_prefer_offline: 'true',
    npm_config_audit: 'false',
    // Where npm runs Prisma's install script, this keeps it from downloading an engine that nothing here uses.
    PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
  };
  return (await promisify(execFile)('sh', ['-c', command], { cwd, env })).stdout;
}
