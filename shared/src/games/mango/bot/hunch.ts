import { pick, type Random } from '../../../engine/random.ts';
import { NOWHERE, UNREACHABLE } from '../grid.ts';
import { isInHuntersSight, runnerOf } from '../hunt.ts';
import type { Player, View } from '../state.ts';
import { hasGoods, isUp, overpowers } from '../status.ts';

/**
 * Where a hunting bot thinks that Shmixman is. It knows no more than a person who listens to the other hunters: it
 * runs to wherever one of them has seen him, and otherwise searches among the boxes that he has yet to eat.
 */
export class Hunch {
  private square = NOWHERE;
  private readonly random: Random;

  constructor(random: Random) {
    this.random = random;
  }

  /** `NOWHERE` while Shmixman is in sight and cannot be caught. */
  squareFor(view: View, me: Player): number {
    const { grid, boxes } = view.stage;
    const runner = runnerOf(view);
    const here = grid.squareUnder(me);
    const sees = (hunter: Player) => runner && hunter !== runner && isUp(hunter) && isInHuntersSight(hunter, runner);
    if (runner && view.state.players.some(sees)) {
      this.square = overpowers(view, me, runner) ? grid.squareUnder(runner) : NOWHERE;
    } else if (this.square === NOWHERE || this.square === here) {
      const likely = boxes.filter((square) => hasGoods(view, square) && grid.distance(square, here) !== UNREACHABLE);
      this.square = pick(this.random, likely) ?? NOWHERE;
    }
    return this.square;
  }
}
