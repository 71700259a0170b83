import { existsSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { networkInterfaces } from 'node:os';
import proxyAddr from '@fastify/proxy-addr';
import type { Config } from './config.ts';

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[?::1?\]?)$/i;
const EVERY_ADDRESS = [undefined, '0.0.0.0', '::'];
const VIRTUAL_INTERFACE = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|podman|cni)/;
const CONTAINER_MARKS = ['/.dockerenv', '/run/.containerenv'];

function forwarded(config: Config, request: IncomingMessage, header: 'host' | 'proto'): string | undefined {
  if (!config.trustProxy(request.socket.remoteAddress ?? '', 0)) return undefined;
  return request.headers[`x-forwarded-${header}`]?.toString().split(',').at(-1)?.trim();
}

/** The origin that the visitor's browser asked for. */
function requestedOrigin(config: Config, request: IncomingMessage): URL | null {
  const host = forwarded(config, request, 'host') ?? request.headers.host ?? '';
  return URL.parse(`${forwarded(config, request, 'proto') === 'https' ? 'https' : 'http'}://${host}`);
}

/** The visitor's address, for limits: forwarded headers count only from a trusted proxy. */
export function visitorAddress(config: Config, request: IncomingMessage): string {
  return proxyAddr(request, config.trustProxy);
}

/** False for a request, or a WebSocket, that a page of another site made. Programs send no `Origin`, and pass. */
export function isOwnOrigin(config: Config, request: IncomingMessage): boolean {
  const { origin } = request.headers;
  if (origin === undefined || origin === config.publicUrl?.origin) return true;
  const host = URL.parse(origin)?.host;
  return host !== undefined && host === requestedOrigin(config, request)?.host;
}

/** Where other machines on the network can reach the arcade. A container's own addresses are no use to them. */
export function lanUrls({ host, basePath }: Config, port: number): string[] {
  const urlOf = (address: string) => `http://${address.includes(':') ? `[${address}]` : address}:${port}${basePath}/`;
  if (host !== undefined && !EVERY_ADDRESS.includes(host)) return LOOPBACK.test(host) ? [] : [urlOf(host)];
  if (CONTAINER_MARKS.some((path) => existsSync(path))) return [];
  return Object.entries(networkInterfaces())
    .flatMap(([name, addresses]) => (VIRTUAL_INTERFACE.test(name) ? [] : (addresses ?? [])))
    .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
    .map(({ address }) => urlOf(address));
}

/** What an invite link starts with, ending in a slash. Null if the only known address is the visitor's own machine. */
export function inviteBase(config: Config, request: IncomingMessage): string | null {
  if (config.publicUrl) return config.publicUrl.href;
  const origin = requestedOrigin(config, request);
  if (origin && !LOOPBACK.test(origin.hostname)) return origin.href;
  return lanUrls(config, request.socket.localPort ?? config.port)[0] ?? null;
}
