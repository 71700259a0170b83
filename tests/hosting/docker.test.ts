import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, cpSync, existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { validate } from 'dockerfile-utils';
import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { withComposeSecrets } from '#server/cli/settings.ts';
import { readConfig } from '#server/config.ts';
import type { Me } from '#shared/protocol/api.ts';
import { Visitor } from '../support/arcade.ts';
import { scratchFolder, startPostgresForTest } from '../support/daemons.ts';
import { buildImage, containerOf } from '../support/image.ts';
import { POSTGRES } from '../support/postgres.ts';
import { findProgram } from '../support/programs.ts';
import { expectWholeArcade } from '../support/served.ts';
import { type Environment, freePort, ServerProcess } from '../support/server-process.ts';
import { CAN_UNSHARE } from '../support/small-disk.ts';

const COMPOSE = findProgram('docker-compose');

interface Service {
  environment: Environment;
  ports?: { host_ip?: string; published: string; target: number }[];
  volumes?: { type: string; source: string; target: string }[];
  network_mode?: string;
  command?: string[];
}

interface Project {
  services: Record<string, Service> & Record<'arcade' | 'database', Service>;
  networks: { default: { enable_ipv6?: boolean } };
}

/** As Compose itself reads docker-compose.yml, given these variables in the shell and this text in .env. */
function readProject(env: Environment = {}, dotEnv?: string): Project {
  const cwd = scratchFolder();
  for (const name of ['docker-compose.yml', 'deploy']) cpSync(name, join(cwd, name), { recursive: true });
  if (dotEnv) writeFileSync(join(cwd, '.env'), dotEnv);
  const json = execFileSync(COMPOSE ?? '', ['config', '--format', 'json'], { cwd, env, stdio: 'pipe' }).toString();
  // Compose doubles each $ that it prints, so that what it prints can be read again.
  return JSON.parse(json.replaceAll('$$', '$'));
}

const readServices = (env?: Environment) => readProject(env).services;
const configOf = ({ environment }: Service) => readConfig(withComposeSecrets(environment));

test('the Dockerfile passes its linter', () => {
  expect(validate(readFileSync('Dockerfile', 'utf8'))).toEqual([]);
});

describe.skipIf(!COMPOSE)('docker-compose.yml (needs docker-compose 2.30 or later)', () => {
  test('publishes the arcade alone, holds no secret, and keeps all data in volumes', () => {
    const { arcade, database, ...others } = readServices();
    expect(others).toEqual({});
    expect(arcade).toMatchObject({
      init: true,
      stop_grace_period: '30s',
      ports: [{ published: '8080', target: 8080 }],
    });
    expect(arcade.ports?.[0]?.host_ip).toBeUndefined();
    expect(arcade.volumes).toContainEqual(expect.objectContaining({ type: 'volume', target: '/data' }));
    expect(database).toMatchObject({ network_mode: 'none' });
    expect(database.ports).toBeUndefined();
    expect(database.volumes).toContainEqual(expect.objectContaining({ type: 'volume', target: '/var/lib/postgresql' }));
    expect(JSON.stringify([arcade, database])).not.toMatch(/password|secret/i);
    expect(readConfig(arcade.environment).trustProxy('172.18.0.1', 0)).toBe(false);
  });

  test.each([
    { profile: 'tls', more: {}, names: ['arcade', 'caddy', 'database'] },
    {
      profile: 'several',
      more: { REDIS_URL: 'redis://redis' },
      names: ['arcade', 'arcade-2', 'balancer', 'database', 'redis'],
    },
  ])('with the $profile profile, is open to other machines only through Caddy', ({ profile, more, names }) => {
    const services = readServices({ COMPOSE_PROFILES: profile, DOMAIN: 'example.org', ...more } as Environment);
    expect(Object.keys(services).sort()).toEqual(names);
    const ports = Object.values(services).flatMap((service) => service.ports ?? []);
    expect(ports.filter(({ host_ip }) => host_ip !== '127.0.0.1').map(({ target }) => target)).toEqual([80, 443]);
    const caddy = services.caddy ?? services.balancer;
    const { source = '', target = '' } = caddy?.volumes?.find(({ type }) => type === 'bind') ?? {};
    expect(statSync(source).isDirectory()).toBe(true);
    expect(caddy?.command?.at(-1)).toBe(`${target}/compose-${profile}.Caddyfile`);
    expect(existsSync(join(source, `compose-${profile}.Caddyfile`))).toBe(true);
    for (const name of names.filter((each) => each.startsWith('arcade'))) {
      const config = readConfig(services[name]?.environment ?? {});
      expect([config.publicUrl?.href, config.trustProxy('172.18.0.9', 0)]).toEqual(['https://example.org/', true]);
      expect(config.cluster?.processName).toBe(profile === 'several' ? name : undefined);
    }
  });

  test.each<[Environment, string | undefined]>([
    [{ TRUST_PROXY: 'true' }, '127.0.0.1'],
    [{ TRUST_PROXY: '2', DOMAIN: 'example.org' }, '127.0.0.1'],
    [{ TRUST_PROXY: '10.0.0.2', PUBLISH: '10.0.0.3:8080' }, '10.0.0.3'],
    [{ PUBLIC_URL: 'http://arcade.lan:8080' }, undefined],
  ])('with %o, publishes the port at %s', (settings, address) => {
    const dotEnv = Object.entries(settings).map((pair) => pair.join('='));
    const { ports = [] } = readProject({}, dotEnv.join('\n')).services.arcade;
    expect(ports.map(({ host_ip, published }) => [host_ip, published])).toEqual([[address, '8080']]);
  });

  test('gives its network IPv6, unless told not to', () => {
    expect(readProject().networks.default.enable_ipv6).toBe(true);
    expect(readProject({ IPV6: 'false' }).networks.default.enable_ipv6).toBeFalsy();
  });

  test.each([
    ['sixteen-plain-letters', 'sixteen-plain-letters'],
    ['$tarts_with_a_dollar', '$tarts_with_a_dollar'],
    ['pa$$word-in-$HOME-town # a comment\r', 'pa$$word-in-$HOME-town'],
    ['"pa$$word-in-$HOME-town"', 'pa$$word-in-$HOME-town'],
    ["'pa$$word-in-#HOME-town'", 'pa$$word-in-#HOME-town'],
  ])('passes the secret %j to every process as it was written', (written, secret) => {
    const shell = { HOME: '/home/ann', COMPOSE_PROFILES: 'several', REDIS_URL: 'redis://redis' };
    const { services } = readProject(shell, `PASSPHRASE=${written}\nMETRICS_TOKEN=${written}\nHOST=127.0.0.1\n`);
    for (const name of ['arcade', 'arcade-2']) {
      const expected = { passphrase: secret, metricsToken: secret, host: undefined };
      expect(configOf(services[name] as Service)).toMatchObject(expected);
    }
  });

  test("passes a secret on from the shell, ahead of the file's", () => {
    for (const dotEnv of [undefined, 'PASSPHRASE=from the file']) {
      const { arcade } = readProject({ PASSPHRASE: 'from the $hell' }, dotEnv).services;
      expect(configOf(arcade).passphrase).toBe('from the $hell');
    }
  });

  test.skipIf(!POSTGRES || !CAN_UNSHARE)(
    "the Dockerfile's steps make an arcade that runs on its settings (needs PostgreSQL and unshare)",
    async () => {
      const folder = scratchFolder();
      chmodSync(folder, 0o755);
      const [image, postgres] = await Promise.all([buildImage(folder), startPostgresForTest()]);
      const { arcade, database } = readServices({ PORT: `${await freePort()}` });
      const { POSTGRES_USER, POSTGRES_DB } = database.environment;
      const owner = new pg.Client(postgres.url);
      await owner.connect();
      for (const sql of [`ROLE ${POSTGRES_USER} LOGIN`, `DATABASE ${POSTGRES_DB} OWNER ${POSTGRES_USER}`]) {
        await owner.query(`CREATE ${sql}`);
      }
      await owner.end();

      // The folder of the private cluster's socket stands for the volume that the two containers share.
      const sockets = new URL(postgres.url).searchParams.get('host') ?? '';
      const DATABASE_URL = arcade.environment.DATABASE_URL?.replace('/var/run/postgresql', sockets) ?? '';
      expect(join(image.root, arcade.environment.DATA_DIR ?? '')).toBe(image.env.DATA_DIR);
      const { asUser, cwd, env: imageEnv } = containerOf(image);
      const env = { ...imageEnv, ...arcade.environment, DATABASE_URL, HOST: '127.0.0.1', DATA_DIR: imageEnv.DATA_DIR };
      const container = (...command: string[]) => {
        const process = new ServerProcess(env, { command: [...asUser, ...command], cwd });
        onTestFinished(async () => void (await process.stop('SIGKILL')));
        return process;
      };
      const [checker = '', ...words] = [...asUser, ...image.healthCheck];
      const isHealthy = () => spawnSync(checker, words, { env }).status === 0;
      expect(image.user).toBe('node');

      const offline = await container('unshare', '--map-root-user', '--net', ...image.command).start();
      expect(offline.stderr).toMatch(/http:\/\/localhost:\d+\/.*tricade admin NAME/s);
      expect(isHealthy()).toBe(false);
      expect(await offline.stop()).toBe(0);

      const server = await container(...image.command).start();
      expect(isHealthy()).toBe(true);
      const { guest, player } = await expectWholeArcade(server);
      const matchId = player.knows.seating?.matchId;
      const { password } = JSON.parse((await container('tricade').run(['admin', 'Boss'])).toString());
      const backup = await container('tricade').run(['backup', '-']);
      expect(await server.stop()).toBe(0);

      await server.start();
      await container('tricade').run(['restore', '--replace', '-'], backup);
      expect((await guest.get<Me>('api/me')).player?.name).toBe('Ann');
      expect((await guest.fetch('GET', `api/replays/${matchId}`)).status).toBe(200);
      expect(await new Visitor(server).call('POST', 'api/sessions', { name: 'Boss', password })).toMatchObject({
        player: { name: 'Boss', isAdmin: true },
      });
    },
  );
});
