import { approach, clamp } from '#shared/engine/fixed.ts';
import { TILE_PIXELS } from '#shared/games/worminator/units.ts';
import type { Point } from '../../contract.ts';
import { cellUnder, type Plan } from '../scenery/plan.ts';

const REACH_PIXELS = 104;
const FADE_SECONDS = 0.2;
const LEAST_OPACITY = 0.12;

/** Thins the false walls round a hero who has stepped behind one. Those further off keep their secret. */
export class Veil {
  private centre: Point = { x: 0, y: 0 };
  private share = 0;

  follow(plan: Plan, feet: Point, elapsed: number): void {
    this.centre = { x: feet.x, y: feet.y - TILE_PIXELS };
    const isBehind = [-10, 10].some((across) =>
      [4, 26].some((up) => cellUnder(plan, feet.x + across, feet.y - up).foreground === 'falseWall'),
    );
    this.share = approach(this.share, Number(isBehind), elapsed / FADE_SECONDS);
  }

  opacityAt(x: number, y: number): number {
    const nearness = clamp(3 - (3 * Math.hypot(x - this.centre.x, y - this.centre.y)) / REACH_PIXELS, 0, 1);
    return 1 - this.share * nearness * (1 - LEAST_OPACITY);
  }
}
