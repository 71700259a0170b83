// Turns a match that has ended into a result, for its players and for the store.
import { ownCarry } from '#shared/engine/carry.ts';
import type { Replay } from '#shared/engine/replay.ts';
import type { Result } from '#shared/engine/rules.ts';
import { rankedRunsOf, sequelOf } from '#shared/engine/run-ranking.ts';
import type { MatchEffects, MatchOutcome } from '#shared/protocol/news.ts';
import type { MatchRecord } from '../../store/matches/match-record.ts';
import {
  type Entrant,
  isSharing,
  type PlayedMatch,
  type PlayServices,
  type ReachedCheckpoint,
  type Receipt,
  type RoundPlan,
} from './contract.ts';
import { type HostedMatch, occupantOf } from './hosted-match.ts';

const NO_EFFECTS: MatchEffects = { rankings: [], ratings: [], awards: [] };

/** Who an entrant is in the lobby, and so in the results and the Cup. */
const lobbyIdOf = ({ id, memberId, slot }: Entrant) => (slot ? id : memberId);
const scorerOf = (entrant: Entrant) => ({ ...occupantOf(entrant), memberId: lobbyIdOf(entrant) });

/** Starts to store the result. Null if there is nothing worth storing. */
export function settleMatch(
  match: HostedMatch,
  squad: number,
  plan: RoundPlan,
  { store, log }: PlayServices,
): PlayedMatch | null {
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
  return { outcome: outcomeOf(match, squad, result), checkpoint, safe: Promise.race([waiting, stored]), stored };
}

function checkpointOf(
  { deal, seats, isAbandoned }: HostedMatch,
  { sequel }: MatchRecord,
  id: string,
): ReachedCheckpoint | null {
  if (!sequel) return null;
  const { carry, ...next } = sequel;
  const carries = seats.flatMap(({ entrant, hasLeft }, seat) => {
    const hasStayed = !hasLeft && !isAbandoned && deal.entrants[seat]?.id === entrant.id;
    return hasStayed && entrant.bot === 0 ? [[lobbyIdOf(entrant), ownCarry(carry, seat)]] : [];
  });
  return { ...next, id, carries: Object.fromEntries(carries) };
}

/** Everyone who was placed behind a scratched seat moves up. A team keeps its place while any of it stands. */
function withoutScratchedPlaces({ seats }: HostedMatch, result: Result): Result {
  const scratched = new Map(result.seats.map(({ team, place }, seat) => [team ?? seat, place]));
  for (const [seat, { team }] of result.seats.entries()) if (!seats[seat]?.isScratched) scratched.delete(team ?? seat);
  const placeOf = (place: number) => place - [...scratched.values()].filter((other) => other < place).length;
  return { ...result, seats: result.seats.map((seat) => ({ ...seat, place: placeOf(seat.place) })) };
}

function outcomeOf({ id, seats, deal }: HostedMatch, squad: number, result: Result): MatchOutcome {
  const rows = seats.flatMap(({ entrant, isScratched }, seat) => {
    const own = result.seats[seat];
    const partners = entrant.partners?.map(scorerOf);
    const { handicap } = deal.setup.seats[seat] ?? {};
    const extras = { ...(partners && { partners }), ...(handicap && { handicap }) };
    return own && !isScratched ? [{ ...scorerOf(entrant), ...own, seat, ...extras }] : [];
  });
  rows.sort(
    (a, b) => a.place - b.place || (a.team ?? 0) - (b.team ?? 0) || (b.contribution ?? 0) - (a.contribution ?? 0),
  );
  return { id, squad, finished: result.finished, rows, storage: 'saving', ...NO_EFFECTS };
}

/** A sharer has no account, so they are stored as a bot is: in the replay, and nowhere else. */
function recordOf(match: HostedMatch, result: Result, { isPublic, checkpointIds }: RoundPlan): MatchRecord {
  const { id, game, deal, isAbandoned } = match;
  const seats = match.seats.flatMap(({ entrant, hasLeft, isLatecomer, isScratched }, seat) => {
    const { score, place, isDone } = result.seats[seat] ?? { score: 0, place: match.seats.length };
    const hasQuit = (hasLeft || isAbandoned) && !isDone;
    if (entrant.bot !== 0 || entrant.slot || isScratched) return [];
    const isShared = match.seats.some(({ entrant: other }) => other.memberId === entrant.memberId && isSharing(other));
    const playedItAll = !hasQuit && !isLatecomer && !entrant.partners;
    const claim = playedItAll ? match.judge?.claimOf(result, seat, match.referee.match.view(seat)) : undefined;
    return [{ seat, playerId: entrant.memberId, score, place, hasQuit, isLatecomer, isShared, claim }];
  });
  // Several hands on one seat are faster than any one player.
  const rankable = seats.filter(({ seat }) => !match.seats[seat]?.entrant.partners);
  const runs = rankedRunsOf(game, deal.setup, result).flatMap(({ seats: team, ...run }) => {
    const playerIds = rankable.filter(({ seat }) => team.includes(seat)).map(({ playerId }) => playerId);
    return playerIds.length > 0 ? [{ ...run, playerIds }] : [];
  });
  const sequel = sequelOf(game, deal.setup, result);
  const { finished } = result;
  return {
    id,
    endedAt: new Date(),
    replay: withoutSharersNames(match),
    seats,
    runs,
    finished,
    sequel,
    checkpointIds,
    day: deal.day,
    isPublic,
  };
}

/** Nobody could report, change or delete a sharer's name later, so a stored replay does not keep it. */
function withoutSharersNames(match: HostedMatch): Replay {
  const replay = match.replay();
  const names = replay.names.map((name, seat) => (match.seats[seat]?.entrant.slot ? `Player ${seat + 1}` : name));
  return { ...replay, names };
}
