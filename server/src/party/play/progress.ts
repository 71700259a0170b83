// How a match stands, for rival squads and big screens. It is the result that the match would have if time were called
// now, so a game needs no second way of keeping score.
import type { Result } from '#shared/engine/rules.ts';
import type { MatchProgress } from '#shared/protocol/news.ts';
import { type HostedMatch, MOST_TIME_OUTS, occupantOf } from './hosted-match.ts';

function resultSoFar({ referee }: HostedMatch): Result | null {
  const copy = referee.match.isOver ? referee.match : referee.match.fork();
  for (let count = 0; count < MOST_TIME_OUTS && !copy.isOver; count++) copy.apply(0, { kind: 'timeOut' });
  return copy.result();
}

export function progressOf(match: HostedMatch): MatchProgress {
  const result = resultSoFar(match);
  const hasSecrets = match.game.rules.clock !== 'ticks';
  const standings = match.seats.map((_, seat) => {
    const own = result?.seats[seat];
    if (!own) return { score: 0, points: 0 };
    const lead = match.seats.length - own.place;
    return hasSecrets ? { score: lead, points: lead } : { score: own.score, points: own.contribution ?? own.score };
  });
  const ending = result?.finished ? 'finished' : 'lost';
  return {
    matchId: match.id,
    status: match.isOver ? ending : 'playing',
    score: Math.max(...standings.map(({ score }) => score)),
    milestones: result?.milestones ?? null,
    seats: match.seats.map(({ entrant, hasLeft }, seat) => ({
      ...occupantOf(entrant),
      points: standings[seat]?.points ?? 0,
      isPlaying: !hasLeft && !result?.seats[seat]?.isDone,
    })),
  };
}
