// Whoever owns the data folder listens on a socket inside it. The socket is the lock, since it stops answering the
// moment its process dies, and it is also how commands reach the database while a server has it open.
import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chmod, mkdir, readdir, realpath, rm } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Refusal } from '#shared/engine/refusal.ts';

const OWNER_ONLY = 0o700;
/** A socket's path may have 103 bytes on macOS, and its file name takes nine. */
const LONGEST_SOCKET_FOLDER = 94;
const IS_WINDOWS = process.platform === 'win32';

async function socketFolder(dataDir: string): Promise<string> {
  try {
    await mkdir(dataDir, { recursive: true, mode: OWNER_ONLY });
    const inside = join(await realpath(dataDir), 'run');
    const name = `tricade-${createHash('sha256').update(inside).digest('hex').slice(0, 16)}`;
    if (IS_WINDOWS) return join('\\\\.\\pipe', name);
    const folder = Buffer.byteLength(inside) <= LONGEST_SOCKET_FOLDER ? inside : join(tmpdir(), name);
    await mkdir(folder, { recursive: true, mode: OWNER_ONLY });
    await chmod(folder, OWNER_ONLY);
    return folder;
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    throw new Refusal(`The data folder ${dataDir} cannot be written to (${code}).`, { cause });
  }
}

async function answers(path: string): Promise<boolean> {
  const socket = connect(path);
  try {
    await once(socket, 'connect');
    return true;
  } catch (error) {
    // Any other failure, such as a full backlog, comes from a process that is alive.
    return !['ECONNREFUSED', 'ENOENT'].includes((error as NodeJS.ErrnoException).code ?? '');
  } finally {
    socket.destroy();
  }
}

async function findLiveSocket(folder: string, except?: string): Promise<string | null> {
  const paths = IS_WINDOWS ? [folder] : (await readdir(folder)).map((name) => join(folder, name));
  for (const path of paths.filter((candidate) => candidate !== except)) {
    if (await answers(path)) return path;
    if (except) await rm(path, { force: true });
  }
  return null;
}

/** The socket of the process that owns the folder, if one does. */
export async function findOwner(dataDir: string): Promise<string | null> {
  return findLiveSocket(await socketFolder(dataDir));
}

/**
 * Closing the returned server gives the folder up. Each claimant listens first and looks for others second, so two
 * that start together may both be refused, but never both let in.
 */
export async function claimDataFolder(dataDir: string): Promise<Server> {
  const folder = await socketFolder(dataDir);
  const path = IS_WINDOWS ? folder : join(folder, randomBytes(4).toString('hex'));
  const inUse = new Refusal(`The data folder ${dataDir} is in use by another Tricade process.`);
  const server = createServer().listen(path);
  await once(server, 'listening').catch((error) => {
    throw error.code === 'EADDRINUSE' ? inUse : error;
  });
  if (await findLiveSocket(folder, path)) {
    server.close();
    throw inUse;
  }
  return server;
}
