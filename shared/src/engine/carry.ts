// A carry's names say whose each number is. `2.shells` belongs to whoever sits in seat 2, and `score` to the whole
// team. One player's own carry, as a checkpoint keeps it, is that of a team of one: their numbers are under seat 0.
import type { Carry } from './rules.ts';

const SEAT_PREFIX = /^\d+\./;

function teamPart(carry: Carry): Carry {
  return Object.fromEntries(Object.entries(carry).filter(([name]) => !SEAT_PREFIX.test(name)));
}

/** The numbers of seat `from`, renamed for seat `to`. */
function seatPart(carry: Carry, from: number, to: number): Carry {
  const own = Object.entries(carry).filter(([name]) => name.startsWith(`${from}.`));
  return Object.fromEntries(own.map(([name, value]) => [name.replace(SEAT_PREFIX, `${to}.`), value]));
}

export function isEmptyCarry(carry: Carry = {}): boolean {
  return Object.keys(carry).length === 0;
}

/** What the player in one seat takes away: the team's numbers and their own. */
export function ownCarry(carry: Carry, seat: number): Carry {
  return { ...teamPart(carry), ...seatPart(carry, seat, 0) };
}

/**
 * Joins what each seat's player has brought. The team's numbers are those of the first who brought any, and whoever
 * brought nothing is equipped like that player. If nobody did, it is a standard start.
 */
export function teamCarry(brought: readonly (Carry | undefined)[]): Carry | undefined {
  const first = brought.find((carry) => carry !== undefined);
  if (!first) return undefined;
  const seats = brought.map((carry, seat) => {
    if (carry) return seatPart(carry, 0, seat);
    // A checkpoint from progress 1 holds a whole team, by seat.
    const spare = seatPart(first, seat, seat);
    return isEmptyCarry(spare) ? seatPart(first, 0, seat) : spare;
  });
  const unrankedBy = brought.find((carry) => carry?.unrankedBy)?.unrankedBy;
  return Object.assign(teamPart(first), ...seats, unrankedBy && { unrankedBy });
}

/** Whether a match's carry gave the player in this seat their own numbers. It does not if they came after the deal. */
export function wasDealt(own: Carry, team: Carry, seat: number): boolean {
  return Object.entries(seatPart(own, 0, seat)).every(([name, value]) => team[name] === value);
}

/** Someone who was not dealt their own carry has spent none of it, so they keep it beside what they earned. */
export function withUnspent(earned: Carry, unspent: Carry): Carry {
  if (isEmptyCarry(earned)) return earned;
  const own = Object.entries(seatPart(unspent, 0, 0));
  return { ...earned, ...Object.fromEntries(own.map(([name, value]) => [name, Math.max(value, earned[name] ?? 0)])) };
}
