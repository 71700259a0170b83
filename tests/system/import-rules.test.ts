import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';

/** Each file holds one import, which breaks the rule beside it. */
const OFFENCES = [
  ['shared/src/engine/a.ts', '#server/target.ts', 'shared-stands-alone'],
  ['shared/src/engine/b.ts', 'node:fs', 'shared-runs-anywhere'],
  ['client/src/pages/a.ts', '#server/target.ts', 'client-needs-no-server'],
  ['server/src/a.ts', '../../client/src/ui/target.ts', 'server-needs-no-client'],
  ['client/src/games/one/a.ts', '#shared/games/two/target.ts', 'no-game-imports-another'],
  ['server/src/party/a.ts', '#shared/games/two/target.ts', 'only-registries-name-games'],
  ['client/src/levels/a.ts', '../admin/target.ts', 'client-imports-point-down'],
  ['client/src/play/a.ts', '../boards/target.ts', 'client-imports-point-down'],
  ['client/src/ui/a.ts', '../games/target.ts', 'client-imports-point-down'],
  ['client/src/net/a.ts', '../ui/target.ts', 'client-imports-point-down'],
  ['client/src/unlisted/a.ts', '../ui/target.ts', 'client-code-has-a-layer'],
  ['client/src/net/b.ts', 'three', 'net-needs-no-browser'],
  ['server/src/party/play/a.ts', '../lobby/target.ts', 'party-imports-point-down'],
  ['server/src/party/lobby/a.ts', '@colyseus/core', 'only-transport-and-cluster-know-colyseus'],
  ['server/src/party/lobby/b.ts', '../play/target.ts', 'the-lobby-knows-play-by-its-contract'],
  ['server/src/store/a.ts', '../party/lobby/target.ts', 'store-needs-no-party'],
  ['server/src/api/a.ts', '../generated/target.ts', 'only-the-store-queries'],
  ['server/src/b.ts', './c.ts', 'no-cycles-at-run-time'],
] as const;
const INNOCENT = [
  ['server/src/c.ts', './b.ts'],
  ['server/src/party/transport/a.ts', '../lobby/target.ts'],
  ['client/src/admin/a.ts', '../boards/target.ts'],
  ['client/src/games/two/b.ts', '../target.ts'],
  ['client/src/games/two/a.ts', '#shared/games/two/target.ts'],
] as const;
const TARGETS = [
  'server/src',
  'server/src/generated',
  'server/src/party/lobby',
  'server/src/party/play',
  ...['admin', 'boards', 'games', 'ui'].map((part) => `client/src/${part}`),
  'shared/src/games/two',
];

// With a TypeScript that it does not know, the checker skips every file and reports success.
test('each forbidden import fails the check, and an allowed one does not', ({ onTestFinished }) => {
  const root = mkdtempSync(join(tmpdir(), 'tricade-imports-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const write = (path: string, source: string) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), source);
  };
  for (const file of ['package.json', '.dependency-cruiser.mjs']) cpSync(file, join(root, file));
  for (const folder of TARGETS) write(`${folder}/target.ts`, 'export const target: number = 1;');
  for (const [path, imported] of [...OFFENCES, ...INNOCENT]) write(path, `import '${imported}';`);

  const command = [resolve('node_modules/dependency-cruiser/bin/dependency-cruise.mjs'), 'shared', 'server', 'client'];
  const { status, stdout } = spawnSync(process.execPath, command, {
    cwd: root,
    encoding: 'utf8',
    env: { NO_COLOR: '1' },
  });
  for (const [path, , rule] of OFFENCES) expect(stdout).toContain(`${rule}: ${path}`);
  expect(status).toBe(OFFENCES.length);
});
