// Who stands where on the podium, and what is said of each. The screen, the picture and the copied text all read this.
import type { Stat } from '#shared/engine/game.ts';
import { placesOf } from '#shared/engine/places.ts';
import { formatPlace } from '#shared/format.ts';
import { MAX_PLAYERS } from '#shared/protocol/limits.ts';
import type { Gain, Occupant, Outcome, Tally } from '#shared/protocol/news.ts';
import type { Show } from '../../games/show.ts';
import { type Accolade, awardAccolades, wordStat } from './accolades.ts';

export interface Standing extends Occupant {
  memberId: string;
  /** In the Cup or the series, if there is one, and otherwise in the round. */
  place: number;
  look?: number;
  handicap?: number;
  /** What sums up their round, such as its time. */
  figure?: string;
  /** In a Cup or a series: their total, and what this round added to it. */
  points?: { total: number; unit: 'point' | 'win'; gains: { points: number; reason: string }[] };
  /** There is none for someone who played alone, or who sat the round out. */
  accolade?: Accolade;
}

type Words = Pick<Show, 'accolades' | 'figures'>;

const REASONS: Record<Gain['reason'], (place: number) => string> = {
  place: (place) => `for ${formatPlace(place)}`,
  best: () => 'team best',
  final: () => 'final ×2',
};

/** Best first. Those who played one seat together each have its figures. */
export function playersOf({ matches, places }: Outcome) {
  return matches
    .flatMap(({ rows }) => rows)
    .flatMap((row) => [row, ...(row.partners ?? []).map((partner) => ({ ...row, ...partner }))])
    .map((row) => ({ ...row, place: places[row.memberId] ?? row.place }))
    .sort((a, b) => a.place - b.place || (b.contribution ?? 0) - (a.contribution ?? 0));
}

function climbOf(tally: Tally | null, memberId: string): number {
  const index = tally?.rows.findIndex((row) => row.memberId === memberId) ?? -1;
  if (!tally || index < 0) return 0;
  const placesBefore = placesOf(tally.rows.map(({ points, gained }) => points - gained));
  return (placesBefore[index] ?? 0) - (tally.rows[index]?.place ?? 0);
}

/** Best first, and no more than a party has places for. */
export function standingsOf(outcome: Outcome, stats: readonly Stat[], words?: Words): Standing[] {
  const { tally, places } = outcome;
  const players = playersOf(outcome);
  const contenders = players.map((player) => ({ ...player, climb: climbOf(tally, player.memberId) }));
  const accolades = players.length > 1 ? awardAccolades(contenders, words?.accolades ?? [], stats) : [];
  const inRound = players.map((player, index): Standing => {
    const main = words?.figures.find(({ stat }) => stat in player.stats);
    const figure = main && wordStat(main.words, stats, main.stat, player.stats[main.stat] as number);
    return { ...player, figure, accolade: accolades[index] };
  });
  if (!tally) return inRound.slice(0, MAX_PLAYERS);

  // Someone who has gone home keeps their step only while nobody who played needs it.
  const sittersOut = tally.rows.filter(({ memberId }) => !(memberId in places));
  const leftOff = sittersOut.slice(Math.max(0, MAX_PLAYERS - players.length)).filter(({ place }) => place > 1);
  return tally.rows
    .filter((row) => !leftOff.includes(row))
    .slice(0, MAX_PLAYERS)
    .map(({ points: total, gains, ...row }) => ({
      ...inRound.find(({ memberId }) => memberId === row.memberId),
      ...row,
      points: {
        total,
        unit: tally.kind === 'cup' ? 'point' : 'win',
        gains: gains.map(({ points, reason }) => ({ points, reason: REASONS[reason](places[row.memberId] ?? 1) })),
      },
    }));
}

/** Where each stands from left to right: the winner in the middle, and the rest to either side in turn. */
export function stepOrderOf(index: number): number {
  return index % 2 === 0 ? index : -index;
}

/** How high a place's step is, from 0 for the last to 1 for the first. */
export function stepHeightOf(standings: readonly Standing[], place: number): number {
  const levels = [...new Set(standings.map((standing) => standing.place))];
  return levels.length === 1 ? 0 : 1 - levels.indexOf(place) / (levels.length - 1);
}

export function captionOf({ kind, roundsPlayed, target, nextGame }: Tally): string {
  if (kind === 'series') return `The series: first to ${target} wins`;
  return nextGame ? `Tricade Cup: round ${roundsPlayed} of ${target}` : `Tricade Cup: all ${target} rounds played`;
}
