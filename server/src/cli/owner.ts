import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { type IncomingMessage, request } from 'node:http';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { json, text } from 'node:stream/consumers';
import { Refusal } from '#shared/engine/refusal.ts';
import { GAMES } from '#shared/games/registry.ts';
import type { Config } from '../config.ts';
import { type Operation, serveControl } from '../control.ts';
import { claimDataFolder, findOwner } from '../data-folder.ts';
import { createLog } from '../log.ts';
import { spareMemory } from '../memory.ts';

interface Order {
  operation: Operation;
  argument?: string;
  body?: Readable;
}

type Read<T> = (answer: IncomingMessage) => Promise<T>;

export function hasDatabase({ databaseUrl, dataDir }: Config): boolean {
  return databaseUrl !== undefined || existsSync(join(dataDir, 'database'));
}

async function send<T>(socketPath: string, { operation, argument = '', body }: Order, read: Read<T>): Promise<T> {
  const path = `/${operation}?${new URLSearchParams({ argument })}`;
  const call = request({ socketPath, method: 'POST', path, agent: false });
  if (body) body.on('error', (error) => call.destroy(error)).pipe(call);
  else call.end();
  const [answer] = (await once(call, 'response').catch((cause) => {
    throw new Refusal(`The arcade did not answer (${cause.code}).`, { cause });
  })) as [IncomingMessage];
  if (answer.statusCode !== 200) throw new Refusal(await text(answer));
  return read(answer);
}

/** Asks the server that owns the data folder. If none does, this process owns it for as long as the order takes. */
export async function askOwner<T>(config: Config, order: Order, read = json as Read<T>): Promise<T> {
  const owner = await findOwner(config.dataDir);
  if (owner) return send(owner, order, read);

  spareMemory();
  const { openStore } = await import('../store/store.ts');
  // Opening the store migrates the database, and makes this release's seasons the current ones.
  if (config.cluster) await (await import('../party/cluster/cluster.ts')).checkRelease(config.cluster);
  const control = await claimDataFolder(config.dataDir);
  try {
    const opening = openStore(config, GAMES, createLog(config));
    serveControl(control, config.dataDir, opening);
    const store = await opening;
    return await send(control.address() as string, order, read).finally(() => store.close());
  } finally {
    control.close();
  }
}
