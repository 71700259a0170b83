import { directionOf, type Grid, NOWHERE, UNREACHABLE } from './grid.ts';
import { type Player, type Shmollux, TEMPERAMENTS, type Temperament, type View } from './state.ts';
import { facingOf, isOut } from './status.ts';
import { SHMOLLUX } from './tuning.ts';

/** The square that a Shmollux makes for while it chases. */
type Hunt = (view: View, shmollux: Shmollux, quarry: Player) => number;

/** Each temperament scatters to a corner of its own. */
export function cornerOf(grid: Grid, { temperament }: Shmollux): number {
  const corner = TEMPERAMENTS.indexOf(temperament);
  return grid.floorNear({ x: corner & 1 ? 0 : grid.width, y: corner & 2 ? grid.height : 0 });
}

function stepsBetween(grid: Grid, shmollux: Shmollux, quarry: Player): number {
  return grid.distance(grid.squareUnder(quarry), grid.squareUnder(shmollux));
}

/** Some squares ahead of a player, or as far as the next wall. */
function squareAhead(grid: Grid, player: Player, squares: number): number {
  const direction = directionOf(facingOf(player));
  let square = grid.squareUnder(player);
  for (let step = 0; step < squares && grid.next(square, direction) !== NOWHERE; step++) {
    square = grid.next(square, direction);
  }
  return square;
}

const chase: Hunt = ({ stage }, _, quarry) => stage.grid.squareUnder(quarry);

/** Heads for where the player is going. */
const ambush: Hunt = ({ stage: { grid } }, shmollux, quarry) => {
  const isNear = stepsBetween(grid, shmollux, quarry) <= SHMOLLUX.pounceSquares;
  return squareAhead(grid, quarry, isNear ? 0 : SHMOLLUX.ambushSquares);
};

/** Takes the side of the player that the chaser does not, to close the trap. */
const flank: Hunt = ({ stage: { grid }, state, now }, shmollux, quarry) => {
  const partner = state.shmolluxes.find((other) => other.temperament === 'chaser' && isOut(other, now));
  if (!partner || stepsBetween(grid, shmollux, quarry) <= SHMOLLUX.pounceSquares) return grid.squareUnder(quarry);
  const pivot = grid.spotOf(squareAhead(grid, quarry, SHMOLLUX.flankSquares));
  const from = grid.spotOf(grid.squareUnder(partner));
  const goal = grid.floorNear({ x: 2 * pivot.x - from.x, y: 2 * pivot.y - from.y });
  return grid.distance(goal, grid.squareUnder(shmollux)) === UNREACHABLE ? grid.squareUnder(quarry) : goal;
};

/** Follows from afar, and loses its nerve close up. */
const tail: Hunt = ({ stage: { grid } }, shmollux, quarry) =>
  stepsBetween(grid, shmollux, quarry) > SHMOLLUX.shySquares ? grid.squareUnder(quarry) : cornerOf(grid, shmollux);

export const HUNTS: Record<Temperament, Hunt> = { chaser: chase, ambusher: ambush, flanker: flank, shy: tail };
