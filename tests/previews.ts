// Takes the lobby's picture of each built-in level, with the game's own renderer.
import { mkdirSync, writeFileSync } from 'node:fs';
import type { Game } from '#shared/engine/game.ts';
import { MS_PER_UNIT } from '#shared/engine/time.ts';
import { GAMES } from '#shared/games/registry.ts';
import { TestArcade } from './support/arcade.ts';
import { launchBrowser } from './support/browser.ts';
import { BrowserPlayer } from './support/browser-player.ts';

/** A lobby fetches one on the way to play, so it counts towards each game's download. */
const MOST_BYTES = 6400;
const PICTURE_WIDTH = 240;

/** A scene is built, and fades in, over its first frames. */
const SETTLING_FRAMES = 32;

interface Framing {
  /** Of the window, which is 4:3. */
  width: number;
  /** How long a bot plays first. */
  botSeconds: number;
}

const USUAL: Framing = { width: 320, botSeconds: 2 };
const FRAMINGS: Record<string, Framing> = {
  minefield: { width: 880, botSeconds: 3 },
  // A watcher sees it from above, and this window holds most mazes whole.
  mango: { width: 660, botSeconds: 1 },
};
const SCENE_ALONE = '.game-hud, .game-menu-button, .mango-pane, dialog, dialog::backdrop { opacity: 0 !important }';

const [arcade, browser] = await Promise.all([TestArcade.start(), launchBrowser()]);
const { page } = await BrowserPlayer.open(browser, { bypassCSP: true });

await page.goto(`${arcade.url}settings`);
await page.addStyleTag({ content: SCENE_ALONE });

async function showLevel(game: Game, level: string, { botSeconds }: Framing): Promise<void> {
  const mode = game.modes.find(({ levels }) => levels.includes(level))?.id;
  const bot = `&watch=1&from=${Math.round((botSeconds * 1000) / MS_PER_UNIT[game.rules.clock])}`;
  // With no new page, so that the code is loaded only once.
  await page.evaluate(
    `history.pushState(null, '', 'practice/${game.id}?mode=${mode}&level=${level}&seed=${level}${bot}')`,
  );
  await page.locator('.game-hud > *').first().waitFor({ state: 'attached' });
  const letFramesPass = (count: number) =>
    page.evaluate(`(async () => { for (let n = 0; n < ${count}; n++) await new Promise(requestAnimationFrame); })()`);
  // The menu stops the match.
  await page.keyboard.press('Escape');
  await letFramesPass(SETTLING_FRAMES);
}

async function takePicture(game: Game, level: string): Promise<Buffer> {
  const framing = FRAMINGS[game.id] ?? USUAL;
  await page.setViewportSize({ width: framing.width, height: (framing.width * 3) / 4 });
  await showLevel(game, level, framing);
  const png = await page.screenshot();
  await page.evaluate(`history.pushState(null, '', 'nowhere')`);
  await page.getByText('Nothing here').waitFor();
  return packAsWebp(png);
}

/** At the best quality that fits. The browser has the encoder. */
async function packAsWebp(png: Buffer): Promise<Buffer> {
  const bytes = await page.evaluate(
    async ({ source, width, mostBytes }) => {
      const size = { resizeWidth: width, resizeQuality: 'high' } as const;
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${source}`)).blob(), size);
      const canvas = new OffscreenCanvas(image.width, image.height);
      canvas.getContext('2d', { alpha: false })?.drawImage(image, 0, 0);
      for (let percent = 90; percent > 0; percent -= 5) {
        const webp = await canvas.convertToBlob({ type: 'image/webp', quality: percent / 100 });
        if (webp.size <= mostBytes) return [...new Uint8Array(await webp.arrayBuffer())];
      }
      throw new Error(`The picture does not fit in ${mostBytes} bytes.`);
    },
    { source: png.toString('base64'), width: PICTURE_WIDTH, mostBytes: MOST_BYTES },
  );
  return Buffer.from(bytes);
}

const names = process.argv.slice(2);
try {
  for (const game of GAMES) {
    const folder = `client/src/games/${game.id}/previews`;
    for (const { id } of game.levels) {
      if (names.length > 0 && !names.includes(game.id) && !names.includes(id)) continue;
      const [file, picture] = [`${folder}/${id}.webp`, await takePicture(game, id)];
      mkdirSync(folder, { recursive: true });
      writeFileSync(file, picture);
      console.log(JSON.stringify({ file, bytes: picture.length }));
    }
  }
} finally {
  await Promise.all([browser.close(), arcade.close()]);
}
