// How a bot on a shared board leaves room for the people in its team.
import { distanceBetween } from './grid.ts';
import type { PartView, View } from './types.ts';
import { teamOf } from './view.ts';

export const ROOM = {
  /** A bot touches nothing this near a person's cursor. */
  cells: 3,
  /** When a person has changed nothing for this long, a bot with no other work points at a safe cell for them. */
  hintAfterMs: 5000,
  /** After this long they are stuck or away, and the team should not wait for them. */
  keptForMs: 12_000,
} as const;

/** In cells: a bot goes this much farther for work that is not under another bot's hand. */
const DETOUR = { withinCells: 2, cells: 6 } as const;

export interface Manners {
  /** Whether a cell is no person's to work on. */
  mayTouch(cell: number): boolean;
  /** Added to the distance of a cell, in choosing the nearest. */
  detourTo(cell: number): number;
  /** The bot has done more of the board than anyone who is at work on it, so it should go slowly. */
  isAhead: boolean;
  isHintDue: boolean;
}

/** A bot with a copy of its own may touch anything, and hurries. */
export function mannersOf(view: View, seat: number, now: number): Manners {
  const own = view.sweepers[seat]?.part;
  const mates = teamOf(view, seat).flatMap((mate) => {
    const sweeper = view.sweepers[mate];
    return mate !== seat && sweeper?.isPresent ? (sweeper.part ?? []) : [];
  });
  const bots = mates.filter(({ isBot }) => isBot);
  const people = mates.filter(({ isBot, helpedAt }) => !isBot && now - helpedAt < ROOM.keptForMs);
  const isNear = (parts: PartView[], cell: number, reach: number) =>
    parts.some(({ cursor }) => cursor !== null && distanceBetween(view, cursor, cell) <= reach);
  const isLongAgo = (at: number) => now - at >= ROOM.hintAfterMs;
  return {
    mayTouch: (cell) => !isNear(people, cell, ROOM.cells),
    detourTo: (cell) => (isNear(bots, cell, DETOUR.withinCells) ? DETOUR.cells : 0),
    isAhead: people.length > 0 && people.every(({ solved }) => solved < (own?.solved ?? 0)),
    isHintDue:
      people.every(({ helpedAt }) => isLongAgo(helpedAt)) &&
      [own, ...bots].every((bot) => isLongAgo(bot?.point?.at ?? 0)),
  };
}
