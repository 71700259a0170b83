import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, cpSync, rmSync } from 'node:fs';
import { onTestFinished } from 'vitest';
import { scratchFolder } from './daemons.ts';
import type { ServerProcess } from './server-process.ts';

/** Linux lets any user have private mounts and a private network, unless that has been turned off. */
export const CAN_UNSHARE = spawnSync('unshare', ['--map-root-user', '--mount', '--net', 'true']).status === 0;

/** A small file system in memory. Only commands that start with `enter` see it at `folder`. */
export async function mountSmallDisk(megabytes: number) {
  const folder = scratchFolder();
  const script = `mount -t tmpfs -o size=${megabytes}m tmpfs "$0" && echo mounted && exec cat`;
  const holder = spawn('unshare', ['--map-root-user', '--mount', 'sh', '-c', script, folder]);
  onTestFinished(() => void holder.kill());
  await once(holder.stdout, 'data');
  const fromOutside = `/proc/${holder.pid}/root${folder}`;
  const filler = `${fromOutside}/filler`;
  return {
    fromOutside,
    enter: ['nsenter', `--target=${holder.pid}`, '--user', '--mount', '--preserve-credentials'],
    /** Moves the data folder of a server that has yet to start onto this disk. */
    async takeOver(server: ServerProcess): Promise<void> {
      cpSync(server.env.DATA_DIR as string, fromOutside, { recursive: true });
      await server.remove();
      server.env.DATA_DIR = folder;
      onTestFinished(async () => void (await server.stop('SIGKILL')));
    },
    fill(): void {
      try {
        appendFileSync(filler, Buffer.alloc(megabytes * 2 ** 20));
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== 'ENOSPC') throw error;
      }
    },
    free: () => rmSync(filler),
  };
}
