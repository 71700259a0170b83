import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import fc from 'fast-check';
import { pino } from 'pino';
import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { readConfig } from '#server/config.ts';
import { OWN_RECORD_EVERY_MS } from '#server/store/boards/announcements.ts';
import { DAY_MS } from '#server/store/periods.ts';
import { type Announcer, announce } from '#server/webhook/announcer.ts';
import { composeMessage } from '#server/webhook/messages.ts';
import { minefield } from '#shared/games/minefield/game.ts';
import { worminator } from '#shared/games/worminator/game.ts';
import { type Guest, TestArcade } from '../support/arcade.ts';
import { GAMES_WITH_SPARE_BOARDS, runOf, save, spareBoard } from '../support/matches.ts';

const DISCORD = '/api/webhooks/123/secret-token';
const SLACK = '/services/T1/B2/secret-token';

type Answer = [status: number, headers?: Record<string, string>];
let posts: { url?: string; body: { content?: string; text?: string } }[] = [];
/** The stand-in gives these in turn, and then 200. */
let answers: Answer[] = [];
let logged: string[] = [];
const standIn = createServer(async (request, response) => {
  posts.push({ url: request.url, body: (await json(request)) as object });
  const [status, headers] = answers.shift() ?? [200];
  response.writeHead(status, headers).end();
});
const addressOf = (path: string) => `http://127.0.0.1:${(standIn.address() as AddressInfo).port}${path}`;

let arcade: TestArcade;
let [ann, bob] = [] as unknown as [Guest, Guest];
beforeAll(async () => {
  await once(standIn.listen(0, '127.0.0.1'), 'listening');
  arcade = await TestArcade.start({ PUBLIC_URL: 'https://arcade.test' }, GAMES_WITH_SPARE_BOARDS);
  [ann, bob] = await Promise.all([arcade.guest('Ann'), arcade.guest('Bob')]);
});
afterAll(async () => {
  vi.useRealTimers();
  await arcade.close();
  standIn.close();
});

// Each test has a week of its own, from noon, so that it finds nothing left over to post.
let noon = Date.parse('2027-03-01T12:00Z');
beforeEach(() => {
  [posts, answers, logged] = [[], [], []];
  noon += 7 * DAY_MS;
  vi.useRealTimers();
  vi.useFakeTimers({ toFake: ['Date'], now: noon });
});

function announcerFor(path: string): Announcer {
  return {
    config: readConfig(arcade.settings),
    store: arcade.store,
    games: GAMES_WITH_SPARE_BOARDS,
    webhook: new URL(addressOf(path)),
    log: pino({}, { write: (line) => logged.push(line) }),
    stopping: new AbortController().signal,
    failuresInARow: 0,
    isGone: false,
  };
}

async function after(ms: number, announcer: Announcer): Promise<number> {
  vi.setSystemTime(Date.now() + ms);
  await announce(announcer);
  return posts.length;
}

const score = (...run: Parameters<typeof runOf>) => save(arcade, runOf(...run));

test('a record is posted once, with its replay, and a run that beats nothing is not', async () => {
  const [board, discord] = [spareBoard(), announcerFor(DISCORD)];
  const record = runOf(ann, board, 30_290);
  await save(arcade, record);
  await Promise.all([announce(discord), announce(announcerFor(DISCORD))]);
  await score(bob, board, 31_000);
  expect(await after(60_000, discord)).toBe(1);
  expect(posts[0]).toEqual({
    url: `${DISCORD}?wait=true`,
    body: {
      content: `🏆 Ann set a record in Minefield\\, Spare 0\\: 30\\.290 s [Watch](https://arcade.test/replays/${record.id})`,
      allowed_mentions: { parse: [] },
      flags: 4,
    },
  });
});

test("a rival's record is posted at once, and one's own improvements only now and then", async () => {
  const [board, slack] = [spareBoard(), announcerFor(SLACK)];
  for (const [who, value] of [
    [ann, 9000],
    [bob, 8000],
    [bob, 7000],
    [bob, 6000],
  ] as const) {
    await score(who, board, value);
    await after(10_000, slack);
  }
  await after(OWN_RECORD_EVERY_MS, slack);
  expect(posts.map(({ body }) => body.text?.replace(/ set .*:/, ''))).toEqual([
    '🏆 Ann 9.000 s',
    '🏆 Bob 8.000 s',
    '🏆 Bob 6.000 s',
  ]);
});

test("a daily's winner is posted once, when its day is over and its last tries have ended", async () => {
  const slack = announcerFor(SLACK);
  const board = minefield.boards.find(({ mode }) => mode === 'daily')?.id ?? '';
  const day = new Date().toISOString().slice(0, 10);
  await score(ann, board, 50_000, { day });
  expect(await after(DAY_MS / 2 + 60_000, slack)).toBe(0);
  await score(bob, board, 40_000, { day });
  expect(await after(3_600_000, slack)).toBe(1);
  expect(await after(3_600_000, slack)).toBe(1);
  expect(posts[0]?.body.text).toMatch(/^👑 Bob won yesterday's Minefield, .*: 40\.000 s$/);
});

test('a secret level stays secret', async () => {
  const secret = worminator.levels.find(({ isSecret }) => isSecret);
  expect(await score(ann, worminator.boards.find(({ level }) => level === secret?.id)?.id ?? '', 900)).toHaveLength(1);
  expect(await after(0, announcerFor(SLACK))).toBe(0);
});

test('it waits as long as a rate limit says, and longer after each failure, until the message is taken', async () => {
  const slack = announcerFor(SLACK);
  answers = [
    [429, { 'retry-after': '30' }],
    [503],
    [200, { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset-after': '20.5' }],
  ];
  await score(ann, spareBoard(), 1000);
  const counts = [];
  for (const ms of [0, 29_000, 1000, 9000, 1000]) counts.push(await after(ms, slack));
  expect(counts).toEqual([1, 1, 2, 2, 3]);
  expect(posts[2]).toEqual(posts[0]);
  await score(bob, spareBoard(), 1000);
  expect([await after(20_000, slack), await after(1000, slack)]).toEqual([3, 4]);
});

test('a rejected message is dropped, a deleted webhook is given up, and the log never has its address', async () => {
  const discord = announcerFor(DISCORD);
  answers = [[400], [404]];
  await score(ann, spareBoard(), 1000);
  expect([await after(0, discord), await after(60_000, discord), discord.isGone]).toEqual([1, 1, false]);
  await score(ann, spareBoard(), 1000);
  expect([await after(0, discord), discord.isGone]).toEqual([2, true]);
  expect(logged).toEqual([expect.stringContaining('HTTP 400'), expect.stringContaining('HTTP 404')]);
  expect(logged.join()).not.toContain('secret-token');
});

test('names stay text and mention nobody, and a message keeps within its limit', () => {
  const hostile = fc.constantFrom('@everyone', '<@123>', '<!channel>', '[a](http://b.test)', '**', '\\', '&', ':x:');
  const text = fc.array(fc.oneof(hostile, fc.string({ unit: 'grapheme', maxLength: 4 })), { maxLength: 20 });
  const lines = fc.array(
    text.map((parts) => ({ text: parts.join(''), link: undefined })),
    { minLength: 1, maxLength: 30, size: 'max' },
  );
  fc.assert(
    fc.property(lines, (given) => {
      const discord = composeMessage(new URL(addressOf(DISCORD)), given);
      const { content } = discord.body as { content: string };
      expect(content.length).toBeLessThanOrEqual(2000);
      expect(content.replace(/\\./g, '')).not.toMatch(/[@<>*_~`|[\]():#\\]/);
      expect(content.replace(/\\(.)/g, '$1').split('\n')).toEqual(
        given.slice(0, discord.lineCount).map((line) => line.text),
      );
      expect(JSON.stringify(composeMessage(new URL(addressOf(SLACK)), given).body)).not.toMatch(/[<>]/);
    }),
    { seed: 1 },
  );
});

test('a server with WEBHOOK_URL posts what was still waiting when it last stopped', async () => {
  await score(ann, spareBoard(), 1234);
  arcade.settings.WEBHOOK_URL = ` ${addressOf(DISCORD)} `;
  await arcade.restart();
  await expect.poll(() => posts[0]?.body.content).toContain('Ann set a record');
  expect(() => readConfig({ WEBHOOK_URL: 'discord/secret' })).toThrow(/^WEBHOOK_URL must be [^"]*\.$/);
});
