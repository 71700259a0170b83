// How a person plays each game, at a desk and on a phone, and how to tell that it is having an effect.
import { setTimeout as sleep } from 'node:timers/promises';
import type { HostedMatch } from '#server/party/play/hosted-match.ts';
import type { BrowserPlayer } from './browser-player.ts';
import { Fingers } from './fingers.ts';
import { eaterAt, heroAt, liveTable, shareSwept, sweep, wander } from './hands.ts';
import { BoardOnPage } from './minefield-page.ts';
import { isRush, solveUntil, standingAt } from './rush-page.ts';

const STRIDE_MS = 800;

type IsDone = () => boolean | Promise<boolean>;

export interface Manner {
  /** On the server. It stays as it is until this seat plays. */
  progressOf(table: HostedMatch, seat: number): number | undefined;
  play(player: BrowserPlayer, isDone: () => boolean, seat: number): Promise<void>;
  /** With no server to ask, it plays until the HUD shows something for it. */
  practise(player: BrowserPlayer): Promise<void>;
}

async function eat(player: BrowserPlayer, isDone: IsDone): Promise<void> {
  if (!player.hasTouch) return wander(player, async () => isDone());
  const fingers = await Fingers.on(player.page);
  // A phone sees the maze from above, so the stick goes round the compass.
  for (let angle = 0; !(await isDone()); angle += Math.PI / 2) {
    await fingers.holdControls({ x: Math.cos(angle) * 0.8, y: Math.sin(angle) * 0.8 });
    await sleep(STRIDE_MS);
    await fingers.lift();
  }
}

/** A hunter eats no boxes, so in a hunt it is where the player stands. */
function progressInMaze(table: HostedMatch, seat: number): number | undefined {
  const eater = eaterAt(table, seat);
  return eater && table.referee.setup.mode === 'hunt' ? Math.hypot(eater.x, eater.y) : eater?.tally.boxes;
}

async function runAndGun({ page, hasTouch }: BrowserPlayer, isDone: IsDone): Promise<void> {
  const fingers = await Fingers.on(page);
  for (let stride = 1; !(await isDone()); stride++) {
    const isJumping = stride % 3 === 0;
    if (hasTouch) {
      await fingers.holdControls({ x: 0.8, y: 0 }, isJumping ? 'Jump' : 'Fire');
      await sleep(STRIDE_MS);
      await fingers.lift();
    } else {
      await page.keyboard.press(`ArrowRight+${isJumping ? 'Space' : 'KeyX'}`, { delay: STRIDE_MS });
    }
  }
}

const untilScored = (play: typeof eat) => (player: BrowserPlayer) =>
  play(player, async () => (await player.score()) > 0);

/** By game. One that is not here is left out of the test of every mode. */
export const MANNERS: Partial<Record<string, Manner>> = {
  minefield: {
    progressOf: (table, seat) => (isRush(table) ? standingAt(table, seat)?.solved : shareSwept(table, seat)),
    play: (player, isDone, seat) =>
      isRush(liveTable(player.code)) ? solveUntil(player, seat, isDone) : sweep(player, seat, isDone),
    async practise({ page, hasTouch }) {
      const board = new BoardOnPage(page);
      await (hasTouch ? board.tap(4, 4) : board.click(4, 4));
      await board.shows('clock', /[1-9]/);
    },
  },
  mango: {
    progressOf: progressInMaze,
    play: eat,
    practise: untilScored(eat),
  },
  worminator: {
    progressOf: (table, seat) => heroAt(table, seat)?.x,
    play: runAndGun,
    practise: untilScored(runAndGun),
  },
};
