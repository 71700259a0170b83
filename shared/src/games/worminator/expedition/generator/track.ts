// The way that an escorted blimp flies: the shortest through the sector, kept near the height of a hero's head.
import type { Cell, Level } from '../../level/format.ts';
import { TILES } from '../../tables/tiles.ts';

const CRUISING_ROWS = 3;
const STEPS = [-1, 0, 1].flatMap((y) => [1, 0, -1].map((x) => ({ x, y })));
const OBSTACLES = `${TILES.solid.symbol}^,<>/\\()[]`;

export function trackThrough({ width, height, layers }: Level, from: Cell, to: Cell): Cell[] {
  const isClear = (x: number, y: number) => !OBSTACLES.includes(layers.physics[y]?.[x] ?? '.');
  // It is as tall as a hero, so it has a way wherever they do.
  const isOpen = ({ x, y }: Cell) =>
    x >= 0 && x < width && y > 0 && y < height - 1 && isClear(x, y) && isClear(x, y + 1);
  const around = ({ x, y }: Cell) => STEPS.map((step) => ({ x: x + step.x, y: y + step.y })).filter(isOpen);
  const indexOf = ({ x, y }: Cell) => y * width + x;

  const stepsLeft = new Map([[indexOf(to), 0]]);
  const frontier = [to];
  for (const cell of frontier) {
    const steps = (stepsLeft.get(indexOf(cell)) ?? 0) + 1;
    for (const next of around(cell).filter((each) => !stepsLeft.has(indexOf(each)))) {
      stepsLeft.set(indexOf(next), steps);
      frontier.push(next);
    }
  }

  function strayOf({ x, y }: Cell): number {
    let floor = y;
    while (floor < height && isClear(x, floor)) floor++;
    return Math.abs(floor - y - CRUISING_ROWS);
  }
  const track = [from];
  for (const cell of track) {
    const left = stepsLeft.get(indexOf(cell)) ?? 0;
    const nearer = around(cell).filter((next) => (stepsLeft.get(indexOf(next)) ?? left) < left);
    track.push(...nearer.sort((a, b) => strayOf(a) - strayOf(b)).slice(0, 1));
  }
  return track;
}
