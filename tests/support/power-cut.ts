import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';
import { scratchFolder } from './daemons.ts';
import { ServerProcess } from './server-process.ts';

type Listing = Record<string, { id: string; isFolder: boolean }>;

/** Says of a path in the data folder whether its latest bytes happened to reach the disk, though nobody synced them. */
type Luck = (path: string) => boolean;

function idOf(path: string): string {
  const { ino, birthtimeNs } = statSync(path, { bigint: true });
  return `${ino}-${birthtimeNs}`;
}

/** A server that has never run, on a disk that keeps only what is synced. */
export async function serverWithPowerSwitch() {
  const [DATA_DIR, SYNCED_DIR] = [scratchFolder(), scratchFolder()];
  const NODE_OPTIONS = `--require ${resolve('tests/support/power-cut-probe.cjs')}`;
  const server = await ServerProcess.create({ DATA_DIR, SYNCED_DIR, NODE_OPTIONS, DATABASE_URL: '' });
  onTestFinished(() => server.remove());

  async function cutPower(isLucky: Luck = () => false): Promise<void> {
    await server.stop('SIGKILL');
    const [cached, synced] = [scratchFolder(), scratchFolder()];
    const root = idOf(DATA_DIR);
    renameSync(DATA_DIR, cached);
    renameSync(SYNCED_DIR, synced);
    mkdirSync(SYNCED_DIR);

    /** What comes back is on the disk, and so counts as synced at the next cut. */
    function recover(path: string, { id, isFolder }: Listing[string]): Listing[string] {
      const [copy, latest, target] = [join(synced, id), join(cached, path), join(DATA_DIR, path)];
      if (isFolder) {
        mkdirSync(target, { mode: 0o700 });
        const listing: Listing = existsSync(copy) ? JSON.parse(readFileSync(copy, 'utf8')) : {};
        const entries = Object.entries(listing).map(([name, entry]) => [name, recover(join(path, name), entry)]);
        writeFileSync(join(SYNCED_DIR, idOf(target)), JSON.stringify(Object.fromEntries(entries)));
      } else {
        const source = isLucky(path) && existsSync(latest) ? latest : copy;
        if (existsSync(source)) copyFileSync(source, target);
        else writeFileSync(target, '');
        copyFileSync(target, join(SYNCED_DIR, idOf(target)));
      }
      return { id: idOf(target), isFolder };
    }
    recover('', { id: root, isFolder: true });
    for (const folder of [cached, synced]) rmSync(folder, { recursive: true });
  }

  return { server, cutPower };
}
