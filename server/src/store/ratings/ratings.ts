import { setImmediate as nextTurn } from 'node:timers/promises';
import { RATED_MEETINGS_A_DAY } from '#shared/protocol/limits.ts';
import { Prisma, type Rating } from '../../generated/client.ts';
import type { Tx } from '../database/database.ts';
import type { MatchRecord } from '../matches/match-record.ts';
import { daysAgo } from '../periods.ts';
import {
  type Bout,
  type Finish,
  NEWCOMER,
  type Skill,
  shownRating,
  skillAfter,
  skillAfterWithdrawal,
} from './bouts.ts';

/** A few milliseconds of arithmetic, after which running matches get their turn. */
const BOUTS_A_TURN = 50;

type Seat = MatchRecord['seats'][number];

/** Leaving a match that one goes on to win alone costs nothing. */
function finishOf({ seats, finished }: MatchRecord, { seat, place, hasQuit }: Seat): Finish {
  const isSoleWinner = finished && seats.every((other) => other.seat === seat || other.place > 1) && place === 1;
  return { seat, place, hasQuit: hasQuit && !isSoleWinner };
}

/** Rated matches that ended after this count as earlier meetings of their players. */
export function meetingsSince({ endedAt }: MatchRecord): Date {
  return daysAgo(1, endedAt);
}

/**
 * Strikes out the seats of banned players, and those whose run is held or voided, and lets all others back in. A seat
 * whose player has deleted their account stays as it was.
 */
function strikeSeats(tx: Tx, matchIds: string[]) {
  return tx.$executeRaw`
    UPDATE "Match" match SET "struckSeats" = ARRAY(
      SELECT unnest("struckSeats") EXCEPT SELECT seat FROM "Seat" WHERE "matchId" = match.id
      UNION SELECT seat FROM "Seat" JOIN "Player" player ON player.id = "playerId"
      WHERE "matchId" = match.id AND ("isBanned" OR EXISTS (
        SELECT FROM "Run" WHERE "matchId" = match.id AND team = player.id AND status IN ('held', 'voided'))))
    WHERE id = ANY(${matchIds}::text[])`;
}

function ratingOf(skill: Skill, matches: number) {
  return { mu: skill.mu, sigma: skill.sigma, rating: shownRating(skill), matches };
}

async function storeRating(tx: Tx, key: { playerId: string; game: string }, skill: Skill, matches: number) {
  const data = ratingOf(skill, matches);
  await tx.rating.upsert({ where: { playerId_game: key }, create: { ...key, ...data }, update: data });
}

/** What is stored of a new match's players, in its game. */
export interface RatingContext {
  ratings: Rating[];
  bannedIds: string[];
  /** For each rated match since `meetingsSince`, those of the players who were rated in it. */
  meetings: string[][];
}

interface RatedMatch {
  struckSeats: number[];
  bouts: { seat: number; playerId: string; bout: Bout; rating: number | null }[];
  ratings: Omit<Rating, 'game'>[];
}

export const UNRATED: RatedMatch = { struckSeats: [], bouts: [], ratings: [] };

/** Rates each person against those of the others whom they have not met too often. Bots have no seats here. */
export function rateMatch(played: MatchRecord, context: RatingContext, heldTeams: string[]): RatedMatch {
  // Whoever took a seat after the start never had an even chance, and nor did a screen with several players.
  const match = { ...played, seats: played.seats.filter(({ isLatecomer, isShared }) => !isLatecomer && !isShared) };
  const { seats, isPublic } = match;
  if (seats.length < 2) return UNRATED;
  const before = (seat: Seat) =>
    context.ratings.find(({ playerId }) => playerId === seat.playerId) ?? { ...NEWCOMER, matches: 0 };
  const meetings = (one: Seat, other: Seat) =>
    context.meetings.filter((ids) => ids.includes(one.playerId) && ids.includes(other.playerId)).length;
  const allowed = RATED_MEETINGS_A_DAY[isPublic ? 'public' : 'private'];
  const isStruck = ({ playerId }: Seat) => context.bannedIds.includes(playerId) || heldTeams.includes(playerId);
  const struckSeats = [...new Set(played.seats.filter(isStruck).map(({ seat }) => seat))];

  const bouts: RatedMatch['bouts'] = [];
  // A player who has merged with a rival has two seats, and still one rating.
  const ratings = new Map<string, RatedMatch['ratings'][number]>();
  for (const seat of seats) {
    const { playerId } = seat;
    const rivals = seats
      .filter((other) => other.playerId !== playerId && meetings(seat, other) < allowed)
      .map((other) => ({ ...finishOf(match, other), mu: before(other).mu, sigma: before(other).sigma }));
    if (rivals.length === 0) continue;
    const bout = { ...finishOf(match, seat), rivals, ratingBefore: shownRating(before(seat)) };
    const skill = skillAfter(before(seat), bout, struckSeats);
    bouts.push({ seat: seat.seat, playerId, bout, rating: skill && shownRating(skill) });
    if (skill) ratings.set(playerId, { playerId, ...ratingOf(skill, before(seat).matches + 1) });
  }
  return { struckSeats, bouts, ratings: [...ratings.values()] };
}

interface StoredBout {
  matchId: string;
  bout: Bout;
  struckSeats: number[];
  isWithdrawn: boolean;
  rating: number | null;
}

/** Goes through one player's bouts from the first, and rewrites their rating and its history. */
async function rateAnew(tx: Tx, key: { playerId: string; game: string }): Promise<void> {
  const bouts = await tx.$queryRaw<StoredBout[]>`
    SELECT "matchId", bout, "struckSeats", rating,
      EXISTS (SELECT FROM "Run" WHERE "matchId" = match.id AND team = "playerId" AND status = 'withdrawn') AS "isWithdrawn"
    FROM "Seat" JOIN "Match" match ON match.id = "matchId"
    WHERE "playerId" = ${key.playerId} AND game = ${key.game} AND bout IS NOT NULL ORDER BY "endedAt", match.id`;
  let skill = NEWCOMER;
  let matches = 0;
  const changes = [];
  for (const [index, { matchId, bout, struckSeats, isWithdrawn, rating: shown }] of bouts.entries()) {
    if (index % BOUTS_A_TURN === 0) await nextTurn();
    const earned = skillAfter(skill, bout, struckSeats);
    const after = isWithdrawn ? skillAfterWithdrawal(skill, earned) : earned;
    const rating = after && shownRating(after);
    if (rating !== shown) changes.push({ matchId, seat: bout.seat, rating });
    if (!after) continue;
    skill = after;
    matches++;
  }
  await tx.$executeRaw`
    UPDATE "Seat" seat SET rating = change.rating
    FROM json_to_recordset(${JSON.stringify(changes)}::json) AS change("matchId" text, seat int, rating int)
    WHERE (seat."matchId", seat.seat, seat."playerId") = (change."matchId", change.seat, ${key.playerId})`;
  if (matches > 0) await storeRating(tx, key, skill, matches);
  else await tx.rating.deleteMany({ where: key });
}

/** After a void, a withdrawal, a ban or their undoing: rates everyone in these matches anew. The caller has locked everything. */
export async function reviseRatings(tx: Tx, matches: Prisma.MatchWhereInput): Promise<void> {
  const rated = { AND: [matches, { seats: { some: { bout: { not: Prisma.DbNull } } } }] };
  const matchIds = (await tx.match.findMany({ where: rated, select: { id: true } })).map(({ id }) => id);
  await strikeSeats(tx, matchIds);
  const touched = await tx.$queryRaw<{ playerId: string; game: string }[]>`
    SELECT DISTINCT "playerId", game FROM "Seat" JOIN "Match" match ON match.id = "matchId"
    WHERE match.id = ANY(${matchIds}::text[]) AND bout IS NOT NULL`;
  for (const key of touched) await rateAnew(tx, key);
}
