// Each match stores what it earned, and a player has the best of those awards that still count. So a void, a hold and
// their undoing need no work here, and a medal keeps its tier when a new season brings other figures.
import type { Game } from '#shared/engine/game.ts';
import { boardOfPublished } from '#shared/engine/workshop.ts';
import { TROPHIES } from '#shared/games/trophy-registry.ts';
import type { AwardNews } from '#shared/protocol/news.ts';
import { parseRevisionId } from '#shared/protocol/revisions.ts';
import { BRONZE, type Course, defineCourse, type Find, figuresBelow, tierOf } from '#shared/trophies/medals.ts';
import { Prisma } from '../../generated/client.ts';
import { familyOf } from '../boards/seasons.ts';
import type { Tx } from '../database/database.ts';
import type { LookUp } from '../database/look-up.ts';
import { EXAMPLE_IDS } from '../levels/examples.ts';
import type { MatchRecord } from '../matches/match-record.ts';
import type { MatchKind } from '../matches/match-rows.ts';

const { sql } = Prisma;

/** No course's or feat's id has it. */
const FIND_MARK = '#';

export const COURSES: readonly Course[] = Object.values(TROPHIES).flatMap(({ courses }) => courses);

export const FEATS = Object.entries(TROPHIES).flatMap(([game, { feats }]) =>
  feats.map(({ id, title, task }) => ({ id, game, title, task })),
);

interface BestAward {
  key: string;
  tier: number;
  value: number | null;
}

type NewAward = BestAward & { playerId: string; sortKey: number | null };

/** No run of the player's in the match is held or voided. */
const counts = (matchId: Prisma.Sql, playerId: Prisma.Sql) => sql`NOT EXISTS (
  SELECT FROM "Run" run WHERE run."matchId" = ${matchId} AND run.status::text IN ('held', 'voided')
    AND ${playerId} = ANY(string_to_array(run.team, ',')))`;

/** One row or none. It reads the index from the best down, so its cost does not grow with the player's runs. */
const bestAward = (playerId: Prisma.Sql, key: Prisma.Sql) => sql`
  SELECT key, tier, value FROM "Award" award
  WHERE award."playerId" = ${playerId} AND award.key = ${key} AND ${counts(sql`award."matchId"`, sql`award."playerId"`)}
  ORDER BY tier DESC, "sortKey" LIMIT 1`;

export async function bestAwardsOf(lookUp: LookUp, playerId: string, keys: string[]): Promise<Map<string, BestAward>> {
  const rows = await lookUp<BestAward>(sql`
    SELECT best.* FROM unnest(${keys}::text[]) AS wanted(key), LATERAL (${bestAward(sql`${playerId}`, sql`wanted.key`)}) best`);
  return new Map(rows.map((row) => [row.key, row]));
}

/** Null unless the id is that of a revision whose author's finish was kept. */
export async function findPublishedCourse(lookUp: LookUp, games: readonly Game[], levelId: string) {
  const revision = parseRevisionId(levelId);
  if (!revision) return null;
  const [row] = await lookUp<{ game: string; name: string; authorValue: number }>(sql`
    SELECT game, CASE WHEN status = 'listed' THEN name ELSE '' END AS name, "authorValue"
    FROM "LevelRevision" JOIN "PublishedLevel" ON id = "levelId"
    WHERE "levelId" = ${revision.id} AND number = ${revision.number}::bigint AND "authorValue" IS NOT NULL`);
  const game = games.find(({ id }) => id === row?.game);
  if (!row || !game) return null;
  const { id, mode, title, best, unit } = boardOfPublished(game, levelId, row.name);
  const medals = { figures: figuresBelow(row.authorValue, best), boards: [familyOf(id)], hasGhost: false };
  const terms = EXAMPLE_IDS.includes(revision.id) ? undefined : "The top medal is the author's own finish.";
  return defineCourse({ game: game.id, modes: [mode], level: levelId, title, best, unit, terms, ...medals });
}

function medalOf(playerId: string, course: Course, value: number | null): NewAward {
  if (value === null) return { playerId, key: course.id, tier: BRONZE, value, sortKey: null };
  const sortKey = course.best === 'lowest' ? value : -value;
  return { playerId, key: course.id, tier: tierOf(course, value), value, sortKey };
}

/** A find is stored as an award whose tier is how many were found, and whose value is how many there are. */
export const keyOfFind = (course: Course, kind: string) => `${course.id}${FIND_MARK}${kind}`;

function awardOfFind(playerId: string, course: Course, { kind, found, of }: Find): NewAward {
  return { playerId, key: keyOfFind(course, kind), tier: found, value: of, sortKey: null };
}

function claimedIn({ seats }: MatchRecord): NewAward[] {
  return seats.flatMap(({ playerId, claim: { mark, featIds, finds = [] } = { mark: null, featIds: [] } }) => {
    const course = COURSES.find(({ id }) => id === mark?.courseId);
    const feats = featIds.map((key) => ({ playerId, key, tier: 1, value: null, sortKey: null }));
    if (!mark || !course) return feats;
    const found = finds.map((find) => awardOfFind(playerId, course, find));
    return [medalOf(playerId, course, mark.value), ...found, ...feats];
  });
}

async function earnedIn(query: LookUp, match: MatchRecord, { game, isBuiltIn }: MatchKind): Promise<NewAward[]> {
  if (isBuiltIn) return claimedIn(match);
  if (!game || match.runs.length === 0) return [];
  const course = await findPublishedCourse(query, [game], match.replay.setup.levelId);
  if (!course) return [];
  return match.runs.flatMap(({ playerIds, value }) => playerIds.map((id) => medalOf(id, course, value)));
}

/** In the match's transaction, once its runs are stored. Finds, and a held run's awards, are stored but not told. */
export async function awardMatch(query: LookUp, match: MatchRecord, kind: MatchKind): Promise<AwardNews[]> {
  const awards = await earnedIn(query, match, kind);
  if (awards.length === 0) return [];
  // A statement does not see its own insertions, so the best that it finds is the former one.
  return query<AwardNews>(sql`
    WITH fresh AS (
      INSERT INTO "Award" ("matchId", "playerId", key, tier, value, "sortKey")
      SELECT ${match.id}, "playerId", key, tier, value, "sortKey"
      FROM jsonb_populate_recordset(NULL::"Award", ${JSON.stringify(awards)}::jsonb)
      ON CONFLICT DO NOTHING RETURNING *)
    SELECT "playerId", fresh.key, fresh.tier, fresh.value, coalesce(former.tier, 0) AS "formerTier"
    FROM fresh LEFT JOIN LATERAL (${bestAward(sql`fresh."playerId"`, sql`fresh.key`)}) former ON true
    WHERE strpos(fresh.key, ${FIND_MARK}) = 0 AND ${counts(sql`fresh."matchId"`, sql`fresh."playerId"`)}`);
}

/** Gives medals to the runs that a current season had before its board had any. Each board is gone through once. */
export async function awardStoredRuns(tx: Tx): Promise<void> {
  const standards = COURSES.flatMap(({ id, best, figures, boards }) => {
    const sortKeys = figures.map((figure) => (best === 'lowest' ? figure : -figure));
    return boards.map((family) => ({ key: id, family, sortKeys }));
  });
  await tx.$executeRaw`
    WITH due AS (
      SELECT board.id, key, "sortKeys"
      FROM json_to_recordset(${JSON.stringify(standards)}::json) AS standard(key text, family text, "sortKeys" int[])
      JOIN "Board" board ON board.family = standard.family AND board."isCurrent"
      WHERE board.id NOT IN (SELECT "boardId" FROM "AwardedBoard")),
    noted AS (INSERT INTO "AwardedBoard" SELECT id FROM due)
    INSERT INTO "Award" ("matchId", "playerId", key, tier, value, "sortKey")
    SELECT run."matchId", runner."playerId", key,
      (SELECT count(*) FROM unnest("sortKeys") AS needed WHERE run."sortKey" <= needed), run.value, run."sortKey"
    FROM due JOIN "Run" run ON run."boardId" = due.id JOIN "Runner" runner ON runner."runId" = run.id
    ON CONFLICT DO NOTHING`;
}

/** Where both played the same match, the better award stays. */
export async function moveAwards(tx: Tx, guestId: string, accountId: string): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO "Award" AS kept ("matchId", "playerId", key, tier, value, "sortKey")
    SELECT "matchId", ${accountId}, key, tier, value, "sortKey" FROM "Award" WHERE "playerId" = ${guestId}
    ON CONFLICT ("matchId", "playerId", key) DO UPDATE
    SET tier = excluded.tier, value = excluded.value, "sortKey" = excluded."sortKey"
    WHERE (excluded.tier, kept."sortKey") > (kept.tier, excluded."sortKey")`;
}
