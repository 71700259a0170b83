import { closeSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { lanUrls } from '../addresses.ts';
import { startArcade } from '../arcade.ts';
import { collectGarbageWhenEmpty } from '../memory.ts';
import { hasOpenParties } from '../party/cluster/party-server.ts';
import { VERSION } from '../paths.ts';
import { loadConfig } from './settings.ts';

/** Results are in files long before this. Only a database that has stopped answering takes so long to close. */
const STOP_WITHIN_MS = 15_000;

/**
 * SIGHUP is a closed terminal, and SIGBREAK is Ctrl+Break on Windows. A parent there can send no signal that can be
 * heard, so `npm run dev` disconnects instead.
 */
const STOP_EVENTS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK', 'disconnect'];

/** The listeners stay for good: Ctrl+C often comes twice, from the terminal and from npm, and the second would kill. */
function waitForStop(): Promise<string> {
  return new Promise((resolve) => {
    for (const event of STOP_EVENTS) process.on(event, () => resolve(event));
    if (process.send && !process.connected) resolve('disconnect');
    // The channel to a parent must not keep a process alive whose start was refused.
    process.channel?.unref();
  });
}

/** As it exits, Node restores the modes of any terminal that it still has open, and aborts if that one has gone. */
function exit(): never {
  for (const descriptor of [0, 1, 2]) closeSync(descriptor);
  process.exit();
}

export async function serve(): Promise<void> {
  const config = loadConfig();
  // A log on a full disk or in a closed terminal is not worth every running match.
  process.stderr.on('error', () => {});
  const stopping = waitForStop();
  stopping.then(() => sleep(STOP_WITHIN_MS, null, { ref: false })).then(exit);

  const arcade = await startArcade(config);
  const { log } = arcade;
  collectGarbageWhenEmpty(hasOpenParties);
  process.on('unhandledRejection', (err) => log.error({ err }, 'A failure went unhandled'));
  stopping.then(async (signal) => {
    log.info({ signal }, 'Stopping');
    await arcade.close();
    exit();
  });
  log.info({ version: VERSION, port: arcade.port, database: config.databaseUrl ? 'server' : 'embedded' }, 'Started');

  const shared = config.publicUrl ? [config.publicUrl.href] : lanUrls(config, arcade.port);
  console.error(
    [
      'Tricade is open.',
      `  On this machine:  http://localhost:${arcade.port}${config.basePath}/`,
      ...shared.map((url) => `  For friends:      ${url}`),
      ...(config.passphrase ? ['  It is private:    visitors need the passphrase, or an invite link'] : []),
      '  To make an admin: tricade admin NAME',
    ].join('\n'),
  );
}
