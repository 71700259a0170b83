import { seconds } from '../../../engine/time.ts';
import { isWithin } from '../box.ts';
import type { Hero, View } from '../state.ts';
import { px } from '../units.ts';
import { Forks, stepFork } from './fork.ts';
import type { Hands } from './poses.ts';

/** An input that has not shown by now was lost, or undone before anyone looked. */
const LONGEST_LAG_TICKS = seconds(0.5);

const SIGHT = { width: px(400), height: px(280) };

/** For a bot whose buttons arrive late: it learns how late, and acts on the world as it will be by then. */
export class Foresight {
  private pending: (Hands & { at: number })[] = [];
  private lag = 0;
  private lastSeen: Hands = { held: 0, aim: 0 };
  private forks: Forks | null = null;

  sent(at: number, { held, aim }: Hands): void {
    this.pending.push({ at, held, aim });
  }

  /** The view, moved on to when buttons pressed now will count. */
  lookAhead(view: View, hero: Hero, now: number): View {
    if (this.pending.length === 0 && Math.round(this.lag) === 0) return view;
    const isShowing = ({ held, aim }: Hands) => held === hero.held && aim === hero.pointsAt;
    const arrived = isShowing(this.lastSeen) ? -1 : this.pending.findIndex(isShowing);
    const sentAt = this.pending[arrived]?.at;
    if (sentAt !== undefined) this.lag = (this.lag + Math.max(0, now - 1 - sentAt)) / 2;
    this.lastSeen = { held: hero.held, aim: hero.pointsAt };
    this.pending = this.pending.slice(arrived + 1).filter(({ at }) => now - at < LONGEST_LAG_TICKS);

    const lag = Math.round(this.lag);
    if (lag === 0) return view;
    const { stage, state } = view;
    this.forks ??= new Forks(stage);
    const actors = state.actors.filter((actor) => actor.isAwake && isWithin(actor, hero, SIGHT));
    const fork = this.forks.fork(view, hero, { actors, shots: state.shots });
    for (let tick = now; tick < now + lag; tick++) {
      stepFork(fork, this.pending.findLast(({ at }) => at + lag <= tick) ?? this.lastSeen);
    }
    // The fork has stand-ins for teammates, but the bot must see where they are.
    fork.world.state.heroes = state.heroes.map((each) => (each === hero ? fork.hero : each));
    return fork.world;
  }
}
