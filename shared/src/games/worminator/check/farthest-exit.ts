import type { ExitOffer } from '../../../engine/workshop.ts';
import { atlasOf } from '../bot/atlas.ts';
import { exploreAll } from '../bot/search.ts';
import type { Spot } from '../bot/spots.ts';
import { findExcess } from '../level/excess.ts';
import { LEVEL_LIMITS, type Level } from '../level/format.ts';
import { standardSetup } from '../level/walkthrough.ts';
import { loadStage } from '../stage.ts';
import { FIXTURES } from '../tables/fixtures.ts';
import { tileAt } from '../terrain.ts';
import { nearestLine } from '../units.ts';
import { survey } from './survey.ts';

/**
 * For a level whose exit is missing or out of reach: the same level with one more, on the safe floor that takes
 * longest to reach from the start. Null if the level needs none, or if a hero can go nowhere.
 */
export function offerExit(level: Level): ExitOffer<Level> | null {
  const stage = loadStage(standardSetup(level));
  const { reachesExit, spots } = survey(stage);
  const [start] = spots;
  if (reachesExit !== false || !start || level.objects.length >= LEVEL_LIMITS.objects) return null;

  // The survey leaves the atlas with every door open that can be opened, so the way through them is measured too.
  const atlas = atlasOf(stage);

  const { columns, rows } = FIXTURES.exit;
  const cornerAt = ({ column, y }: Spot) => ({ x: column - columns / 2, y: nearestLine(y) - rows });
  function hasRoom(spot: Spot): boolean {
    const { x, y } = cornerAt(spot);
    const isClear = (column: number) => {
      const [floor, ...above] = Array.from({ length: rows + 1 }, (_, up) => tileAt(atlas, column, y + rows - up));
      return floor?.damage === 0 && above.every(({ stops, damage }) => !stops && damage === 0);
    };
    return spot.gait === 'foot' && !spot.platform && x >= 0 && y >= 0 && isClear(x) && isClear(x + 1);
  }
  const farthest = exploreAll(atlas, [start])?.findLast((spot) => spots.has(spot) && hasRoom(spot));
  if (!farthest) return null;
  const at = cornerAt(farthest);
  const isAtStart = Math.abs(at.x - level.start.x) <= columns && Math.abs(at.y - level.start.y) <= rows;
  const mended: Level = { ...level, objects: [...level.objects, { kind: 'exit', ...at }] };
  return isAtStart || findExcess(mended) ? null : { level: mended, at: [at.x, at.y] };
}
