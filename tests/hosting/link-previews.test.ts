// What a chat program, which runs no script, finds at a link. It needs the built pages.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { dayOf } from '#server/store/periods.ts';
import type { ChallengeLink } from '#shared/protocol/challenges.ts';
import type { Invite } from '#shared/protocol/parties-api.ts';
import { type Guest, TestArcade } from '../support/arcade.ts';
import { publish, replayOf, stroll } from '../support/levels.ts';
import { GAMES_WITH_SPARE_BOARDS, matchOf, runOf, save, spareBoard } from '../support/matches.ts';
import { Caller, PASSPHRASE } from '../support/private-arcade.ts';

const PUBLIC_URL = 'https://games.test/arcade/';

let arcade: TestArcade;
let [ann, bob] = [] as unknown as [Guest, Guest];
let arcadePicture: Buffer;
beforeAll(async () => {
  arcade = await TestArcade.start({ PUBLIC_URL }, GAMES_WITH_SPARE_BOARDS);
  [ann, bob] = await Promise.all([arcade.guest('Ann'), arcade.guest('Bożena')]);
  arcadePicture = await pictureOf('arcade');
});
afterAll(() => arcade.close());

async function tagsOf(path: string): Promise<Record<string, string>> {
  const html = await (await fetch(new URL(path, arcade.url))).text();
  const tags = [...html.matchAll(/<meta property="og:([\w:]+)" content="([^"<>]*)">/g)];
  const unescaped = (text = '') => text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
  return Object.fromEntries(tags.map(([, name, text]) => [name, unescaped(text)]));
}

async function pictureOf(path: string): Promise<Buffer> {
  const response = await fetch(`${arcade.url}previews/${path}.png`);
  expect(response.headers.get('content-type')).toBe('image/png');
  return Buffer.from(await response.arrayBuffer());
}

async function expectPreview(path: string, tags: Record<string, unknown>): Promise<void> {
  await expect.poll(() => tagsOf(path)).toMatchObject({ ...tags, image: `${PUBLIC_URL}previews/${path}.png` });
  const png = await pictureOf(path);
  expect(decode(png)).toMatchObject({ width: 1200, height: 630 });
  expect(png.equals(arcadePicture)).toBe(false);
  if (!process.env.PICTURES) return;
  mkdirSync(process.env.PICTURES, { recursive: true });
  writeFileSync(join(process.env.PICTURES, `${path.replace('/', '-')}.png`), png);
}

async function expectNothingTold(path: string): Promise<void> {
  expect(await tagsOf(path)).toEqual(await tagsOf(''));
  expect((await pictureOf(path)).equals(arcadePicture)).toBe(true);
}

test("an invite names its host, and any other page has the arcade's own preview", async () => {
  const { code } = await ann.call<Invite>('POST', 'api/parties', { game: 'mango' });
  await expectPreview(`party/${code}`, { title: 'Ann’s party on Tricade' });
  expect(await tagsOf('settings')).toMatchObject({ title: 'Tricade', image: `${PUBLIC_URL}previews/arcade.png` });
  for (const path of ['party/ZZZZZZ', 'party/no', 'replays/none', 'constructor/1']) await expectNothingTold(path);
});

test('a replay says who played and how it went, unless it is a sealed daily', async () => {
  const [solo, race] = [runOf(ann, spareBoard(), 30_290), matchOf([bob, ann], {}, 'race')];
  const sealed = matchOf([ann], { day: dayOf(new Date()) }, 'daily');
  for (const match of [solo, race, sealed]) await save(arcade, match);
  await expectPreview(`replays/${solo.id}`, { description: expect.stringContaining('Ann · 30.290 s') });
  await expectPreview(`replays/${race.id}`, { description: expect.stringContaining('1st Bożena · 2nd Ann') });
  await expectNothingTold(`replays/${sealed.id}`);
});

test("a party's name heads its invite, and its Cup shows the podium but neither the party nor the unlisted", async () => {
  const { parties, partyHistory } = arcade.store;
  const shy = await arcade.guest('Shy');
  await shy.call('PUT', 'api/me/listing', { isUnlisted: true });
  const party = { code: 'FRIDAY', hostId: ann.player.id, game: 'mango', kicked: [], regulars: [], contest: null };
  await parties.create({ ...party, name: 'The <Friday> club', isLocked: false });
  await expectPreview('party/FRIDAY', { title: 'The <Friday> club on Tricade' });

  const places = [bob, shy, ann].map(({ player: { id, name } }, badge) => {
    return { contenderId: id, name, badge, place: badge + 1, points: 30 - badge };
  });
  await partyHistory.write('FRIDAY', {
    at: new Date(),
    memberIds: [],
    results: [{ key: 'a-cup', round: null, places }],
  });
  const description = '1st Bożena, 30 points · 2nd A player, 29 points · 3rd Ann, 28 points';
  await expectPreview('cups/a-cup', { title: 'Bożena won the Cup on Tricade', description });

  await parties.update({ ...party, isLocked: true });
  for (const path of ['party/FRIDAY', 'cups/none']) await expectNothingTold(path);
  expect(await tagsOf('party/FRIDAY/history')).toEqual(await tagsOf(''));
});

test('a challenge says who sent it, and what there is to beat', async () => {
  const match = matchOf([ann], {}, 'noguess');
  await save(arcade, match);
  const { id } = await ann.call<ChallengeLink>('POST', 'api/challenges', { matchId: match.id, seat: 0 });
  const description = expect.stringMatching(/ · Time: [\d:.]+/);
  await expectPreview(`challenges/${id}`, { title: 'Ann challenges you at Minefield', description });
  await expectNothingTold('challenges/none');
});

test("a level's name stays text, and a withdrawn level tells nothing", async () => {
  const name = `"><b>$& $' Юля</title> WWW`;
  const { id } = await publish(arcade, ann, replayOf(stroll(name)));
  await expectPreview(`levels/${id}`, { title: `${name}, a Worminator level by Ann` });
  await ann.call('POST', `api/levels/${id}/withdraw`);
  await expectNothingTold(`levels/${id}`);
});

test('a private arcade tells nothing, even to a program that was given an invite link', async () => {
  arcade.settings.PASSPHRASE = PASSPHRASE;
  await arcade.restart();
  const member = await Caller.enter(arcade, 'Cy');
  const { code, link } = await member.call<Invite>('POST', 'api/parties', { game: 'mango' });
  const program = new Caller(arcade);
  const page = await program.follow(link);
  expect(page.status).toBe(200);
  expect(await page.text()).not.toMatch(/og:|Cy’s/);
  expect(await (await program.fetch('GET', 'cups/a-cup')).text()).not.toMatch(/og:|Bożena/);
  for (const path of [`party/${code}`, 'cups/a-cup']) {
    expect((await program.fetch('GET', `previews/${path}.png`)).status).toBe(404);
  }
});
