import { approach, clamp } from '#shared/engine/fixed.ts';
import { TILE_PIXELS } from '#shared/games/worminator/units.ts';
import type { Point } from '../../contract.ts';
import { cellUnder, type Plan } from '../scenery/plan.ts';

const REACH_PIXELS = 104;
const FADE_SECONDS = 0.2;
const LEAST_OPACITY = 0.12;

/** Thins the false walls round a hero who has stepped behind one. Those further off keep their secret. */
export class Veil {
  /** One for each hero in the picture. */
  private holes: { centre: Point; share: number }[] = [];

  follow(plan: Plan, allFeet: readonly Point[], elapsed: number): void {
    this.holes = allFeet.map((feet, index) => {
      const isBehind = [-10, 10].some((across) =>
        [4, 26].some((up) => cellUnder(plan, feet.x + across, feet.y - up).foreground === 'falseWall'),
      );
      const share = approach(this.holes[index]?.share ?? 0, Number(isBehind), elapsed / FADE_SECONDS);
      return { centre: { x: feet.x, y: feet.y - TILE_PIXELS }, share };
    });
  }

  opacityAt(x: number, y: number): number {
    const thinning = this.holes.reduce((most, { centre, share }) => {
      const nearness = clamp(3 - (3 * Math.hypot(x - centre.x, y - centre.y)) / REACH_PIXELS, 0, 1);
      return Math.max(most, share * nearness);
    }, 0);
    return 1 - thinning * (1 - LEAST_OPACITY);
  }
}
