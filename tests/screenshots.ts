// Plays an evening in Chromium, on a desktop and a phone with two more friends, and saves a picture of each screen.
import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { KEYMAP } from '#client/games/worminator/keymap.ts';
import { TestArcade } from './support/arcade.ts';
import { CHROMIUM, launchBrowser } from './support/browser.ts';
import { BrowserPlayer, PHONE } from './support/browser-player.ts';
import { passTimeUntil } from './support/clock.ts';
import { liveTable, playByKeyboard, sweep, wander } from './support/hands.ts';
import { publish, replayOf, stroll } from './support/levels.ts';
import { TestPlayer } from './support/party.ts';

const TEN_MINUTES_MS = 600_000;
/** For the numbers on the results to count up. */
const SETTLE_MS = 900;

if (!process.argv[2] || !CHROMIUM) {
  console.error(CHROMIUM ? 'Name the folder to save the pictures in.' : 'Chromium is not on PATH.');
  process.exit(1);
}
const folder = resolve(process.env.INIT_CWD ?? '.', process.argv[2]);
mkdirSync(folder, { recursive: true });

const [arcade, browser] = await Promise.all([TestArcade.start(), launchBrowser()]);
const host = await BrowserPlayer.open(browser, { viewport: { width: 1280, height: 720 } });
const phone = await BrowserPlayer.open(browser, PHONE);
const friends: TestPlayer[] = [];
let count = 0;

async function shoot(screen: string): Promise<void> {
  // The phone is played with the same mouse and keys as the desktop, and should show what a thumb would see.
  await phone.page.evaluate(() => dispatchEvent(new PointerEvent('pointerdown', { pointerType: 'touch' })));
  const name = `${String(++count).padStart(2, '0')}-${screen}`;
  for (const [{ page }, file] of [
    [host, `${name}.png`],
    [phone, `${name}-phone.png`],
  ] as const) {
    await page.screenshot({ path: join(folder, file) });
    console.log(JSON.stringify({ file: join(folder, file) }));
  }
}

const both = (work: (player: BrowserPlayer, seat: number) => Promise<unknown>) => Promise.all([host, phone].map(work));

function after(ms: number): () => boolean {
  const end = performance.now() + ms;
  return () => performance.now() > end;
}

/** Hurries the clock to the end of the round. */
async function finishRound(screen: string): Promise<void> {
  const table = liveTable(host.code);
  await passTimeUntil(() => table.isOver, TEN_MINUTES_MS);
  await both((player) => player.seesResults());
  await sleep(SETTLE_MS);
  await shoot(screen);
}

async function linksToGamePages(): Promise<string[]> {
  const links = await host.page.locator('a[href^="/games/"]').all();
  return Promise.all(links.map(async (link) => (await link.getAttribute('href'))?.slice(1) ?? ''));
}

async function startRound(game: string, hostsButton: string, friendsButton = hostsButton): Promise<void> {
  for (const friend of friends) friend.send({ type: 'ready', isReady: true });
  await Promise.all([phone.press(friendsButton), host.press(hostsButton)]);
  await both(({ page }) => page.getByRole('timer').waitFor());
  await shoot(`countdown-${game}`);
  await both((player) => player.isInControlOf(game));
}

try {
  await both(({ page }) => page.goto(arcade.url, { waitUntil: 'networkidle' }));
  await shoot('home');

  const link = await host.host(arcade.url, 'Pixel', 'Minefield');
  await phone.page.goto(link, { waitUntil: 'networkidle' });
  await shoot('invitation');
  await phone.join(link, 'Thumbs');
  await phone.button('Ready').waitFor();
  for (const name of ['Joystick', 'Coin-op']) {
    friends.push((await TestPlayer.join(await arcade.guest(name), host.code, arcade)).playAsBot(2));
  }
  friends[0]?.send({ type: 'chat', text: 'Loser picks the next game.' });
  await host.pick('Medium');
  await host.pick('3 rounds');
  await host.page.evaluate(() => scrollTo(0, 0));
  await shoot('lobby');

  await startRound('minefield', 'Start', 'Ready');
  await both((player, seat) => sweep(player, seat, after(12_000)));
  await shoot('minefield');
  await both((player, seat) => sweep(player, seat));
  await finishRound('results-minefield');

  await startRound('worminator', 'Next round');
  const playing = both((player, seat) => playByKeyboard(player, seat, KEYMAP.actions));
  await sleep(9000);
  await shoot('worminator');
  await playing;
  await finishRound('results-worminator');

  await startRound('mango', 'Next round');
  const hasWalked = after(0);
  await both((player) => wander(player, async () => hasWalked()));
  await shoot('mango');
  await both((player) => player.press('Menu'));
  await shoot('menu');
  await both((player) => player.press('Resume'));
  await finishRound('cup');

  const replay = `replays/${liveTable(host.code).id}?t=20`;
  const level = await publish(arcade, await arcade.guest('Mapper'), replayOf(stroll('A short walk')));
  const gamePages = await host.page.goto(arcade.url, { waitUntil: 'networkidle' }).then(linksToGamePages);
  const paths = [replay, 'leaderboards', 'levels', `levels/${level.id}`, ...gamePages, 'settings', 'nowhere', 'editor'];
  for (const path of paths) {
    await both(({ page }) => page.goto(arcade.url + path, { waitUntil: 'networkidle' }));
    await shoot(path.replace(/s\/[\da-f-]{10,}.*/, '').replaceAll('/', '-'));
  }
  await both((player) => player.press('New level'));
  await both((player) => player.sees('No problems'));
  await shoot('editing');
} finally {
  for (const friend of friends) friend.close();
  await Promise.all([browser.close(), arcade.close()]);
}
