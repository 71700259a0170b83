// The order of a Cup's rounds. The server plays it, and the lobby shows it beforehand.
import type { Mode } from './game.ts';

export const CUP_ROUNDS = { least: 2, most: 12 } as const;

type ModeFacts = Pick<Mode, 'id' | 'maxSeats' | 'daily' | 'isCooperative' | 'inCup'>;
type GameFacts = { id: string; modes: readonly ModeFacts[] };

/** Whether friends can play the mode against each other, as often as they like. */
export const suitsContest = (mode: ModeFacts) => mode.maxSeats > 1 && !mode.daily && mode.inCup !== 'never';

/** An event is a mode of a game that a Cup can play, named as `mango/hunt`. */
export const eventOf = ({ game, mode }: { game: string; mode: string }) => `${game}/${mode}`;

export function parseEvent(event: string): { game: string; mode: string | undefined } {
  const [game = '', mode] = event.split('/');
  return { game, mode };
}

export function eventsOf({ id: game, modes }: GameFacts): string[] {
  return modes.filter(suitsContest).map(({ id: mode }) => eventOf({ game, mode }));
}

/**
 * The games take turns, and so do each game's events. The final counts double, so it is kept for rivals if it can be:
 * in co-op a small party is one squad, and nobody could catch up.
 */
export function playlistOf(games: readonly GameFacts[], events: readonly string[], rounds: number): string[] {
  const byGame = games
    .map((game) => eventsOf(game).filter((event) => events.includes(event)))
    .filter(({ length }) => length > 0);
  if (byGame.length === 0) return [];
  const playlist = Array.from({ length: rounds }, (_, round) => {
    const own = byGame[round % byGame.length] as string[];
    return own[Math.floor(round / byGame.length) % own.length] as string;
  });
  const forRivals = games.flatMap(({ id, modes }) => eventsOf({ id, modes: modes.filter((m) => !m.isCooperative) }));
  const final = playlist.findLastIndex((event) => forRivals.includes(event));
  if (final >= 0) playlist.push(...playlist.splice(final, 1));
  return playlist;
}
