import { readFile } from 'node:fs/promises';
import type { BrowserPlayer } from './browser-player.ts';

type Place = readonly [x: number, y: number];

/** The editor in a browser, as an author works it. Places are cells of the level. */
export class EditorOnPage {
  private readonly author: BrowserPlayer;

  constructor(author: BrowserPlayer) {
    this.author = author;
  }

  /** Shows the whole level, and answers with the way from its cells to the page's pixels. */
  private async showAll(): Promise<(place: Place) => Place> {
    const { page } = this.author;
    const size = await page.getByRole('button', { name: /^Resize from/ }).innerText();
    const [width = 0, height = 0] = size.match(/\d+/g)?.map(Number) ?? [];
    await this.author.press(/^Show it all/);
    const board = await page.getByRole('img', { name: 'The level' }).boundingBox();
    const zoom = Number.parseInt(await page.locator('.editor-status > :last-child').innerText(), 10);
    if (!board) throw new Error('The level is not shown.');
    return ([column, row]) => [
      board.x + board.width / 2 + (column + 0.5 - width / 2) * zoom,
      board.y + board.height / 2 + (row + 0.5 - height / 2) * zoom,
    ];
  }

  async pointAt(place: Place): Promise<void> {
    await this.author.page.mouse.move(...(await this.showAll())(place));
  }

  /** With the tool in hand. */
  async drag(from: Place, to = from): Promise<void> {
    const { mouse } = this.author.page;
    const pixelOf = await this.showAll();
    await mouse.move(...pixelOf(from));
    await mouse.down();
    await mouse.move(...pixelOf(to));
    await mouse.up();
  }

  async put(title: string, place: Place): Promise<void> {
    await this.author.press('Objects');
    await this.author.press(title);
    await this.drag(place);
  }

  open(name: string, bytes: Uint8Array | string): Promise<void> {
    return this.author.page
      .locator('input[type=file]')
      .setInputFiles({ name, mimeType: '', buffer: Buffer.from(bytes) });
  }

  /** As Save writes it to a file. */
  async level<Level>(): Promise<Level> {
    const { author } = this;
    const [download] = await Promise.all([author.page.waitForEvent('download'), author.press(/^Save to a file/)]);
    return JSON.parse(await readFile(await download.path(), 'utf8'));
  }

  /** In a play-test of a Worminator level that holding Right finishes. */
  async runToTheExit(): Promise<void> {
    const { author } = this;
    await author.isInControlOf('worminator');
    await author.page.keyboard.down('ArrowRight');
    await author.sees('Practice is unranked.');
    await author.page.keyboard.up('ArrowRight');
  }
}
