import type { Controls } from '../../../engine/input.ts';
import { seconds } from '../../../engine/time.ts';
import type { Player, View, Walker } from '../state.ts';
import { gaitOf, walk } from '../walking.ts';

const LONGEST_DELAY_TICKS = seconds(0.5);

/**
 * Works out where a bot will be once the controls that it has sent have arrived. It learns how long they take by
 * watching for each aim to come back in the view, so a bot at the far end of a network still makes its corners.
 */
export class Reckoning {
  delayTicks = 0;
  private sent: { at: number; controls: Controls }[] = [];
  private seenAim = 0;

  remember(at: number, controls: Controls): void {
    const firstOfUse = this.sent.findLastIndex((earlier) => earlier.at < at - LONGEST_DELAY_TICKS);
    this.sent = [...this.sent.slice(Math.max(0, firstOfUse)), { at, controls }];
  }

  /** Call it every tick. */
  watch({ aim }: Player, now: number): void {
    if (aim === this.seenAim) return;
    this.seenAim = aim;
    const isSource = ({ controls }: { controls: Controls }, index: number) =>
      controls.aim === aim && this.sent[index - 1]?.controls.aim !== aim;
    const source = this.sent.findLast(isSource);
    if (source) this.delayTicks = Math.min(now - 1 - source.at, LONGEST_DELAY_TICKS);
  }

  foresee(view: View, me: Player, now: number): Walker {
    const walker = { x: me.x, y: me.y, vx: me.vx, vy: me.vy };
    const gait = gaitOf(view, me);
    for (let tick = now - this.delayTicks; tick < now; tick++) {
      const controls = this.sent.findLast(({ at }) => at <= tick)?.controls;
      if (controls) walk(view.stage.grid, walker, controls.aim + me.aimOffset, controls.held, gait);
    }
    return walker;
  }
}
