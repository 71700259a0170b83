import { QUARTER_TURN } from '#shared/engine/angles.ts';
import { seconds } from '#shared/engine/time.ts';
import type { Player, Temperament } from '#shared/games/mango/state.ts';
import {
  bodyOfShmollux,
  eatsShmolluxes,
  facingOf,
  hasGum,
  isAnyoneUnder,
  isIced,
  isShielded,
  isUp,
  overpowers,
  ticksOfPower,
} from '#shared/games/mango/status.ts';
import { badgeOf, PALETTE } from '../../../palette.ts';
import { PALE, SHMOLLUX_COLOURS } from '../art/colours.ts';
import { drawnPointOf, easing, type MangoFrame, radiansOf, shortestTurn } from './shot.ts';
import type { FloorPoint } from './sight.ts';

/** A Shmollux or another player, as the shown player sees it. The scene, the map and the warnings all draw these. */
export interface Creature extends FloorPoint {
  /** Null for one of the maze's own. */
  seat: number | null;
  shape: Temperament | 'shmixman';
  colour: string;
  yaw: number;
  /** From 0, down in its hut, to 1. */
  risen: number;
  isMoving: boolean;
  isDangerous: boolean;
  isEdible: boolean;
  isIced: boolean;
  isShielded: boolean;
  hasGum: boolean;
}

const RISE_TICKS = seconds(0.8);
/** The edible pulse for this long before they turn dangerous again, twice a second. */
const PULSE = { ticks: seconds(2), periodTicks: seconds(0.5) };
const TURN_SECONDS = 0.16;

/** One in ice keeps its colour until it pulses, or it would be lost in the glare. */
function isPale(ticksLeft: number, isInIce: boolean): boolean {
  return ticksLeft < PULSE.ticks ? ticksLeft % PULSE.periodTicks <= PULSE.periodTicks / 2 : !isInIce;
}

export function colourOfSeat({ occupants }: MangoFrame, seat: number): string {
  return occupants[seat] ? badgeOf(occupants[seat].badge).colour : PALETTE.muted;
}

/** Keeps each creature's facing from frame to frame, so that it turns and does not snap. */
export class Creatures {
  private readonly yaws = new Map<number, number>();

  list(frame: MangoFrame, me: Player): Creature[] {
    const rivals = frame.view.state.players.filter((player) => player !== me && isUp(player));
    return [...this.shmolluxes(frame, me), ...rivals.map((rival) => this.rival(frame, me, rival))];
  }

  private shmolluxes(frame: MangoFrame, me: Player): Creature[] {
    const { view } = frame;
    const isEdible = eatsShmolluxes(me, view.now);
    const areFrozen = isAnyoneUnder(view, 'frozen');
    const creatures = view.state.shmolluxes.map((shmollux, index): Creature | null => {
      if (shmollux.outAt === null || frame.now < shmollux.outAt - RISE_TICKS) return null;
      const id = bodyOfShmollux(index);
      const colour = SHMOLLUX_COLOURS[shmollux.temperament];
      const { x, z } = drawnPointOf(frame, id, shmollux);
      return {
        x,
        z,
        seat: null,
        shape: shmollux.temperament,
        colour: isEdible && isPale(ticksOfPower(view, me), areFrozen) ? PALE : colour,
        yaw: this.turn(frame, id, shmollux.heading * QUARTER_TURN),
        risen: Math.min(1, 1 - (shmollux.outAt - frame.now) / RISE_TICKS),
        isMoving: !areFrozen,
        isDangerous: me.lives > 0 && !isEdible && !areFrozen,
        isEdible,
        isIced: areFrozen,
        isShielded: false,
        hasGum: false,
      };
    });
    return creatures.filter((creature) => creature !== null);
  }

  private rival(frame: MangoFrame, me: Player, rival: Player): Creature {
    const { view } = frame;
    const { x, z } = drawnPointOf(frame, rival.seat, rival);
    return {
      x,
      z,
      seat: rival.seat,
      shape: rival.lives > 0 ? 'shmixman' : 'chaser',
      colour: colourOfSeat(frame, rival.seat),
      yaw: this.turn(frame, rival.seat, facingOf(rival)),
      risen: 1,
      isMoving: rival.vx !== 0 || rival.vy !== 0,
      isDangerous: overpowers(view, rival, me),
      isEdible: overpowers(view, me, rival),
      isIced: isIced(view, rival),
      isShielded: isShielded(rival, view.now),
      hasGum: hasGum(rival, view.now),
    };
  }

  private turn(frame: MangoFrame, id: number, facing: number): number {
    const last = this.yaws.get(id) ?? radiansOf(facing);
    const yaw = last + shortestTurn(last, radiansOf(facing)) * easing(frame, TURN_SECONDS);
    this.yaws.set(id, yaw);
    return yaw;
  }
}
