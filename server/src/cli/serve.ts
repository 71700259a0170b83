import { setTimeout as sleep } from 'node:timers/promises';
import { lanUrls } from '../addresses.ts';
import { startArcade } from '../arcade.ts';
import { VERSION } from '../paths.ts';
import { loadConfig } from './settings.ts';

/** Results are in files long before this. Only a database that has stopped answering takes so long to close. */
const STOP_WITHIN_MS = 15_000;

export async function serve(): Promise<void> {
  const config = loadConfig();
  const arcade = await startArcade(config);
  const { log } = arcade;
  // Neither a log on a full disk nor a stray failure in a library is worth every running match.
  process.stderr.on('error', () => {});
  process.on('unhandledRejection', (err) => log.error({ err }, 'A failure went unhandled'));
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, async () => {
      log.info({ signal }, 'Stopping');
      await Promise.race([arcade.close(), sleep(STOP_WITHIN_MS)]);
      process.exit();
    });
  }
  log.info({ version: VERSION, port: arcade.port, database: config.databaseUrl ? 'server' : 'embedded' }, 'Started');

  const shared = config.publicUrl ? [config.publicUrl.href] : lanUrls(config, arcade.port);
  console.error(
    [
      'Tricade is open.',
      `  On this machine:  http://localhost:${arcade.port}${config.basePath}/`,
      ...shared.map((url) => `  For friends:      ${url}`),
      '  To make an admin: tricade admin NAME',
    ].join('\n'),
  );
}
