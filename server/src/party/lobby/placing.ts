import type { MatchOutcome, ResultRow } from '#shared/protocol/news.ts';

export interface Placing {
  place: number;
  /** They did the most for their team or squad. */
  isBest: boolean;
}

/** Those who share a place: a squad, a team, or one rival. */
interface Side {
  rows: ResultRow[];
  /** Higher is better, and earlier numbers count for more. */
  merit: number[];
}

function sidesOf({ rows, finished }: MatchOutcome, isCooperative: boolean): Side[] {
  // A squad, or someone alone at a match, is measured against the others' matches.
  if (isCooperative || rows.length === 1) {
    return [{ rows, merit: [Number(finished), Math.max(...rows.map(({ score }) => score))] }];
  }
  const sideOf = (row: ResultRow) => row.team ?? row;
  return [...new Set(rows.map(sideOf))].map((side) => {
    const own = rows.filter((row) => sideOf(row) === side);
    return { rows: own, merit: [1, -Math.min(...own.map(({ place }) => place))] };
  });
}

function beats(merit: readonly number[], other: readonly number[]): boolean {
  const differsAt = merit.findIndex((value, index) => value !== other[index]);
  return differsAt >= 0 && (merit[differsAt] as number) > (other[differsAt] ?? 0);
}

/** Everyone's place in a round, across its matches. A team in which all did the same has no best. */
export function placeRound(matches: readonly MatchOutcome[], isCooperative: boolean): Map<ResultRow, Placing> {
  const sides = matches.flatMap((match) => sidesOf(match, isCooperative));
  const placings = sides.flatMap(({ rows, merit }) => {
    const place = 1 + sides.filter((other) => beats(other.merit, merit)).length;
    const parts = rows.map(({ contribution = 0 }) => contribution);
    const isBest = (part = 0) => part === Math.max(...parts) && part > Math.min(...parts);
    return rows.map((row) => [row, { place, isBest: isBest(row.contribution) }] as const);
  });
  return new Map(placings);
}

/** Those who played a seat together each have its place. */
export function placesById(placings: ReadonlyMap<ResultRow, Placing>): Record<string, number> {
  return Object.fromEntries(
    [...placings].flatMap(([row, { place }]) =>
      [row, ...(row.partners ?? [])].map(({ memberId }) => [memberId, place]),
    ),
  );
}
