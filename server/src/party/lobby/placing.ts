import type { MatchOutcome, ResultRow } from '#shared/protocol/news.ts';

/** Higher is better, and earlier numbers count for more. */
function meritOf(row: ResultRow, match: MatchOutcome, isCooperative: boolean): number[] {
  // A squad, or someone alone at a match, is measured against the others' matches.
  if (!isCooperative && match.rows.length > 1) return [1, -row.place];
  const squadScore = Math.max(...match.rows.map(({ score }) => score));
  return [Number(match.finished), squadScore, row.contribution ?? row.score];
}

function beats(merit: readonly number[], other: readonly number[]): boolean {
  const differsAt = merit.findIndex((value, index) => value !== other[index]);
  return differsAt >= 0 && (merit[differsAt] as number) > (other[differsAt] ?? 0);
}

/** Everyone's place in a round, across its matches. In co-op that is by squad, and then by contribution. */
export function placeRound(matches: readonly MatchOutcome[], isCooperative: boolean): Map<ResultRow, number> {
  const merits = matches.flatMap((match) =>
    match.rows.map((row) => ({ row, merit: meritOf(row, match, isCooperative) })),
  );
  return new Map(merits.map(({ row, merit }) => [row, 1 + merits.filter((other) => beats(other.merit, merit)).length]));
}
