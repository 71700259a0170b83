// Whatever anyone does, no message tells a player or a watcher of a mine that they could not prove.
import fc from 'fast-check';
import jsonPatch from 'fast-json-patch';
import { expect, test } from 'vitest';
import type { Link } from '#server/party/play/contract.ts';
import { ViewFeed } from '#server/party/play/view-feed.ts';
import { Face, fromRows, isNumber } from '#shared/games/minefield/faces.ts';
import { createGrid } from '#shared/games/minefield/grid.ts';
import { layOut } from '#shared/games/minefield/layout.ts';
import { Action } from '#shared/games/minefield/moves.ts';
import { TestRound } from '#shared/games/minefield/testing/drawn-round.ts';
import { everyLayout } from '#shared/games/minefield/testing/every-layout.ts';
import type { View } from '#shared/games/minefield/types.ts';
import type { News } from '#shared/protocol/news.ts';
import { IS_LONG } from '../support/length.ts';

/** Small enough to try every layout of. */
const GRID = createGrid({ width: 5, height: 4 });
const MINES = 5;
const CELLS = [...new Array(GRID.cellCount).keys()];
/** Longer than any freeze here, so that whose flag was wrong cannot change which later moves count. */
const STEP_MS = 200_000;
/** Progress, freezes and the clock, which everyone is meant to know. None of them names a cell. */
const PUBLIC_FIGURES = ['percent', 'solved', 'status', 'endedAt', 'minesHit', 'frozenUntil', 'misflaggedAt'];
const PUBLIC_CLOCK = ['deadline', 'isLastCall'];

const WAYS = [
  { name: 'a race', mode: 'race', teams: undefined, suddenDeath: 0 },
  { name: 'sudden death', mode: 'race', teams: undefined, suddenDeath: 1 },
  { name: 'two teams', mode: 'teams', teams: [0, 0, 1], suddenDeath: 0 },
  { name: 'one team', mode: 'teams', teams: [0, 0, 0], suddenDeath: 0 },
];
type Step = [seat: number, action: number, cell: number];

/** Plays through the server's feed, and answers with all that one receiver knows after each step until the end. */
function overhear(
  way: (typeof WAYS)[number],
  mines: number[],
  steps: readonly Step[],
  receiver: number | null,
): View[] {
  const options = { suddenDeath: way.suddenDeath, timeLimit: 2 };
  const level = { width: GRID.width, height: GRID.height, mines, spares: [], start: 0 };
  const { referee } = new TestRound(level, { ...way, options, seats: [0, 0, 0] });
  const feed = new ViewFeed(referee);
  let view: View | undefined;
  const tell = (news: News) => {
    if (news.type === 'view') view = news.view as View;
    else if (news.type === 'viewPatch') view = jsonPatch.applyPatch(structuredClone(view), news.patch).newDocument;
    else throw new Error(`The feed sent a message that this test does not check: ${news.type}.`);
  };
  feed.follow({ link: { tell } as Link, seats: receiver === null ? [] : [receiver] });

  const heard: View[] = [];
  for (const [index, [seat, action, value]] of steps.entries()) {
    feed.advanceTo(index * STEP_MS);
    referee.submit(seat, { kind: 'action', action, value });
    feed.advanceTo(index * STEP_MS + 1);
    if (referee.match.isOver) break;
    heard.push(view as View);
  }
  return heard;
}

/** The cells of the receiver's own copy, which for a lone team's watcher is that team's. */
const facesOf = (view: View) => fromRows(view.sweepers[view.seat ?? 0]?.rows ?? []);

function layoutsFitting(faces: readonly number[]): number[][] {
  const exploded = CELLS.filter((cell) => faces[cell] === Face.Exploded);
  return everyLayout(GRID, faces, MINES).filter((mines) => exploded.every((cell) => mines.includes(cell)));
}

/** The board that a perfect player would reach from these faces, without a guess. */
function provableFrom(shown: readonly number[], under: readonly number[]): number[] {
  const layouts = layoutsFitting(shown);
  const isSafe = (cell: number) => layouts.every((mines) => !mines.includes(cell));
  const faces = CELLS.map((cell) => (isSafe(cell) ? under[cell] : shown[cell]) as number);
  return faces.some((face, cell) => face !== shown[cell]) ? provableFrom(faces, under) : faces;
}

const withoutPublicFigures = (view: View) =>
  JSON.stringify(view, (key, value) => ([...PUBLIC_FIGURES, ...PUBLIC_CLOCK].includes(key) ? undefined : value));

test.for(WAYS)('in $name, a receiver is sent the same under every layout that they cannot rule out', (way) => {
  const awayFromStart = CELLS.filter((cell) => cell !== 0 && !GRID.around(0).includes(cell));
  const layouts = fc.shuffledSubarray(awayFromStart, { minLength: MINES, maxLength: MINES });
  const step = fc.tuple(
    fc.nat(2),
    fc.oneof(fc.nat(Action.Point), fc.constant(Action.Reveal)),
    fc.constantFrom(...CELLS),
  );
  let twinsCompared = 0;

  const property = fc.property(
    layouts,
    fc.array(step, { minLength: 1, maxLength: 30, size: 'max' }),
    fc.constantFrom(0, 2, null),
    fc.nat(),
    (mines, steps, receiver, choice) => {
      // Whoever has cleared the board can prove every mine, so there is nothing left to keep from them.
      const heard = overhear(way, mines, steps, receiver).filter(
        ({ sweepers }) => receiver === null || sweepers[receiver]?.status !== 'cleared',
      );
      const last = heard.at(-1);
      if (!last) return;
      const shown = facesOf(last);
      const isBlind = shown.length === 0;
      expect(isBlind).toBe(receiver === null && way.name !== 'one team');

      const { under } = layOut(GRID, mines);
      const told = isBlind ? CELLS.map(() => Face.Covered) : shown;
      for (const view of new Map(heard.map((each) => [String(each.ahead), each])).values()) {
        const ahead = fromRows(view.ahead ?? []);
        if (!ahead.some(isNumber)) continue;
        const provable = provableFrom(facesOf(view), under);
        expect(ahead).toEqual(ahead.map((face, cell) => (isNumber(face) ? provable[cell] : Face.Covered)));
        for (const cell of CELLS.filter((each) => isNumber(ahead[each]))) told[cell] = ahead[cell] as number;
      }

      const rivals = layoutsFitting(told).filter((other) => other.every((cell) => awayFromStart.includes(cell)));
      const twin = rivals[choice % rivals.length] as number[];
      const heardInTwin = overhear(way, twin, steps, receiver).slice(0, heard.length);
      expect(heardInTwin.map(withoutPublicFigures)).toEqual(
        heard.slice(0, heardInTwin.length).map(withoutPublicFigures),
      );
      if (twin.some((cell) => !mines.includes(cell)) && heardInTwin.length > 0) twinsCompared++;
    },
  );
  fc.assert(property, { seed: 1, numRuns: IS_LONG ? 5000 : 100 });
  expect(twinsCompared).toBeGreaterThan(20);
});
