import { existsSync, readFileSync } from 'node:fs';
import dotenv from 'dotenv';
import { type Config, readConfig } from '../config.ts';
import { refuseFile } from './io.ts';

/** Node's own `parseEnv` loses the setting that follows a line of spaces. */
function readEnvFile(path: string): Record<string, string> {
  try {
    return existsSync(path) ? dotenv.parse(readFileSync(path)) : {};
  } catch (error) {
    return refuseFile(path, 'read', error);
  }
}

/** The environment, and under it a .env file in the working folder. */
export function loadConfig(envFile = '.env'): Config {
  return readConfig({ ...readEnvFile(envFile), ...process.env });
}
