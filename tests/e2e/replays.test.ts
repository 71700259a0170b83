import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test } from 'vitest';
import { decodeReplay } from '#shared/engine/replay.ts';
import type { Wishes } from '#shared/protocol/commands.ts';
import type { MatchOutcome } from '#shared/protocol/news.ts';
import { TestArcade } from '../support/arcade.ts';
import { CHROMIUM } from '../support/browser.ts';
import type { BrowserPlayer } from '../support/browser-player.ts';
import { passTimeUntil } from '../support/clock.ts';
import { heroAt, liveRound, liveTable } from '../support/hands.ts';
import { stroll } from '../support/levels.ts';
import { createParty, startRound, TestPlayer, until } from '../support/party.ts';
import { gamesDealing } from '../support/rigged.ts';
import { Venue } from '../support/venue.ts';

const TEN_MINUTES_MS = 600_000;
/** However far the hero runs, there is one thing to score and no way out. */
const ONE_TREAT = stroll('One treat', {
  objects: [
    { kind: 'doughnuts', x: 6, y: 16 },
    { kind: 'exit', x: 8, y: 2 },
  ],
});

describe.skipIf(!CHROMIUM)('replays, ghosts and saves (needs Chromium)', () => {
  const venue = new Venue({ start: () => TestArcade.start({}, gamesDealing({ worminator: ONE_TREAT })) });
  let player: BrowserPlayer;
  beforeEach(async () => {
    player = await venue.admit();
  });

  /** Someone idles beside a bot, which plays the match out. */
  async function storedMatch(wishes: Wishes): Promise<MatchOutcome> {
    const guest = await venue.arcade.guest('Leader');
    const leader = await TestPlayer.join(guest, await createParty(guest, wishes), venue.arcade);
    leader.send({ type: 'addBot', strength: 3 });
    await startRound(leader);
    await passTimeUntil(() => leader.knows.isMatchOver, TEN_MINUTES_MS);
    const match = await until(async () => (await leader.outcome()).matches.find(({ storage }) => storage === 'saved'));
    leader.close();
    return match;
  }

  test("signed out, a replay seeks to any player's listed score, downloads, opens again, and is raced for rank", async () => {
    const { page } = player;
    const { id, rows } = await storedMatch({ game: 'mango' });
    await page.goto(`${venue.url}replays/${id}?t=3`);
    await player.press('Pause');
    const slider = page.getByRole('slider', { name: 'Time' });
    expect(Number(await slider.inputValue())).toBeGreaterThanOrEqual(30);
    await player.press('Follow the next player');
    await slider.press('End');
    await page.locator(`[data-score][value="${rows.find(({ seat }) => seat === 1)?.score}"]`).waitFor();

    const [download] = await Promise.all([page.waitForEvent('download'), player.press('Download')]);
    const file = readFileSync(await download.path());
    expect(decodeReplay(file).names).toEqual(['Leader', 'Ace bot 2']);
    await page.goto(`${venue.url}replays`);
    const choose = (buffer: Buffer) =>
      page.locator('[type=file]').setInputFiles({ name: 'a.replay', mimeType: '', buffer });
    await choose(file.subarray(0, 100));
    await player.sees('This replay is cut short or damaged.');
    await choose(file);
    await player.button('Race this').waitFor();

    await page.goto(`${venue.url}replays/${id}?seat=1`);
    await player.press('Race this');
    await player.giveName('Racer');
    await player.sees(/^Ranked$/);
    await player.press('Start');
    await player.isInControlOf('mango');
    await page.locator('[data-has-ghost=true]').waitFor();
  });

  test('a Minefield board that the replay has shown is raced unranked, beside its ghost', async () => {
    const { id } = await storedMatch({ game: 'minefield' });
    await player.page.goto(`${venue.url}replays/${id}?seat=1`);
    await player.press('Race this');
    await player.isTold('the race is unranked');
    await player.isInControlOf('minefield');
    await player.page.locator('.game-hud').getByText('Ace bot 2').waitFor();
  });

  test('alone in Worminator, the menu pauses, and a named save loads as an unranked game', async () => {
    const { page } = player;
    await player.host(venue.url, 'Ann', 'Worminator');
    await player.press('Start');
    await player.isInControlOf('worminator');
    await page.keyboard.down('KeyD');
    await until(() => heroAt(liveTable(player.code), 0)?.tally.pickups);
    await page.keyboard.up('KeyD');
    const score = await until(() => player.score());

    await page.keyboard.press('Escape');
    await page.getByText('Saves and demos').click();
    await page.getByLabel('Name of the save').fill('Before the gate');
    await player.press('Save');
    await player.button('Load Before the gate').waitFor();
    expect(liveRound(player.code).clock.timeline.pausedAt).not.toBeNull();

    await player.press('Load Before the gate');
    await page.waitForURL(/practice\/worminator/);
    await player.isInControlOf('worminator');
    expect(await player.score()).toBe(score);
  });

  test('left alone, the home page plays a demo, and a key ends it', async () => {
    const canvas = player.page.locator('.cabinet-screen canvas');
    await player.page.goto(venue.url);
    await canvas.waitFor();
    await player.page.keyboard.press('Tab');
    await canvas.waitFor({ state: 'detached' });
  });
});
