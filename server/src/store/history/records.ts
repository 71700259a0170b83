// What a party's rounds add up to. Nothing is counted ahead, so a merge, a deletion or a void has no total to mend.
import type { PartyHistory } from '#shared/protocol/party-history.ts';
import { listRuns } from '../boards/entries.ts';
import type { Db } from '../database/database.ts';
import { contenderId } from './contenders.ts';

/** The regulars, in a party that many have passed through. */
const MOST_CONTENDERS = 24;

interface ContenderRow {
  playerId: string;
  slot: number;
  name: string;
  cupsWon: number;
}

interface MeetingsRow extends Pick<ContenderRow, 'playerId' | 'slot'> {
  rivalId: string;
  rivalSlot: number;
  won: number;
  lost: number;
  level: number;
}

/** Two who had the same place in a round, as teammates do, were level in it. */
export async function findRecords(db: Db, code: string): Promise<PartyHistory['records']> {
  const contenders = await db.$queryRaw<ContenderRow[]>`
    SELECT own."playerId", own.slot, coalesce((array_agg(own.name ORDER BY result.id DESC))[1], player.name) AS name,
      count(*) FILTER (WHERE result.game IS NULL AND own.place = 1)::int AS "cupsWon"
    FROM "PartyResult" result JOIN "PartyPlace" own ON own."resultId" = result.id
    JOIN "Player" player ON player.id = own."playerId" AND NOT player."isBanned"
    WHERE result.code = ${code}
    GROUP BY own."playerId", own.slot, player.name ORDER BY count(*) DESC, 3 LIMIT ${MOST_CONTENDERS}`;
  const ids = contenders.map(({ playerId }) => playerId);
  const meetings = await db.$queryRaw<MeetingsRow[]>`
    SELECT own."playerId", own.slot, rival."playerId" AS "rivalId", rival.slot AS "rivalSlot",
      count(*) FILTER (WHERE own.place < rival.place)::int AS won,
      count(*) FILTER (WHERE own.place > rival.place)::int AS lost,
      count(*) FILTER (WHERE own.place = rival.place)::int AS level
    FROM "PartyResult" result
    JOIN "PartyPlace" own ON own."resultId" = result.id JOIN "PartyPlace" rival ON rival."resultId" = result.id
    WHERE result.code = ${code} AND result.game IS NOT NULL AND (own."playerId", own.slot) <> (rival."playerId", rival.slot)
      AND own."playerId" = ANY(${ids}::text[]) AND rival."playerId" = ANY(${ids}::text[])
    GROUP BY 1, 2, 3, 4`;
  const byPair = new Map(
    meetings.map(({ playerId, slot, rivalId, rivalSlot, ...counts }) => [
      `${contenderId(playerId, slot)} ${contenderId(rivalId, rivalSlot)}`,
      counts,
    ]),
  );
  const named = contenders.map(({ playerId, slot, ...rest }) => ({ id: contenderId(playerId, slot), ...rest }));
  return named
    .map((own) => ({
      ...own,
      against: named.flatMap(({ id, name }) => {
        const counts = byPair.get(`${own.id} ${id}`);
        return counts ? { id, name, ...counts } : [];
      }),
    }))
    .filter(({ against }) => against.length > 0);
}

export async function findBests(db: Db, code: string): Promise<PartyHistory['bests']> {
  const bests = await db.$queryRaw<{ id: number }[]>`
    SELECT DISTINCT ON (run."boardId") run.id FROM "Run" run
    JOIN "Board" board ON board.id = run."boardId" AND board."isCurrent" AND NOT board."isDaily"
    WHERE run.status = 'ranked' AND run."matchId" IN (
        SELECT "matchId" FROM "PartyPlace" JOIN "PartyResult" result ON result.id = "resultId" WHERE code = ${code})
      AND NOT EXISTS (SELECT FROM "Runner" JOIN "Player" player ON player.id = "playerId" WHERE "runId" = run.id AND "isBanned")
    ORDER BY run."boardId", run."sortKey", run."playedAt", run.id`;
  const { runs } = await listRuns(db, { id: { in: bests.map(({ id }) => id) } }, { limit: bests.length });
  return runs.sort((a, b) => a.board.id.localeCompare(b.board.id, 'en'));
}
