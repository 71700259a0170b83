import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { GAMES } from '#shared/games/registry.ts';
import type { GameList } from '#shared/protocol/api.ts';
import { TestArcade } from '../support/arcade.ts';
import { runOf, save } from '../support/matches.ts';

const BOARD = 'minefield.classic.easy.s1';
const REQUESTS_PER_ROUTE = 12;

interface Operation {
  summary?: string;
  parameters?: { name: string; in: string }[];
  requestBody?: { content: Record<string, { schema: { properties?: object } }> };
}
interface Description {
  servers: { url: string }[];
  paths: Record<string, Record<string, Operation>>;
}

let arcade: TestArcade;
beforeAll(async () => {
  arcade = await TestArcade.start({ PUBLIC_URL: 'https://example.org/arcade', TRUST_PROXY: '1' });
});
afterAll(() => arcade.close());

test('everything is served under the path of PUBLIC_URL, and the health check at the root too', async () => {
  const visitor = arcade.visitor();
  expect((await visitor.get<GameList>('api/games')).games.map(({ id }) => id)).toEqual(GAMES.map(({ id }) => id));
  expect(await visitor.get('api/arcade')).toMatchObject({ inviteBase: 'https://example.org/arcade/' });
  for (const path of ['healthz', '/healthz']) expect(await visitor.get(path)).toMatchObject({ status: 'ok' });
  for (const path of ['/api/games', 'api/nothing', 'assets/gone-1234.js'])
    await expect(visitor.get(path)).rejects.toThrow('404');
});

test('the cookie is HttpOnly and SameSite, stays under the path, and is Secure only over HTTPS', async () => {
  const cookieFrom = async (origin: string) =>
    (await arcade.visitor().fetch('POST', 'api/guests', { name: 'Ann' }, { origin })).headers.get('set-cookie');
  expect(await cookieFrom('https://example.org')).toMatch(/; Path=\/arcade; HttpOnly; Secure; SameSite=Lax$/);
  expect(await cookieFrom(new URL(arcade.url).origin)).toMatch(/; Path=\/arcade; HttpOnly; SameSite=Lax$/);
});

test('a port in X-Forwarded-For, or another address of one IPv6 prefix, does not make a new visitor', async () => {
  for (const addressOf of [(n: number) => `198.51.100.9:${50000 + n}`, (n: number) => `2001:db8:0:${n}::1`]) {
    const statuses = [];
    for (let n = 1; n <= 11; n++) {
      const [body, headers] = [{ name: 'Sample', password: 'wrong password' }, { 'x-forwarded-for': addressOf(n) }];
      statuses.push((await arcade.visitor().fetch('POST', 'api/sessions', body, headers)).status);
    }
    expect(statuses).toEqual([...Array(10).fill(401), 429]);
  }
});

test.each(['https://elsewhere.example', 'https://example.org.elsewhere.example', 'http://127.0.0.1:1', 'null'])(
  'a page of %s is refused',
  async (origin) => {
    const response = await (await arcade.guest('Ann')).fetch('PATCH', 'api/me', { name: 'Changed' }, { origin });
    expect([response.status, response.headers.get('access-control-allow-origin')]).toEqual([403, null]);
  },
);

test.each([
  ['GET', `api/leaderboards/${BOARD}?limit=0`, undefined, '400 "limit" is wrong: Too small'],
  ['GET', `api/leaderboards/${BOARD}?period=year`, undefined, '400 "period" is wrong'],
  ['GET', `api/leaderboards/${BOARD}?after=7`, undefined, '400 "after" must be the "next" of an earlier page.'],
  ['GET', 'api/leaderboards/pinball', undefined, '404 There is no leaderboard "pinball".'],
  ['GET', 'api/levels?search=a%00b', undefined, '400 A search cannot contain control characters.'],
  ['GET', 'api/replays/%E0%A4%A', undefined, '400'],
  ['GET', 'api/me/progress/minefield', undefined, '401 Choose a name, or sign in, first.'],
  ['POST', 'api/guests', {}, '400 A name must be text.'],
  ['POST', 'api/guests', { name: '\u2800' }, '400 A name needs at least one visible character.'],
  ['POST', 'api/guests', { name: 'x'.repeat(21) }, '400 A name can have at most 20 characters.'],
  ['POST', 'api/guests', { name: 'x'.repeat(20_000) }, '413 The body is larger than the limit of 16 kB.'],
  ['POST', 'api/accounts', { name: 'Ann', password: 'short' }, '400 A password needs at least 8 characters.'],
  ['POST', `api/leaderboards/${BOARD}`, { value: 1 }, '404'],
])('%s %s names its fault', async (method, path, body, refusal) => {
  await expect(arcade.visitor().call(method, path, body)).rejects.toThrow(refusal);
});

test('every route is described, and none answers nonsense with a 5xx', async () => {
  const { servers, paths } = await arcade.visitor().get<Description>('api/openapi.json');
  expect(servers).toEqual([{ url: '/arcade' }]);
  const admin = arcade.visitor();
  await admin.call('POST', 'api/sessions', await arcade.store.admin.makeAdmin({ admin: 'test', reason: '' }, 'Root'));
  const bystander = await arcade.guest('Bystander');
  const match = runOf(bystander, BOARD, 1000);
  await save(arcade, match);

  const plausible = [
    BOARD,
    'minefield.daily.medium.s1',
    'minefield',
    bystander.player.id,
    match.id,
    '1',
    'around',
    'today',
  ];
  const odd = [
    '',
    ' ',
    '\0',
    'a\0b',
    '%',
    "'",
    '\\',
    '__proto__',
    '-1',
    '1.5',
    '1e99',
    '2147483648',
    '0000-01-01',
    '9999999999_9999999999999_9999999999',
  ];
  const Word = fc.oneof(fc.constantFrom(...plausible), fc.constantFrom(...odd), fc.string({ unit: 'grapheme' }));
  const fieldsOf = <Value>(names: string[], value: fc.Arbitrary<Value>) =>
    fc.record(Object.fromEntries(names.map((name) => [name, value])), { requiredKeys: [] });

  let asked = 0;
  for (const [path, operations] of Object.entries(paths)) {
    expect(path).toMatch(/^\/(api\/|healthz$|livez$)/);
    for (const [method, { summary, parameters = [], requestBody }] of Object.entries(operations)) {
      expect(summary, path).toBeTruthy();
      const bodyFields = Object.keys(requestBody?.content['application/json']?.schema.properties ?? {});
      const Request = fc.record({
        path: fc.tuple(Word, Word),
        query: fieldsOf(
          parameters.filter((each) => each.in === 'query').map(({ name }) => name),
          Word,
        ),
        body: fc.oneof({ weight: 3, arbitrary: fieldsOf(bodyFields, fc.oneof(Word, fc.jsonValue())) }, fc.jsonValue()),
      });
      const caller = path.startsWith('/api/admin') ? admin : await arcade.guest('Monkey');
      const numRuns = parameters.length + bodyFields.length > 0 ? REQUESTS_PER_ROUTE : 1;
      for (const request of fc.sample(Request, { seed: 2, numRuns })) {
        const filled = path.slice(1).replace(/\{\w+\}/g, () => encodeURIComponent(request.path.pop() || '-'));
        const url = `${filled}?${new URLSearchParams(request.query as Record<string, string>)}`;
        const body = method === 'get' ? undefined : request.body;
        const response = await caller.fetch(method.toUpperCase(), url, body, {
          'x-forwarded-for': `192.0.2.${asked++ % 250}`,
        });
        const answer = await response.text();
        expect(response.status, `${method} ${url} ${JSON.stringify(body)}: ${answer}`).toBeLessThan(500);
        if (!response.ok) expect(JSON.parse(answer).message).toMatch(/\w/);
      }
    }
  }
  expect(asked).toBeGreaterThan(300);
});
