import { DIRECTIONS } from '#shared/games/mango/grid.ts';
import { isUp } from '#shared/games/mango/status.ts';
import { settingOf } from '../../../settings.ts';
import { WARNING_SQUARES } from '../preferences.ts';
import type { Creature } from './creatures.ts';
import { bearingOf, type Shot } from './shot.ts';
import { distanceBetween, middleOf, squareAt, trace } from './sight.ts';

export interface Threat {
  /** The way that it will come from, in radians to the right of straight ahead. */
  bearing: number;
  /** From 0, at the edge of the warning's range, to 1. */
  nearness: number;
}

/** The dangers within a short walk, nearest first. One behind a wall is no threat until it has a way round. */
export function findThreats(shot: Shot, creatures: readonly Creature[]): Threat[] {
  const { grid } = shot.frame.view.stage;
  const range = isUp(shot.me) ? settingOf(WARNING_SQUARES) : 0;
  const here = squareAt(grid, shot.eye);
  const threats = creatures.flatMap((creature) => {
    if (!creature.isDangerous) return [];
    const square = squareAt(grid, creature);
    const steps = Math.max(grid.distance(square, here), distanceBetween(creature, shot.eye));
    if (steps > range) return [];
    const wayIn = DIRECTIONS.map((direction) => grid.next(here, direction)).find(
      (next) => grid.distance(next, square) < grid.distance(here, square),
    );
    const source = wayIn === undefined || trace(grid, shot.eye, creature) ? creature : middleOf(grid, wayIn);
    return { bearing: bearingOf(shot, source), nearness: 1 - steps / (range + 1) };
  });
  return threats.sort((a, b) => b.nearness - a.nearness);
}
