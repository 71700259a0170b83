import { seconds } from '../../../engine/time.ts';
import type { Hero, View } from '../state.ts';
import { forkAround, stepWith } from './fork.ts';

/** An input that has not shown by now was lost, or undone before anyone looked. */
const LONGEST_LAG_TICKS = seconds(0.5);

/** For a bot whose buttons arrive late: it learns how late, and acts on the world as it will be by then. */
export class Foresight {
  private pending: { at: number; held: number }[] = [];
  private lag = 0;
  private lastSeen = 0;

  sent(at: number, held: number): void {
    this.pending.push({ at, held });
  }

  /** The view, moved on to when buttons pressed now will count. */
  lookAhead(view: View, hero: Hero, now: number): View {
    const arrived = hero.held === this.lastSeen ? -1 : this.pending.findIndex(({ held }) => held === hero.held);
    const sentAt = this.pending[arrived]?.at;
    if (sentAt !== undefined) this.lag = (this.lag + Math.max(0, now - 1 - sentAt)) / 2;
    this.lastSeen = hero.held;
    this.pending = this.pending.slice(arrived + 1).filter(({ at }) => now - at < LONGEST_LAG_TICKS);

    const lag = Math.round(this.lag);
    if (lag === 0) return view;
    const world = forkAround(view, hero);
    const self = world.state.heroes[hero.seat] as Hero;
    for (let tick = now; tick < now + lag; tick++) {
      stepWith(world, self, this.pending.findLast(({ at }) => at + lag <= tick)?.held ?? self.held);
    }
    return world;
  }
}
