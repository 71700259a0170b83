import { QUARTER_TURN } from '#shared/engine/angles.ts';
import { seconds } from '#shared/engine/time.ts';
import { isInHuntersSight } from '#shared/games/mango/hunt.ts';
import { bountyOf } from '#shared/games/mango/scoring.ts';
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
import { drawnPointOf, easing, isHunter, type MangoFrame, radiansOf, shortestTurn } from './shot.ts';
import type { FloorPoint } from './sight.ts';

/** A Shmollux or a player, as the shown player sees it. The scene, the map and the warnings all draw these. */
export interface Creature extends FloorPoint {
  /** The id of its body in the rules. */
  id: number;
  /** Null for one of the maze's own. */
  seat: number | null;
  isMe: boolean;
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
  hasBounty: boolean;
  /** The boxes that it carries to the post. */
  load: number;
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

  /** A hunter knows where the other Shmolluxes are, but sees Shmixman only from nearby. */
  list(frame: MangoFrame, me: Player): Creature[] {
    const { view } = frame;
    const isHidden = (player: Player) => isHunter(view, me) && player.lives > 0 && !isInHuntersSight(me, player);
    const players = view.state.players.filter((player) => isUp(player) && !isHidden(player));
    const leader = bountyOf(frame.confirmedView)?.seat;
    return [...this.shmolluxes(frame, me), ...players.map((player) => this.player(frame, me, player, leader))];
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
        id,
        seat: null,
        isMe: false,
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
        hasBounty: false,
        load: 0,
      };
    });
    return creatures.filter((creature) => creature !== null);
  }

  private player(frame: MangoFrame, me: Player, player: Player, leader: number | undefined): Creature {
    const { view } = frame;
    const { seat } = player;
    const isMe = seat === me.seat;
    const { x, z } = drawnPointOf(frame, seat, player);
    return {
      x,
      z,
      id: seat,
      seat,
      isMe,
      shape: player.lives > 0 ? 'shmixman' : 'chaser',
      colour: colourOfSeat(frame, seat),
      yaw: this.turn(frame, seat, facingOf(player)),
      risen: 1,
      isMoving: player.vx !== 0 || player.vy !== 0,
      isDangerous: !isMe && overpowers(view, player, me),
      isEdible: !isMe && overpowers(view, me, player),
      isIced: isIced(view, player),
      isShielded: isShielded(player, view.now),
      hasGum: hasGum(player, view.now),
      hasBounty: seat === leader,
      load: frame.confirmedView.state.players[seat]?.load ?? 0,
    };
  }

  private turn(frame: MangoFrame, id: number, facing: number): number {
    const last = this.yaws.get(id) ?? radiansOf(facing);
    const yaw = last + shortestTurn(last, radiansOf(facing)) * easing(frame, TURN_SECONDS);
    this.yaws.set(id, yaw);
    return yaw;
  }
}
