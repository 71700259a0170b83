import { DIRECTIONS, type Direction, NOWHERE } from '#shared/games/mango/grid.ts';
import { isUp } from '#shared/games/mango/status.ts';
import { settingOf } from '../../../settings.ts';
import { WARNING_SQUARES } from '../preferences.ts';
import type { Creature } from './creatures.ts';
import { bearingOf, type Shot, shortestTurn } from './shot.ts';
import { distanceBetween, type FloorPoint, middleOf, squareAt, trace } from './sight.ts';

export interface Threat {
  /** The way that it will come from, in radians to the right of straight ahead. */
  bearing: number;
  /** From 0, at the edge of the warning's range, to 1. */
  nearness: number;
}

/** Of two threats that come from the same way, only the nearer is given. */
const SAME_WAY_RADIANS = 0.6;

/** A place itself, if it is in plain sight, or else the first square on the way to it. */
export function wayTo({ frame, eye }: Shot, place: FloorPoint): FloorPoint {
  const { stage } = frame.view;
  const { grid } = stage;
  const here = squareAt(grid, eye);
  const leadsThere = (way: Direction) =>
    grid.next(here, way) !== NOWHERE && grid.leadsTo(here, way, squareAt(grid, place));
  const way = DIRECTIONS.find(leadsThere);
  return way === undefined || trace(stage, eye, place) ? place : middleOf(grid, grid.next(here, way));
}

/** The dangers within a short walk, nearest first. One behind a wall is no threat until it has a way round. */
export function findThreats(shot: Shot, creatures: readonly Creature[]): Threat[] {
  const { grid } = shot.frame.view.stage;
  const range = isUp(shot.me) ? settingOf(WARNING_SQUARES) : 0;
  const here = squareAt(grid, shot.eye);
  const threats: Threat[] = [];
  for (const creature of creatures) {
    const gap = distanceBetween(creature, shot.eye);
    if (!creature.isDangerous || gap > range) continue;
    const square = squareAt(grid, creature);
    const steps = Math.max(grid.distance(square, here), gap);
    if (steps > range) continue;
    threats.push({ bearing: bearingOf(shot, wayTo(shot, creature)), nearness: 1 - steps / (range + 1) });
  }
  threats.sort((a, b) => b.nearness - a.nearness);
  const isBehind = (threat: Threat, nearer: Threat) =>
    Math.abs(shortestTurn(threat.bearing, nearer.bearing)) < SAME_WAY_RADIANS;
  return threats.filter((threat, index) => !threats.slice(0, index).some((nearer) => isBehind(threat, nearer)));
}
