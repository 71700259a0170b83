import { lanUrls } from '../addresses.ts';
import { startArcade } from '../arcade.ts';
import { loadConfig } from './settings.ts';

export async function serve(): Promise<void> {
  const config = loadConfig();
  const arcade = await startArcade(config);
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => arcade.close().then(() => process.exit()));
  }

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
