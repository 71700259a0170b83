import { readFileSync } from 'node:fs';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { decodeReplay } from '#shared/engine/replay.ts';
import type { State as WormState } from '#shared/games/worminator/state.ts';
import type { Wishes } from '#shared/protocol/commands.ts';
import type { MatchOutcome } from '#shared/protocol/news.ts';
import { TestArcade } from '../support/arcade.ts';
import { CHROMIUM, launchBrowser } from '../support/browser.ts';
import { BrowserPlayer } from '../support/browser-player.ts';
import { passTimeUntil } from '../support/clock.ts';
import { liveTable } from '../support/hands.ts';
import { createParty, startRound, TestPlayer, until } from '../support/party.ts';

const TEN_MINUTES_MS = 600_000;

describe.skipIf(!CHROMIUM)('replays, ghosts and saves (needs Chromium)', () => {
  let arcade: TestArcade;
  let browser: Browser;
  let player: BrowserPlayer;
  beforeAll(async () => {
    [arcade, browser] = await Promise.all([TestArcade.start(), launchBrowser()]);
    player = await BrowserPlayer.open(browser);
  });
  afterAll(() => Promise.all([browser.close(), arcade.close()]));

  /** Someone idles beside a bot, which plays the match out. */
  async function storedMatch(wishes: Wishes): Promise<MatchOutcome> {
    const guest = await arcade.guest('Leader');
    const leader = await TestPlayer.join(guest, await createParty(guest, wishes), arcade);
    leader.send({ type: 'addBot', strength: 3 });
    await startRound(leader);
    await passTimeUntil(() => leader.knows.isMatchOver, TEN_MINUTES_MS);
    const { matches } = await leader.outcome();
    leader.close();
    return matches[0] as MatchOutcome;
  }

  test("signed out, a replay seeks to any player's listed score, downloads, opens again, and is raced for rank", async () => {
    const { page } = player;
    const { id, rows } = await storedMatch({ game: 'mango' });
    await page.goto(`${arcade.url}replays/${id}?t=3`);
    await player.press('Pause');
    const slider = page.getByRole('slider', { name: 'Time' });
    expect(Number(await slider.inputValue())).toBeGreaterThanOrEqual(30);
    await player.press('Follow the next player');
    await slider.press('End');
    await expect.poll(() => player.score(), { timeout: 60_000 }).toBe(rows.find(({ seat }) => seat === 1)?.score);

    const [download] = await Promise.all([page.waitForEvent('download'), player.press('Download')]);
    const file = readFileSync(await download.path());
    expect(decodeReplay(file).names).toEqual(['Leader', 'Ace bot 2']);
    await page.goto(`${arcade.url}replays`);
    const choose = (buffer: Buffer) =>
      page.locator('[type=file]').setInputFiles({ name: 'a.replay', mimeType: '', buffer });
    await choose(file.subarray(0, 100));
    await player.sees('This replay is cut short or damaged.');
    await choose(file);
    await player.button('Race this').waitFor();

    await page.goto(`${arcade.url}replays/${id}?seat=1`);
    await player.press('Race this');
    await player.sees(/^Ranked$/);
    await player.press('Start');
    await player.isInControlOf('mango');
    await page.locator('[data-has-ghost=true]').waitFor();
  });

  test('a Minefield board that the replay has shown is raced unranked, beside its ghost', async () => {
    const { id } = await storedMatch({ game: 'minefield' });
    await player.page.goto(`${arcade.url}replays/${id}?seat=1`);
    await player.press('Race this');
    await player.sees('the race is unranked');
    await player.isInControlOf('minefield');
    await player.page.locator('.game-hud').getByText('Ace bot 2').waitFor();
  });

  test('alone in Worminator, the menu pauses, and a named save loads as an unranked game', async () => {
    const { page } = player;
    await player.host(arcade.url, 'Ann', 'Worminator');
    await player.press('Start');
    await player.isInControlOf('worminator');
    const { match } = liveTable(player.code).referee;
    await page.keyboard.down('KeyD');
    await expect.poll(() => player.score(), { timeout: 60_000 }).toBeGreaterThan(0);
    await page.keyboard.up('KeyD');
    // A hero who is still sliding may score in the page's prediction, or just after the load.
    const hero = () => (match.state as WormState).heroes[0];
    await until(() => hero()?.held === 0 && hero()?.vx === 0 && hero()?.isOnGround);

    await page.keyboard.press('Escape');
    await page.getByText('Saves and demos').click();
    await page.getByLabel('Name of the save').fill('Before the gate');
    await player.press('Save');
    await player.button('Load Before the gate').waitFor();
    const [pausedAt, score] = [match.now, await player.score()];
    await page.waitForTimeout(500);
    expect(match.now).toBe(pausedAt);

    await player.press('Load Before the gate');
    await page.waitForURL(/practice\/worminator/);
    await player.isInControlOf('worminator');
    expect(await player.score()).toBe(score);
  });

  test('left alone, the home page plays a demo, and a key ends it', async () => {
    const canvas = player.page.locator('.cabinet-screen canvas');
    await player.page.goto(arcade.url);
    await canvas.waitFor();
    await player.page.keyboard.press('Tab');
    await canvas.waitFor({ state: 'detached' });
    expect(player.errors).toEqual([]);
  });
});
