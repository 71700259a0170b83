import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import fc from 'fast-check';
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

test.each([
  ['192.0.2.9:50001', '192.0.2.9'],
  ['::ffff:192.0.2.9', '192.0.2.9'],
  ['::ffff:192.0.2.9:50001', '192.0.2.9'],
  ['192.0.2.9:50001, 10.0.0.2:443', '192.0.2.9'],
  ['2001:DB8:0:1ff:1:2:3:4', '2001:db8:0:100::'],
  ['[2001:db8:0:100::9]:50001', '2001:db8:0:100::'],
  ['[2001:db8:0:200::9]', '2001:db8:0:200::'],
  ['fe80::9%eth0', 'fe80::'],
  ['192.0.2.9, unknown', '10.0.0.1'],
])('a visitor who is forwarded as %s counts as %s', (forwarded, address) => {
  const request = requestWith({ 'x-forwarded-for': forwarded });
  expect(visitorAddress(readConfig({ TRUST_PROXY: '10.0.0.0/8' }), request)).toBe(address);
});

test('whatever is forwarded, the visitor counts as some address', () => {
  const config = readConfig({ TRUST_PROXY: '3' });
  const piece = fc.oneof(fc.ipV4(), fc.ipV6(), fc.constantFrom(':', ':80', '[', ']', ',', '%', '%a.b'), fc.string());
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 4 }), (pieces) => {
      expect(isIP(visitorAddress(config, requestWith({ 'x-forwarded-for': pieces.join('') })))).not.toBe(0);
    }),
    { seed: 1, numRuns: 2000 },
  );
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
