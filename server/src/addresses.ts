import { existsSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { networkInterfaces } from 'node:os';
import proxyAddr from '@fastify/proxy-addr';
import { normalizeIP } from '@fastify/rate-limit';
import type { Config } from './config.ts';
import { lanAddresses } from './lan-addresses.ts';
import { StatusRefusal } from './refusals.ts';

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[?::1?\]?)$/i;
const EVERY_ADDRESS = [undefined, '0.0.0.0', '::'];
const CONTAINER_MARKS = ['/.dockerenv', '/run/.containerenv'];
/** Providers give one household a /56 or a /64, and its devices may take any address in it. */
const HOUSEHOLD_PREFIX_BITS = 56;

function forwarded(config: Config, request: IncomingMessage, header: 'host' | 'proto'): string | undefined {
  if (!config.trustProxy(request.socket.remoteAddress ?? '', 0)) return undefined;
  return request.headers[`x-forwarded-${header}`]?.toString().split(',').at(-1)?.trim();
}

/** The origin that the visitor's browser asked for. */
function requestedOrigin(config: Config, request: IncomingMessage): URL | null {
  const host = forwarded(config, request, 'host') ?? request.headers.host ?? '';
  return URL.parse(`${forwarded(config, request, 'proto') === 'https' ? 'https' : 'http'}://${host}`);
}

/** Some proxies, such as IIS and Azure's, write `192.0.2.9:50001` or `[2001:db8::9]:50001`. */
function withoutPort(entry = ''): string {
  return /^\[(.+)\](:\d+)?$/.exec(entry)?.[1] ?? /^(.+\.\d+):\d+$/.exec(entry)?.[1] ?? entry;
}

/**
 * The key of every limit for each address: the visitor's IPv4 address, or the start of their IPv6 prefix. Forwarded
 * headers count only from a trusted proxy, and an entry that is no address counts as the proxy that passed it on.
 */
export function visitorAddress(config: Config, request: IncomingMessage): string {
  const hops = proxyAddr.all(request).map(withoutPort);
  const isLast = (address: string, hop: number) => !config.trustProxy(address, hop) || !isIP(hops[hop + 1] ?? '');
  return normalizeIP(hops.find(isLast) ?? '', HOUSEHOLD_PREFIX_BITS);
}

/** False for a request, or a WebSocket, that a page of another site made. Programs send no `Origin`, and pass. */
export function isOwnOrigin(config: Config, request: IncomingMessage): boolean {
  const { origin } = request.headers;
  if (origin === undefined || origin === config.publicUrl?.origin) return true;
  const host = URL.parse(origin)?.host;
  return host !== undefined && host === requestedOrigin(config, request)?.host;
}

/** Another site never gets to read this refusal, so it is written for a host whose proxy hides the real address. */
export function requireOwnOrigin(config: Config, request: IncomingMessage): void {
  if (isOwnOrigin(config, request)) return;
  const origin = URL.parse(request.headers.origin ?? '')?.origin ?? 'null';
  if (origin === 'null') throw new StatusRefusal(403, 'Requests from other sites are refused.');
  const remedy = `If a proxy serves it there, its host must set PUBLIC_URL=${origin}${config.basePath}`;
  throw new StatusRefusal(403, `The arcade does not know ${origin} as its own address. ${remedy} and restart it.`);
}

/** Where other machines on the network can reach the arcade. A container's own addresses are no use to them. */
export function lanUrls({ host, basePath }: Config, port: number): string[] {
  const urlOf = (address: string) => `http://${address.includes(':') ? `[${address}]` : address}:${port}${basePath}/`;
  if (host !== undefined && !EVERY_ADDRESS.includes(host)) return LOOPBACK.test(host) ? [] : [urlOf(host)];
  if (CONTAINER_MARKS.some((path) => existsSync(path))) return [];
  return lanAddresses(networkInterfaces()).map(urlOf);
}

/** What an invite link starts with, ending in a slash. Null if the only known address is the visitor's own machine. */
export function inviteBase(config: Config, request: IncomingMessage): string | null {
  if (config.publicUrl) return config.publicUrl.href;
  const origin = requestedOrigin(config, request);
  if (origin && !LOOPBACK.test(origin.hostname)) return origin.href;
  return lanUrls(config, request.socket.localPort ?? config.port)[0] ?? null;
}

/** As `inviteBase`, but where no address suits a friend, it gives the one that the visitor used. */
export function linkBase(config: Config, request: IncomingMessage): string {
  return inviteBase(config, request) ?? requestedOrigin(config, request)?.href ?? '/';
}
