import { formatPlace, formatValue } from '#shared/format.ts';
import type { Highlights } from '#shared/protocol/api.ts';

export type Daily = Highlights['dailies'][number];

const DAYS = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', timeZone: 'UTC' });

/** A daily may have a board for each size of team. Of those, this keeps the player's own, or else one with a leader. */
export function oneOfEach(dailies: readonly Daily[]): Daily[] {
  const keyOf = ({ board }: Daily) => `${board.game}.${board.mode}`;
  return [...new Set(dailies.map(keyOf))].flatMap((key) => {
    const boards = dailies.filter((daily) => keyOf(daily) === key);
    return boards.find(({ mine }) => mine) ?? boards.find(({ leader }) => leader) ?? boards.slice(0, 1);
  });
}

/** `1:02.345 (2nd)`. Null for a daily that has not been played. */
export function resultOf({ board, mine, hasTried }: Daily): string | null {
  if (mine) return `${formatValue(mine.value, board.unit)} (${formatPlace(mine.rank)})`;
  return hasTried ? 'no finish' : null;
}

/** The day's results as one line for a chat, which gives nothing of the levels away. Null before the first. */
export function todayLine({ day, dailies, streak }: Highlights, titleOf: (game: string) => string): string | null {
  const results = oneOfEach(dailies).flatMap((daily) => {
    const result = resultOf(daily);
    return result ? `${titleOf(daily.board.game)} ${result}` : [];
  });
  if (results.length === 0) return null;
  const boast = streak.days > 1 ? [`${streak.days}-day streak`] : [];
  return `Tricade, ${DAYS.format(new Date(day))}: ${[...results, ...boast].join(' · ')}`;
}
