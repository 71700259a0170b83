import type { Mode } from '#shared/engine/game.ts';
import { teamName } from '#shared/engine/teams.ts';
import { formatPlace } from '#shared/format.ts';
import type { MatchOutcome, ResultRow } from '#shared/protocol/news.ts';

export interface Verdict {
  /** The outcome in about three words. */
  headline: string;
  isGood: boolean;
}

type Match = Pick<MatchOutcome, 'finished' | 'rows'>;

/** `matches` come best first. `ownIds` are everyone at this screen: where they are rivals, "you" would say nothing. */
export function verdictOf(
  matches: readonly Match[],
  ownIds: readonly string[],
  mode: Pick<Mode, 'isCooperative' | 'endHeadline'>,
): Verdict {
  const { isCooperative, endHeadline = 'Level cleared!' } = mode;
  const isOwn = ({ memberId }: ResultRow) => ownIds.includes(memberId);
  const own = matches.find(({ rows }) => rows.some(isOwn));
  const { finished, rows } = own ?? (matches[0] as Match);
  const sidesOf = (some: ResultRow[]) => new Set(some.map((row) => row.team ?? row)).size;
  if (isCooperative || sidesOf(rows) === 1) {
    if (!finished) return { headline: 'Game over', isGood: false };
    return {
      headline: own && own === matches[0] && matches.length > 1 ? 'Best of all!' : endHeadline,
      isGood: true,
    };
  }
  const winners = rows.filter(({ place }) => place === 1);
  const ownRows = rows.filter(isOwn);
  const ownPlace = sidesOf(ownRows) === 1 ? ownRows[0]?.place : undefined;
  if (ownPlace !== undefined && ownPlace > 1) return { headline: `You came ${formatPlace(ownPlace)}`, isGood: false };
  if (sidesOf(winners) > 1) return { headline: 'A dead heat', isGood: true };
  if (ownPlace) return { headline: 'You win!', isGood: true };
  const { name, team } = winners[0] ?? {};
  const headline = team === undefined ? `${name} wins` : `${teamName(team)} win`;
  return { headline, isGood: ownRows.length === 0 || winners.some(isOwn) };
}
