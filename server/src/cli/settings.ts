import { existsSync, readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { type Config, readConfig } from '../config.ts';

const ENV_FILE = '.env';

/** The environment, and under it a .env file in the working folder. */
export function loadConfig(): Config {
  // The decoder drops a byte order mark.
  const fromFile = existsSync(ENV_FILE) ? parseEnv(new TextDecoder().decode(readFileSync(ENV_FILE))) : {};
  return readConfig({ ...fromFile, ...process.env });
}
