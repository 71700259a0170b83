// Minefield with other people: on one board, on one screen, and watching theirs.
import { describe, expect, onTestFinished, test } from 'vitest';
import type { HostedMatch } from '#server/party/play/hosted-match.ts';
import { readInputs } from '#shared/engine/input-codec.ts';
import { fromRows, isOpenable } from '#shared/games/minefield/faces.ts';
import { createGrid, placeOf } from '#shared/games/minefield/grid.ts';
import { layOut } from '#shared/games/minefield/layout.ts';
import { Action } from '#shared/games/minefield/moves.ts';
import type { Level, View } from '#shared/games/minefield/types.ts';
import { CHROMIUM, keepPicture } from '../support/browser.ts';
import { type BrowserPlayer, PHONE } from '../support/browser-player.ts';
import { DelayingProxy } from '../support/delaying-proxy.ts';
import { liveRound, liveTable } from '../support/hands.ts';
import { BoardOnPage } from '../support/minefield-page.ts';
import { PHONE_SIZES, settle } from '../support/overlaps.ts';
import { Pads } from '../support/pads.ts';
import { TestPlayer, until } from '../support/party.ts';
import { step } from '../support/step.ts';
import { Venue } from '../support/venue.ts';

const FRAME_MS = 100;

/** While `isHeld`, a page draws nothing, so its player cannot have seen what anyone else has just done. */
const HOLD_FRAMES = `{
  const askFrame = requestAnimationFrame;
  globalThis.requestAnimationFrame = (draw) =>
    askFrame(function wait(now) {
      globalThis.isHeld ? askFrame(wait) : draw(now);
    });
}`;

const viewOf = ({ referee }: HostedMatch, seat = 0) => referee.match.view(seat) as View;
const levelOf = ({ referee }: HostedMatch) => referee.setup.level as Level;
const facesOf = (table: HostedMatch, seat = 0) => fromRows(viewOf(table, seat).sweepers[seat]?.rows ?? []);

function safeCellsLeft(table: HostedMatch, seat = 0): number[] {
  const faces = facesOf(table, seat);
  return [...faces.keys()].filter((cell) => isOpenable(faces[cell]) && !levelOf(table).mines.includes(cell));
}

/** The seats whose clicks of this kind on a cell have reached the server. */
function clickersOf({ referee }: HostedMatch, action: number, cell: number): number[] {
  return [...readInputs(referee.recording().inputs)].flatMap(({ seat, input }) =>
    input.kind === 'action' && input.action === action && input.value === cell ? seat : [],
  );
}

const markerOn = ({ page }: BrowserPlayer, kind: string, place: number[]) =>
  page.locator(`.minefield-marker[data-kind=${kind}][data-place="${place}"]`).first();

describe.skipIf(!CHROMIUM)('Minefield together (needs Chromium)', () => {
  const venue = new Venue();

  test('four browsers, 150 ms away, clear one board while all clicking the same cells', async () => {
    const line = await DelayingProxy.start(venue.arcade.port, { roundTripMs: 150, jitterMs: 30 });
    onTestFinished(() => line.close());
    const players = await Promise.all([0, 1, 2, 3].map(async () => (await venue.admit()).drawSlowly(FRAME_MS)));
    const [ann, ...guests] = players as [BrowserPlayer, BrowserPlayer, ...BrowserPlayer[]];
    const boards = players.map(({ page }) => new BoardOnPage(page));
    await Promise.all(players.map(({ page }) => page.addInitScript(HOLD_FRAMES)));
    await ann.host(line.url, 'Ann', 'Minefield');
    await Promise.all(guests.map((guest, index) => guest.join(`${line.url}party/${ann.code}`, `Guest ${index}`)));
    for (const choice of ['Teams', 'Easy', 'All together']) await ann.pick(choice);
    await Promise.all(guests.map((guest) => guest.press('Ready')));
    await ann.sees('4 of 4 ready');
    await ann.press('Start');
    await Promise.all(boards.map((board) => board.isInControl()));
    const table = liveTable(ann.code);
    const level = levelOf(table);
    const [flagged, hit, pointedAt] = level.mines as [number, number, number];
    const allClick = (cell: number, button?: 'right') =>
      Promise.all(boards.map((board) => board.click(...placeOf(level, cell), button)));
    const hold = (isHeld: boolean) => Promise.all(players.map(({ page }) => page.evaluate(`isHeld = ${isHeld}`)));
    expect(level).toMatchObject({ width: 16, height: 8 });

    await step("each sees a teammate's cursor, and the cell that they point at", async () => {
      const place = placeOf(level, pointedAt);
      await ann.page.mouse.move(...(await (boards[0] as BoardOnPage).pointAt(...place)));
      await Promise.all(guests.map((guest) => markerOn(guest, 'teammate', place).waitFor()));
      await ann.page.keyboard.down('Shift');
      // A point fades in seconds, so it is made again until a slow machine has looked.
      await until(async () => {
        await boards[0]?.click(...place);
        return markerOn(guests[0], 'point', place).isVisible();
      });
      await ann.page.keyboard.up('Shift');
    });

    await step('four flags on one mine leave one flag', async () => {
      await hold(true);
      await allClick(flagged, 'right');
      await until(() => clickersOf(table, Action.Flag, flagged).length === 4);
      await hold(false);
      await Promise.all(boards.map((board) => board.shows('mines', /^19$/)));
    });

    // A number that borders no opening is opened by no click but its own, so the round lasts until then.
    const { under, worth } = layOut(createGrid(level), level.mines);
    const last = safeCellsLeft(table).find((cell) => worth[cell] === 1 && under[cell] !== 0);
    const rest = safeCellsLeft(table).filter((cell) => cell !== last);
    await step('all open the same cells, and every click arrives', async () => {
      for (const cell of rest.slice(0, 12)) {
        await allClick(cell);
        await until(() => clickersOf(table, Action.Reveal, cell).length === 4);
      }
      await keepPicture(ann.page, 'teams four');
    });

    await step('four clicks on one mine freeze one player', async () => {
      await allClick(hit);
      await until(() => clickersOf(table, Action.Reveal, hit).length === 4);
      const [finder] = clickersOf(table, Action.Reveal, hit);
      const frozen = viewOf(table).sweepers.flatMap(({ frozenUntil }, seat) => (frozenUntil > 0 ? seat : []));
      expect(frozen).toEqual([finder]);
    });

    await step('they clear it, and share the time and the row', async () => {
      for (let cell = last; cell !== undefined; cell = table.isOver ? undefined : safeCellsLeft(table)[0]) {
        const clicked = cell;
        await allClick(clicked);
        await until(() => !isOpenable(facesOf(table)[clicked]));
      }
      await Promise.all(players.map((player) => player.seesResults()));
      const seats = table.referee.match.result()?.seats ?? [];
      expect(seats.map(({ place, stats }) => [place, stats.percent])).toEqual(new Array(4).fill([1, 100]));
      expect(seats.map(({ stats }) => stats.minesHit).sort()).toEqual([0, 0, 0, 1]);
      await ann.sees('Teams: Easy');
      await ann.sees('Who opened what');
      await keepPicture(ann.page, 'teams results');
    });
  });

  test('friends at one screen have a cursor each, and a pad points', async () => {
    const player = await (await venue.admit()).drawSlowly(FRAME_MS / 2);
    const pads = await Pads.prepare(player);
    await player.host(venue.url, 'Sofa', 'Minefield');
    await player.pick('Teams');
    await pads.seatSharers(1);
    await player.press('Start');
    await new BoardOnPage(player.page).isInControl();
    const table = liveTable(player.code);
    const start = levelOf(table).start as number;

    await player.page.keyboard.press('ArrowLeft');
    await pads.tap(1, 'RT');
    await until(() => viewOf(table).sweepers[0]?.part?.cursor === start - 1);
    await until(() => viewOf(table).sweepers[1]?.part?.point?.cell === start);
    for (const cell of [start - 1, start]) await markerOn(player, 'local', placeOf(levelOf(table), cell)).waitFor();
    await keepPicture(player.page, 'teams sofa');
  });

  /** In a race of a phone and five friends. */
  async function raceOnPhone(levelName: string) {
    const player = await (await venue.admit(PHONE)).drawSlowly(FRAME_MS);
    await player.host(venue.url, 'Thumbs', 'Minefield');
    await player.pick(levelName);
    for (const name of ['Wilhelmina Woolworth', 'Bo', 'Max', 'Kit', 'Ana']) {
      const friend = await TestPlayer.join(await venue.arcade.guest(name), player.code, venue.arcade);
      onTestFinished(() => friend.close());
      friend.startFrames().send({ type: 'ready', isReady: true });
    }
    await player.sees('6 of 6 ready');
    await player.press('Start');
    const board = new BoardOnPage(player.page);
    await board.isInControl();
    return { player, board, table: liveTable(player.code) };
  }

  /** At each size of phone, all of the board is in its window, and nothing lies on that. */
  async function expectWholeBoard({ page }: BrowserPlayer, level: Level, leastCell: number): Promise<void> {
    for (const size of PHONE_SIZES) {
      await page.setViewportSize(size);
      const [across, down] = size.width < size.height ? [level.height, level.width] : [level.width, level.height];
      const measure = async () => {
        await settle(page);
        const { cellSize } = await new BoardOnPage(page).placement();
        const { x = 0, y = 0, width = 0, height = 0 } = (await page.locator('.minefield-cabinet').boundingBox()) ?? {};
        const parts = await page.locator('.minefield-marquee, .minefield-console, .minefield-lanes, .button').all();
        const boxes = (await Promise.all(parts.map((part) => part.boundingBox()))).filter((box) => box !== null);
        return {
          cells: [width / cellSize, height / cellSize],
          isLargeEnough: cellSize >= leastCell,
          isOnScreen: x >= 0 && y >= 0 && x + width <= size.width && y + height <= size.height,
          covering: boxes.filter(
            (box) => box.x < x + width && x < box.x + box.width && box.y < y + height && y < box.y + box.height,
          ),
        };
      };
      await expect
        .poll(measure)
        .toEqual({ cells: [across, down], isLargeEnough: true, isOnScreen: true, covering: [] });
      await keepPicture(page, `whole ${level.width}`);
    }
  }

  test('on a phone, all of Medium shows, a doubtful tap opens nothing, and a winner watches the rest', async () => {
    const { player, board, table } = await raceOnPhone('Medium');
    const { page } = player;
    const level = levelOf(table);
    await expectWholeBoard(player, level, 19);

    await step(
      'a tap that strays onto the edge of a mine only rings it, and two on the safe cell open that',
      async () => {
        await page.setViewportSize(PHONE_SIZES[1]);
        await until(async () => (await board.placement()).cellSize === 23);
        const meant = safeCellsLeft(table).find((cell) => level.mines.includes(cell + level.width)) as number;
        const [x, y] = await board.pointAt(...placeOf(level, meant));
        await page.touchscreen.tap(x, y + 14);
        await board.shows('message', /Tap again/);
        await keepPicture(page, 'aiming');
        for (const _ of [1, 2]) await page.touchscreen.tap(x, y + 9);
        await until(() => !safeCellsLeft(table).includes(meant));
        expect(viewOf(table).sweepers[0]?.minesHit).toBe(0);
      },
    );

    await step("the winner sees a rival's next click", async () => {
      const submit = (seat: number, value: number) =>
        table.referee.submit(seat, { kind: 'action', action: Action.Reveal, value });
      // The rest get a last call as long as the winner's clear, and this makes it the longest.
      liveRound(player.code).clock.skip(-30_000);
      await until(() => table.referee.match.now > 30_000);
      for (const cell of safeCellsLeft(table)) submit(0, cell);
      const picture = page.getByRole('img', { name: 'The board of Bo' });
      const look = () => picture.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
      const before = await look();
      for (const cell of safeCellsLeft(table, 2).slice(0, 30)) submit(2, cell);
      await until(async () => (await look()) !== before);
      await keepPicture(page, 'gallery');
      await picture.tap();
      await page.getByRole('img', { name: 'The board of Kit' }).waitFor({ state: 'detached' });
    });
  });

  test('on a phone, Hard turns to fit, and a tap opens the cell that it lands on', async () => {
    const { player, board, table } = await raceOnPhone('Hard');
    await expectWholeBoard(player, levelOf(table), 13);
    await player.page.setViewportSize(PHONE_SIZES[0]);
    await until(async () => (await board.placement()).turnedWidth !== null);
    const [cell = 0] = safeCellsLeft(table);
    await board.tap(...placeOf(levelOf(table), cell));
    await until(() => clickersOf(table, Action.Reveal, cell).length > 0);
  });
});
