// What commands can ask of the process that owns the data folder, as HTTP over its owner-only socket.
import { randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import type { IncomingMessage, Server } from 'node:http';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { Refusal } from '#shared/engine/refusal.ts';
import type { Store } from './store/store.ts';

const WARRANT = { admin: 'the command line', reason: '' };

interface Order {
  store: Store;
  argument: string;
  body: IncomingMessage;
  /** Backups pass through this file, so that a slow pipe never holds the database. It is deleted afterwards. */
  spool: string;
}

const OPERATIONS = {
  rules: ({ store, argument }) => store.matches.findRules(argument),
  admin: ({ store, argument }) => store.admin.makeAdmin(WARRANT, argument),
  dismiss: async ({ store, argument }) => ({ name: await store.admin.dismissAdmin(WARRANT, argument) }),
  async backup({ store, spool }) {
    await store.backUp(spool);
    return createReadStream(spool);
  },
  async restore({ store, argument, body, spool }) {
    await pipeline(body, createWriteStream(spool, { mode: 0o600 }));
    return store.restore(spool, { replace: argument === 'replace' });
  },
} satisfies Record<string, (order: Order) => Promise<unknown>>;

export type Operation = keyof typeof OPERATIONS;

/** Answers are JSON, or a file. A refusal is a 400 with its sentence. Orders wait while the store opens. */
export function serveControl(server: Server, dataDir: string, opening: Promise<Store>): void {
  const spools = join(dataDir, 'spool');
  // A process that was killed in mid-backup has left its file.
  const emptying = rm(spools, { recursive: true, force: true }).catch(() => {});
  server.requestTimeout = 0;
  server.on('request', async (request, response) => {
    const { pathname, searchParams } = new URL(request.url ?? '', 'http://control');
    const spool = join(spools, randomUUID());
    try {
      await emptying;
      await mkdir(spools, { recursive: true });
      const order = { store: await opening, argument: searchParams.get('argument') ?? '', body: request, spool };
      const answer = await OPERATIONS[pathname.slice(1) as Operation](order);
      await pipeline(answer instanceof Readable ? answer : [JSON.stringify(answer)], response);
    } catch (error) {
      const sentence = error instanceof Refusal ? error.message : `The arcade could not do it: ${error}`;
      if (!response.headersSent) response.writeHead(400).end(sentence);
    } finally {
      await rm(spool, { force: true });
    }
  });
}
