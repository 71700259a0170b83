import { type Point, poseBetween } from '#client/net/sessions/pose.ts';
import type { Moment } from '#client/net/sessions/session.ts';
import { readInputs } from '#shared/engine/input-codec.ts';
import { Match } from '#shared/engine/match.ts';
import type { Recording } from '#shared/engine/recording.ts';
import { SQUARE } from '#shared/games/mango/tuning.ts';
import { findGame } from '#shared/games/registry.ts';
import { TILE } from '#shared/games/worminator/units.ts';

/** The side of a tile in Worminator, and of a square in Mango Quest, in the rules' own units. */
export const CELL_SIDES: Record<string, number> = { worminator: TILE, mango: SQUARE };

/** Where one frame drew one player, and for which moment of the match. */
export interface Sighting extends Point {
  seat: number;
  now: number;
}

export function sightingsOf({ positions, now }: Moment, seats: readonly number[]): Sighting[] {
  return seats.flatMap((seat) => {
    const point = positions.get(seat);
    return point && now > 0 ? { seat, now, x: point.x, y: point.y } : [];
  });
}

/** How many cells each sighting was from where the server's record has that player at the same moment. */
export function compareWithRecord({ setup, seed, inputs, length }: Recording, sightings: readonly Sighting[]) {
  const match = Match.start(findGame(setup.game).rules, setup, seed);
  const playersByTick = [match.bodies()];
  const runTo = (tick: number) => {
    while (match.now < tick) {
      match.advanceTo(match.now + 1);
      playersByTick.push(match.bodies().filter(({ id }) => id < setup.seats.length));
    }
  };
  for (const { at, seat, input } of readInputs(inputs)) {
    runTo(at);
    match.apply(seat, input);
  }
  runTo(length);

  return sightings.flatMap(({ seat, now, x, y }) => {
    const [before, after] = playersByTick.slice(Math.floor(now), Math.floor(now) + 2);
    const truth = before && after && poseBetween(before, after, now % 1).get(seat);
    if (!truth) return [];
    const error = Math.hypot(x - truth.x, y - truth.y) / (CELL_SIDES[setup.game] ?? 1);
    const from = before.find(({ id }) => id === seat);
    return { error, isMoving: from?.x !== truth.x || from.y !== truth.y };
  });
}
