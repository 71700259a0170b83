import type { IncomingMessage } from 'node:http';
import { expect, test } from 'vitest';
import { inviteBase, lanUrls, visitorAddress } from './addresses.ts';
import { readConfig } from './config.ts';

function requestWith(headers: Record<string, string>): IncomingMessage {
  return { headers, socket: { remoteAddress: '10.0.0.1', localPort: 8080 } } as unknown as IncomingMessage;
}

test('settings read as people type them, and an empty one is not set', () => {
  const config = readConfig({
    PORT: ' 9000\r',
    PUBLIC_URL: 'HTTPS://Example.org/arcade/',
    LOG_LEVEL: 'WARN',
    HOST: '',
  });
  expect(config).toMatchObject({ port: 9000, basePath: '/arcade', logLevel: 'warn', host: undefined });
  expect(config.publicUrl?.href).toBe('https://example.org/arcade/');
});

test.each([
  ['PORT', 'eighty'],
  ['PORT', '70000'],
  ['HOST', 'http://example.org'],
  ['PUBLIC_URL', 'example.org/arcade'],
  ['PUBLIC_URL', 'https://example.org/a"b'],
  ['TRUST_PROXY', 'maybe'],
  ['DATABASE_URL', 'mysql://user:hunter2@host/db'],
  ['LOG_LEVEL', 'loud'],
])('%s=%s is refused by name, and no password is repeated', (name, value) => {
  expect(() => readConfig({ [name]: value })).toThrow(new RegExp(`^${name} must be (?!.*hunter2)`));
});

test.each([
  ['', '10.0.0.1'],
  ['true', '192.0.2.2'],
  ['2', '192.0.2.1'],
  ['10.0.0.0/8, loopback', '192.0.2.2'],
  ['loopback', '10.0.0.1'],
])('with TRUST_PROXY=%s the visitor is %s', (TRUST_PROXY, address) => {
  const request = requestWith({ 'x-forwarded-for': '192.0.2.1, 192.0.2.2' });
  expect(visitorAddress(readConfig({ TRUST_PROXY }), request)).toBe(address);
});

test('an invite starts with an address that a friend can open, never localhost', () => {
  const from = (host: string, env = {}) =>
    inviteBase(readConfig(env), requestWith({ host, 'x-forwarded-host': 'proxy.example' }));
  expect(from('localhost:8080', { PUBLIC_URL: 'https://example.org/arcade' })).toBe('https://example.org/arcade/');
  expect(from('192.168.1.5:8080')).toBe('http://192.168.1.5:8080/');
  expect(from('127.0.0.1:8080', { TRUST_PROXY: 'true' })).toBe('http://proxy.example/');
  expect(from('localhost:8080', { HOST: '192.168.1.5' })).toBe('http://192.168.1.5:8080/');
  expect(from('[::1]:8080', { HOST: '127.0.0.1' })).toBeNull();
  expect(from('localhost:8080')).toBe(lanUrls(readConfig({}), 8080)[0] ?? null);
});
