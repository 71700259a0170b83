import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { loadConfig } from './settings.ts';

const folder = mkdtempSync(join(tmpdir(), 'tricade-env-'));
afterEach(() => vi.unstubAllEnvs());
afterAll(() => rmSync(folder, { recursive: true }));

function load(text: string | Buffer) {
  writeFileSync(join(folder, '.env'), text);
  return loadConfig(join(folder, '.env'));
}

test.each([
  '\uFEFFMAX_PARTIES=7\r\nLOG_LEVEL=warn\r\n',
  '# Ours\rMAX_PARTIES=7\rLOG_LEVEL=warn',
  'MAX_PARTIES=7\n   \nLOG_LEVEL=warn\n',
  'export MAX_PARTIES = "7"\n\tLOG_LEVEL=WARN  # for now\n',
])('a .env file saved as %j is read', (text) => {
  expect(load(text)).toMatchObject({ maxParties: 7, logLevel: 'warn' });
});

test('the environment comes before the file', () => {
  vi.stubEnv('MAX_PARTIES', '9');
  expect(load('MAX_PARTIES=7').maxParties).toBe(9);
});

test('a .env that cannot be read is refused in a sentence', () => {
  expect(() => loadConfig(folder)).toThrow(/cannot be read: .*\.$/);
});

test.each([
  ['UTF-16', Buffer.from('\uFEFFMAX_PARTIES=7\r\n', 'utf16le')],
  ['big-endian UTF-16', Buffer.from('\uFEFFMAX_PARTIES=7\r\n', 'utf16le').swap16()],
  ['Windows-1252', Buffer.from('PASSPHRASE=crème brûlée', 'latin1')],
])('a .env in %s is refused, naming the encoding', (_, bytes) => {
  expect(() => load(bytes)).toThrow(/\.env is not UTF-8 .*UTF-16.*save it again as UTF-8\.$/);
});

test.each([
  ['METRICS_TOKEN=sixteen$letters$$long # for Prometheus', 'sixteen$letters$$long'],
  ["METRICS_TOKEN = 'sixteen#letters#long' #1", 'sixteen#letters#long'],
  ['#METRICS_TOKEN=old#one\nMETRICS_TOKEN=\n#Later', undefined],
])('the secret in %j is read as it was written', (text, metricsToken) => {
  expect(load(text).metricsToken).toBe(metricsToken);
});

test.each([
  'PASSPHRASE=#open sesame',
  'export PASSPHRASE = we are the #1',
  'PORT=1\r\nMETRICS_TOKEN=sixteen-letters-long#er',
])('the secret in %j is refused rather than cut short', (text) => {
  expect(() => load(text)).toThrow(/^A # cuts \w+ short in \.env: put its value in single quotes\.$/);
});
