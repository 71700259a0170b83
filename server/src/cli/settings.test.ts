import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { loadConfig } from './settings.ts';

const folder = mkdtempSync(join(tmpdir(), 'tricade-env-'));
afterEach(() => vi.unstubAllEnvs());
afterAll(() => rmSync(folder, { recursive: true }));

function load(text: string) {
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
