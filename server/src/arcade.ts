import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Refusal } from '#shared/engine/refusal.ts';
import { GAMES } from '#shared/games/registry.ts';
import { adminRoutes } from './api/admin.ts';
import { createApp } from './api/app.ts';
import { partyRoutes } from './api/parties.ts';
import { partyHistoryRoutes } from './api/party-history.ts';
import { announcePlayerChanges } from './api/player-changes.ts';
import type { Config } from './config.ts';
import { serveControl } from './control.ts';
import { claimDataFolder } from './data-folder.ts';
import { createLog, type Log } from './log.ts';
import { startPartyServer } from './party/cluster/party-server.ts';
import { CpuBudget } from './party/play/cpu-budget.ts';
import { Dealer } from './party/play/dealer.ts';
import { openStore, type Store } from './store/store.ts';
import { scheduleUpkeep } from './upkeep.ts';
import { startAnnouncer } from './webhook/announcer.ts';

/** Longer than a proxy keeps an idle connection, so that it never sends a request down one that is closing. */
const KEEP_ALIVE_MS = 130_000;

export interface Arcade {
  port: number;
  store: Store;
  log: Log;
  close(): Promise<void>;
}

async function listen(http: Server, { port, host }: Config): Promise<number> {
  await once(http.listen(port, host), 'listening').catch((cause: NodeJS.ErrnoException) => {
    if (cause.code === 'EADDRINUSE') throw new Refusal(`Port ${port} is already in use; set PORT to another.`);
    throw new Refusal(`The server cannot listen on ${host ?? 'any address'}, port ${port} (${cause.code}).`, { cause });
  });
  return (http.address() as AddressInfo).port;
}

async function openForRelease(config: Config, games: typeof GAMES, log: Log): Promise<Store> {
  if (config.cluster) await (await import('./party/cluster/cluster.ts')).checkRelease(config.cluster);
  return openStore(config, games, log);
}

export async function startArcade(config: Config, games = GAMES): Promise<Arcade> {
  /** Run last to first, at the end or when a later step of the start fails. */
  const closers: (() => unknown)[] = [];
  async function close(): Promise<void> {
    for (const closer of closers.splice(0).reverse()) await closer();
  }

  try {
    const log = createLog(config);
    const control = await claimDataFolder(config.dataDir);
    closers.push(() => control.close());
    const opening = openForRelease(config, games, log);
    serveControl(control, config.dataDir, opening);
    const store = await opening;
    closers.push(() => store.close(), scheduleUpkeep(config, store, log));

    const context = { config, store, games };
    if (config.webhookUrl) closers.push(startAnnouncer(context, config.webhookUrl, log));
    const app = await createApp(context, log);
    closers.push(() => app.close());
    const http = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, app.routing);
    closers.push(() => http.close().closeAllConnections());

    const dealer = new Dealer();
    closers.push(() => dealer.close());
    const services = { games, store, log, dealer, cpuBudget: new CpuBudget(), now: () => performance.now() };
    const parties = await startPartyServer(http, services, config, log, app.door);
    closers.push(() => parties.close());
    announcePlayerChanges(app, parties.announcePlayerChange);
    for (const routes of [partyRoutes, partyHistoryRoutes, adminRoutes]) {
      await app.register(routes, { ...context, directory: parties.directory, prefix: config.basePath });
    }

    await app.ready();
    return { port: await listen(http, config), store, log, close };
  } catch (error) {
    await close();
    throw error;
  }
}
