import { hostname } from 'node:os';
import { resolve } from 'node:path';
import proxyAddr from '@fastify/proxy-addr';
import { z } from 'zod';
import { Refusal } from '#shared/engine/refusal.ts';

const LOG_LEVELS = ['silent', 'error', 'warn', 'info', 'debug'] as const;

/** For a process that is one of several. */
export interface ClusterConfig {
  redisUrl: string;
  processName: string;
}

export interface Config {
  /** 0 takes any free port. */
  port: number;
  /** Undefined listens on every address. */
  host: string | undefined;
  /** Ends in a slash. */
  publicUrl: URL | undefined;
  /** The path of `publicUrl` without its last slash: empty, or such as `/arcade`. */
  basePath: string;
  /** Whether to believe the forwarded headers of this address, `hop` proxies away from the server. */
  trustProxy: (address: string, hop: number) => boolean;
  dataDir: string;
  /** Undefined for the embedded database. */
  databaseUrl: string | undefined;
  cluster: ClusterConfig | undefined;
  /** In this process. */
  maxParties: number;
  /** Undefined leaves the arcade open to all. */
  passphrase: string | undefined;
  /** Undefined serves no metrics. */
  metricsToken: string | undefined;
  /** Of a Discord or Slack channel. Undefined posts nothing. */
  webhookUrl: URL | undefined;
  logLevel: (typeof LOG_LEVELS)[number];
}

function parsePublicUrl(text: string): URL {
  const url = new URL(text);
  const isPlain = !url.search && !url.hash && !url.username && /^[\w.~/-]*$/.test(url.pathname);
  if (!/^https?:$/.test(url.protocol) || !isPlain) throw new TypeError('Not a plain web address');
  url.pathname = `${url.pathname}/`.replace(/\/+/g, '/');
  return url;
}

/** `true` trusts one proxy, not all: the addresses further along the header are whatever the visitor wrote. */
function parseTrustProxy(text: string): Config['trustProxy'] {
  if (/^(false|no|off)$/i.test(text)) return () => false;
  const hops = /^(true|yes|on)$/i.test(text) ? 1 : Number(text);
  if (Number.isInteger(hops) && hops >= 0) return (_, hop) => hop < hops;
  return proxyAddr.compile(text.toLowerCase().split(/[\s,]+/));
}

function requireWholeCluster(redisUrl?: string, processName?: string, databaseUrl?: string): Config['cluster'] {
  if (!redisUrl && !processName) return undefined;
  if (!redisUrl) throw new Refusal('PROCESS_NAME is for one of several processes, which also need REDIS_URL.');
  if (!databaseUrl) throw new Refusal('REDIS_URL is for several processes, which must share a DATABASE_URL.');
  return { redisUrl, processName: processName ?? hostname().replace(/\..*/, '') };
}

/** Settings come as text, and an empty one counts as not set. */
export function readConfig(env: Record<string, string | undefined>): Config {
  function read<T>(name: string, expected: string, parse: (text: string) => T): T | undefined {
    const text = env[name]?.trim();
    try {
      return text ? parse(text) : undefined;
    } catch (cause) {
      // An address may hold a password, and a token or a passphrase is one.
      const given = /(URL|TOKEN|PASSPHRASE)$/.test(name) ? '' : `, not ${JSON.stringify(text)}`;
      throw new Refusal(`${name} must be ${expected}${given}.`, { cause });
    }
  }

  const publicUrl = read('PUBLIC_URL', 'an address such as https://example.org/arcade', parsePublicUrl);
  const Port = z.coerce.number().int().min(0).max(65535);
  const Host = z.union([z.ipv4(), z.ipv6(), z.hostname()]);
  const DatabaseUrl = z.string().regex(/^postgres(ql)?:\/\//);
  const LogLevel = z.string().toLowerCase().pipe(z.enum(LOG_LEVELS));
  const proxies = 'true, false, a number of proxies or a list of their addresses';
  const databaseUrl = read(
    'DATABASE_URL',
    'an address such as postgres://user:password@host/tricade',
    DatabaseUrl.parse,
  );
  const redisUrl = read('REDIS_URL', 'an address such as redis://host:6379', z.url({ protocol: /^rediss?$/ }).parse);
  const processName = read('PROCESS_NAME', 'letters, digits and dashes', z.string().regex(/^[\w-]{1,63}$/).parse);
  const MaxParties = z.coerce.number().int().min(1);
  const Token = z.string().regex(/^[!-~]{16,}$/);
  const Passphrase = z.string().regex(/^\P{Cc}{8,200}$/u);
  const parseWebhook = (text: string) => new URL(z.url({ protocol: /^https?$/ }).parse(text));
  return {
    port: read('PORT', 'a whole number from 0 to 65535', Port.parse) ?? 8080,
    host: read('HOST', 'an IP address or a host name', Host.parse),
    publicUrl,
    basePath: publicUrl?.pathname.slice(0, -1) ?? '',
    trustProxy: read('TRUST_PROXY', proxies, parseTrustProxy) ?? (() => false),
    dataDir: read('DATA_DIR', 'a folder', resolve) ?? resolve('data'),
    databaseUrl,
    cluster: requireWholeCluster(redisUrl, processName, databaseUrl),
    maxParties: read('MAX_PARTIES', 'a whole number from 1 up', MaxParties.parse) ?? 400,
    passphrase: read('PASSPHRASE', 'one line of 8 to 200 characters', Passphrase.parse),
    metricsToken: read('METRICS_TOKEN', 'at least 16 ASCII characters with no space', Token.parse),
    webhookUrl: read('WEBHOOK_URL', "the address of a Discord or Slack channel's webhook", parseWebhook),
    logLevel: read('LOG_LEVEL', `one of ${LOG_LEVELS.join(', ')}`, LogLevel.parse) ?? 'info',
  };
}
