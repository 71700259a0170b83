import { existsSync, readFileSync } from 'node:fs';
import dotenv from 'dotenv';
import { Refusal } from '#shared/engine/refusal.ts';
import { type Config, readConfig } from '../config.ts';
import { refuseFile } from './io.ts';

type Environment = Record<string, string | undefined>;

/** Any text is a valid secret, so one that had been altered on its way here would go unnoticed. */
const SECRETS = ['PASSPHRASE', 'METRICS_TOKEN'];

/** Node's own `parseEnv` loses the setting that follows a line of spaces. */
function parseEnv(text: string): Environment {
  // In a value without quotes, only a # with a space on each side is plainly meant as a comment.
  const isCutShort = (name: string) =>
    new RegExp(`^\\s*(export\\s+)?${name}\\s*=(?![ \\t]*['"\`])[^#\\r\\n]*((?<=\\S)#|#(?=\\S))`, 'm').test(text);
  const cutShort = SECRETS.find(isCutShort);
  if (cutShort) throw new Refusal(`A # cuts ${cutShort} short in .env: put its value in single quotes.`);
  return dotenv.parse(text);
}

function readEnvFile(path: string): string {
  try {
    return existsSync(path) ? new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path)) : '';
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_ENCODING_INVALID_ENCODED_DATA') refuseFile(path, 'read', error);
    throw new Refusal(`${path} is not UTF-8 (Windows PowerShell writes UTF-16): save it again as UTF-8.`);
  }
}

/**
 * Docker Compose takes a `$` in .env for the start of a variable. So docker-compose.yml passes each secret twice: as
 * Compose has read it, in `NAME_FROM_COMPOSE`, and as the raw text of its line, in `NAME`.
 */
export function withComposeSecrets(env: Environment): Environment {
  const secrets = SECRETS.filter((name) => `${name}_FROM_COMPOSE` in env).map((name) => {
    const written = parseEnv(`${name}=${env[name] ?? ''}`)[name];
    return [name, written?.includes('$') ? written : env[`${name}_FROM_COMPOSE`] || written];
  });
  return { ...env, ...Object.fromEntries(secrets) };
}

/** The environment, and under it a .env file in the working folder. */
export function loadConfig(envFile = '.env'): Config {
  return readConfig({ ...parseEnv(readEnvFile(envFile)), ...withComposeSecrets(process.env) });
}
