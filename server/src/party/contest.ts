import { placesOf } from '#shared/engine/places.ts';
import type { MatchOutcome, ResultRow, Tally } from '#shared/protocol/news.ts';

/** By place. Everyone who turns up scores, so that nobody is out of the running after one bad game. */
const CUP_POINTS = [10, 8, 6, 5, 4, 3, 2, 1];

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

export type ContestPlan = { kind: 'series'; game: string; wins: number } | { kind: 'cup'; playlist: readonly string[] };

/** A series or a Cup: points carried from round to round. */
export class Contest {
  readonly plan: ContestPlan;
  private readonly rows = new Map<string, Omit<Tally['rows'][number], 'place'>>();
  private roundsPlayed = 0;

  constructor(plan: ContestPlan) {
    this.plan = plan;
  }

  /** Null once it is decided. */
  get nextGame(): string | null {
    const { plan } = this;
    if (plan.kind === 'cup') return plan.playlist[this.roundsPlayed] ?? null;
    return [...this.rows.values()].some(({ points }) => points >= plan.wins) ? null : plan.game;
  }

  record(places: ReadonlyMap<ResultRow, number>): Tally {
    const { plan } = this;
    this.roundsPlayed++;
    for (const row of this.rows.values()) row.gained = 0;
    for (const [{ memberId, name, badge, isBot }, place] of places) {
      const gained = plan.kind === 'cup' ? (CUP_POINTS[place - 1] ?? 0) : Number(place === 1);
      const points = (this.rows.get(memberId)?.points ?? 0) + gained;
      this.rows.set(memberId, { memberId, name, badge, isBot, points, gained });
    }

    const rows = [...this.rows.values()].sort((a, b) => b.points - a.points);
    const overall = placesOf(rows.map(({ points }) => points));
    return {
      kind: plan.kind,
      roundsPlayed: this.roundsPlayed,
      target: plan.kind === 'cup' ? plan.playlist.length : plan.wins,
      rows: rows.map((row, index) => ({ ...row, place: overall[index] as number })),
      nextGame: this.nextGame,
    };
  }
}
