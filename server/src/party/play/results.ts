// Turns a match that has ended into a result, for its players and for the store.
import { ownCarry } from '#shared/engine/carry.ts';
import type { Result } from '#shared/engine/rules.ts';
import { rankedRunsOf, sequelOf } from '#shared/engine/run-ranking.ts';
import type { MatchEffects, MatchOutcome } from '#shared/protocol/news.ts';
import type { MatchRecord } from '../../store/matches/match-record.ts';
import type { PlayedMatch, PlayServices, ReachedCheckpoint, Receipt, RoundPlan } from './contract.ts';
import { type HostedMatch, occupantOf } from './hosted-match.ts';

const NO_EFFECTS: MatchEffects = { rankings: [], ratings: [] };

/** Starts to store the result. Null if there is nothing worth storing. */
export function settleMatch(match: HostedMatch, plan: RoundPlan, { store, log }: PlayServices): PlayedMatch | null {
  const played = match.referee.match.result();
  if (!played) return null;
  const result = withoutScratchedPlaces(match, played);
  const record = recordOf(match, result, plan);
  // Walking out must not lose a time that was already earned, nor fill the store with restarts.
  if (match.isAbandoned && record.runs.length === 0) return null;

  let noteWaiting = () => {};
  const waiting = new Promise<Receipt>((resolve) => {
    noteWaiting = () => resolve({ storage: 'waiting', ...NO_EFFECTS });
  });
  const stored = store.matches.save(record, noteWaiting).then(
    (effects): Receipt => ({ storage: 'saved', ...effects }),
    (err): Receipt => {
      log.error({ err, matchId: match.id }, 'A result could not be stored.');
      return { storage: 'failed', ...NO_EFFECTS };
    },
  );
  const checkpoint = checkpointOf(match, record, plan.checkpointIds.to);
  return { outcome: outcomeOf(match, result), checkpoint, safe: Promise.race([waiting, stored]), stored };
}

function checkpointOf({ deal }: HostedMatch, { sequel, seats }: MatchRecord, id: string): ReachedCheckpoint | null {
  if (!sequel) return null;
  const { carry, ...next } = sequel;
  const stayers = seats.filter(({ seat, playerId, hasQuit }) => !hasQuit && deal.entrants[seat]?.memberId === playerId);
  // Reversed, so that a member with several seats keeps the first one's carry, as in the store.
  const carries = Object.fromEntries(
    stayers.toReversed().map(({ seat, playerId }) => [playerId, ownCarry(carry, seat)]),
  );
  return { ...next, id, carries };
}

/** Everyone who was placed behind a scratched seat moves up. */
function withoutScratchedPlaces({ seats }: HostedMatch, result: Result): Result {
  const scratched = result.seats.filter((_, seat) => seats[seat]?.isScratched);
  const placeOf = (place: number) => place - scratched.filter((other) => other.place < place).length;
  return { ...result, seats: result.seats.map((seat) => ({ ...seat, place: placeOf(seat.place) })) };
}

function outcomeOf({ id, seats }: HostedMatch, result: Result): MatchOutcome {
  const rows = seats.flatMap(({ entrant, isScratched }, seat) => {
    const own = result.seats[seat];
    return own && !isScratched ? [{ ...occupantOf(entrant), ...own, memberId: entrant.memberId, seat }] : [];
  });
  rows.sort((a, b) => a.place - b.place || (b.contribution ?? 0) - (a.contribution ?? 0));
  return { id, finished: result.finished, rows, storage: 'saving', ...NO_EFFECTS };
}

function recordOf(match: HostedMatch, result: Result, { isPublic, checkpointIds }: RoundPlan): MatchRecord {
  const { id, game, deal, isAbandoned } = match;
  const seats = match.seats.flatMap(({ entrant, hasLeft, isLatecomer, isScratched }, seat) => {
    const { score, place, isDone } = result.seats[seat] ?? { score: 0, place: match.seats.length };
    const hasQuit = (hasLeft || isAbandoned) && !isDone;
    return entrant.bot !== 0 || isScratched
      ? []
      : [{ seat, playerId: entrant.memberId, score, place, hasQuit, isLatecomer }];
  });
  const runs = rankedRunsOf(game, deal.setup, result).flatMap(({ seats: team, ...run }) => {
    const playerIds = seats.filter(({ seat }) => team.includes(seat)).map(({ playerId }) => playerId);
    return playerIds.length > 0 ? [{ ...run, playerIds }] : [];
  });
  const sequel = sequelOf(game, deal.setup, result);
  const { finished } = result;
  return {
    id,
    endedAt: new Date(),
    replay: match.replay(),
    seats,
    runs,
    finished,
    sequel,
    checkpointIds,
    day: deal.day,
    isPublic,
  };
}
