import type { Page } from 'playwright-core';
import type { Maze } from '#shared/games/mango/maze.ts';
import { drawMaze } from '#shared/games/mango/mazes/sketch.ts';
import { until } from './party.ts';

/** The last frame, as the graphics card was told it. Places are in squares, and angles in degrees. */
export interface Picture {
  x: number;
  z: number;
  /** 0 is east, and 90 south. */
  yaw: number;
  isUpsideDown: boolean;
  degreesAcross: number;
  drawCalls: number;
}

/** It runs in the page, where it keeps `window.picture` up to date by listening to WebGL. */
const SPY = `{
  const gl = WebGL2RenderingContext.prototype;
  const names = new WeakMap();
  const picture = (window.picture = { drawCalls: 0 });
  const degrees = (radians) => (radians * 180) / Math.PI;
  const after = (method, listen) => {
    const real = gl[method];
    gl[method] = function (...given) {
      const answer = real.apply(this, given);
      listen(answer, ...given);
      return answer;
    };
  };
  after('getUniformLocation', (location, _, name) => location && names.set(location, name));
  after('clear', () => (picture.drawCalls = 0));
  for (const draw of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
    after(draw, () => picture.drawCalls++);
  }
  after('uniformMatrix4fv', (_, location, __, m) => {
    if (names.get(location) === 'projectionMatrix') picture.degreesAcross = degrees(2 * Math.atan(1 / m[0]));
    if (names.get(location) !== 'viewMatrix') return;
    const along = (row) => -(m[row] * m[12] + m[row + 1] * m[13] + m[row + 2] * m[14]);
    Object.assign(picture, { x: along(0), z: along(8), yaw: degrees(Math.atan2(-m[10], -m[2])), isUpsideDown: m[5] < 0 });
  });
}`;

export function sketchMaze(picture: string, shmolluxesPerHut = 0): Maze {
  const maze = drawMaze({ name: 'Test', world: 'mines', clockSeconds: 0, pace: 40, shmolluxesPerHut, picture });
  return { ...maze, items: maze.items.map((item) => ({ ...item, seconds: 100 })) };
}

/** Mango Quest in a browser, as a player finds it. */
export class MazeOnPage {
  readonly page: Page;

  private constructor(page: Page) {
    this.page = page;
  }

  /** Call it before the page is loaded. */
  static async watch(page: Page): Promise<MazeOnPage> {
    await page.addInitScript(SPY);
    return new MazeOnPage(page);
  }

  /** Plays a maze on the practice page, as the editor does. */
  async practise(url: string, level: Maze): Promise<void> {
    const practice = { selection: { game: 'mango', mode: 'quest', levelId: 'first-bite', options: {} }, level };
    await this.page.goto(`${url}settings`);
    await this.page.evaluate(`history.pushState(${JSON.stringify({ practice })}, '', 'practice/mango')`);
    await this.isReady();
  }

  async isReady(): Promise<void> {
    await this.page.locator('[data-in-control=true] .mango-hud').waitFor();
    await this.shows('picture.drawCalls > 1');
  }

  picture(): Promise<Picture> {
    return this.page.evaluate('picture');
  }

  /** Waits for something to be true of `picture`. */
  async shows(condition: string): Promise<void> {
    await until(() => this.page.evaluate<boolean>(condition));
  }

  /** Waits until the game has been shown that much more time, however slowly its frames come. */
  async drawsFor(ms: number): Promise<void> {
    await this.page.evaluate(async (left) => {
      const nextFrame = () => new Promise(requestAnimationFrame);
      // A local match counts only so much of a long gap between two frames.
      for (let last = await nextFrame(); left > 0; ) {
        const now = await nextFrame();
        left -= Math.min(now - last, 100);
        last = now;
      }
    }, ms);
  }

  async holdUntil(key: string, condition: string): Promise<void> {
    await this.page.keyboard.down(key);
    await this.shows(condition);
    await this.page.keyboard.up(key);
  }

  async takeMouse(): Promise<void> {
    await this.page.getByText('Click to look with the mouse').waitFor();
    await this.page.mouse.click(320, 200);
    await this.shows('document.pointerLockElement !== null');
  }

  /** Reports some moves of the mouse all at once, and answers with how far the very next frame has turned. */
  turnAfter(moves: readonly number[]): Promise<number> {
    return this.page.evaluate(`new Promise((resolve) => {
      const before = picture.yaw;
      for (const movementX of ${JSON.stringify(moves)}) dispatchEvent(new MouseEvent('mousemove', { movementX }));
      requestAnimationFrame(() => resolve((picture.yaw - before + 360) % 360));
    })`);
  }
}
