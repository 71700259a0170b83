import { compareMarks, countsAsCleared, type RunMark, verdictAgainst } from '#shared/engine/challenge.ts';
import type { Game } from '#shared/engine/game.ts';
import { findById } from '#shared/engine/selection.ts';
import type { Challenge, ChallengeTry } from '#shared/protocol/challenges.ts';
import { MAX_CHALLENGES } from '#shared/protocol/limits.ts';
import type { ChallengeAnswer, Prisma } from '../generated/client.ts';
import { orNotFound } from '../refusals.ts';
import type { WorkerPool } from '../workers/worker-pool.ts';
import type { Db, Tx } from './database/database.ts';
import { lockEach, lockOutModeration } from './database/locks.ts';
import { FORMER_PLAYER, findReplayFile } from './matches/replays.ts';
import { toPlayer } from './players/players.ts';
import { unguessableId } from './secrets.ts';
import type { Payer } from './storage/budgets.ts';

const MOST_LISTED = 6;

const WHOLE = {
  sender: true,
  match: { include: { seats: { include: { player: true } } } },
  answers: { where: { player: { isBanned: false } }, include: { player: true }, orderBy: { triedAt: 'asc' } },
} as const satisfies Prisma.ChallengeInclude;

const NOT_BANNED = { sender: { isBanned: false } } as const;

function describe(row: Prisma.ChallengeGetPayload<{ include: typeof WHOLE }>): Challenge {
  const { id, seat, match } = row;
  const ghost = row.mark as RunMark;
  const runner = match.seats.findLast((own) => own.seat === seat && !own.player.isBanned)?.player;
  const answers = row.answers.map(({ mark, player, tries, triedAt }) => ({
    ...(mark as RunMark),
    player: toPlayer(player),
    verdict: verdictAgainst(mark as RunMark, ghost),
    tries,
    triedAt: triedAt.toISOString(),
  }));
  return {
    id,
    game: match.game,
    mode: match.mode,
    levelId: match.levelId,
    createdAt: row.createdAt.toISOString(),
    sender: toPlayer(row.sender),
    run: { ...ghost, name: runner?.name ?? FORMER_PLAYER, playerId: runner?.id ?? null, replayId: match.id, seat },
    answers: answers.sort(compareMarks),
  };
}

/** Adds tries to those that the player has made, and keeps the better mark. The caller has locked the player. */
async function addTries(tx: Tx, { challengeId, playerId, triedAt, ...added }: ChallengeAnswer): Promise<void> {
  const where = { challengeId_playerId: { challengeId, playerId } };
  const earlier = await tx.challengeAnswer.findUnique({ where });
  const [mark] = [added, earlier ?? added].map((each) => each.mark as RunMark).sort(compareMarks) as [RunMark];
  const answer = { mark, triedAt, tries: added.tries + (earlier?.tries ?? 0) };
  await tx.challengeAnswer.upsert({ where, create: { challengeId, playerId, ...answer }, update: answer });
}

/** For a guest who merges with an account. */
export async function moveChallenges(tx: Tx, guestId: string, accountId: string): Promise<void> {
  await tx.challenge.updateMany({ where: { senderId: guestId }, data: { senderId: accountId } });
  for (const answer of await tx.challengeAnswer.findMany({ where: { playerId: guestId } })) {
    await addTries(tx, { ...answer, playerId: accountId });
  }
}

export function createChallenges(db: Db, games: readonly Game[], workers: WorkerPool) {
  /** Throws if the replay is sealed, gone or of a hidden level. */
  async function ghostOf(matchId: string, seat: number, addressKey: number | null) {
    const { file } = orNotFound(await findReplayFile(db, workers, matchId, addressKey), `replay "${matchId}"`);
    return { file, seat };
  }

  return {
    /** Answers with the id, which is the same each time that one sender sends one run. */
    async create({ playerId: senderId, addressKey }: Payer, matchId: string, seat: number): Promise<string> {
      const sent = await db.challenge.findFirst({ where: { senderId, matchId, seat } });
      if (sent) return sent.id;
      const ghost = await ghostOf(matchId, seat, addressKey);
      const own = await db.seat.findFirst({ where: { matchId, seat }, include: { match: true } });
      const { score, match } = orNotFound(own, "player's run in that seat to send");
      const isCleared = countsAsCleared(findById(games, match.game, 'game'), match.mode, match.finished);
      const mark = (await workers.run('markGhost', ghost, addressKey)) ?? {
        isCleared,
        objection: null,
        score,
        stats: {},
      };
      const id = unguessableId();
      await db.challenge.createMany({ data: { id, senderId, matchId, seat, mark, createdAt: new Date() } });
      const surplus = await db.challenge.findMany({
        where: { senderId },
        orderBy: { createdAt: 'desc' },
        skip: MAX_CHALLENGES,
      });
      await db.challenge.deleteMany({ where: { id: { in: surplus.map((each) => each.id) } } });
      return id;
    },

    async find(id: string): Promise<Challenge | null> {
      const row = await db.challenge.findFirst({ where: { id, ...NOT_BANNED }, include: WHOLE });
      return row && describe(row);
    },

    /** Those that the player sent or raced, with the latest news first. */
    async listOf(playerId: string): Promise<Challenge[]> {
      const latest = await db.$queryRaw<{ id: string }[]>`
        SELECT id FROM "Challenge" challenge
        WHERE id IN (SELECT id FROM "Challenge" WHERE "senderId" = ${playerId}
          UNION SELECT "challengeId" FROM "ChallengeAnswer" WHERE "playerId" = ${playerId})
        ORDER BY greatest("createdAt", (SELECT max("triedAt") FROM "ChallengeAnswer" WHERE "challengeId" = challenge.id)) DESC
        LIMIT ${MOST_LISTED}`;
      const ids = latest.map(({ id }) => id);
      const rows = await db.challenge.findMany({ where: { id: { in: ids }, ...NOT_BANNED }, include: WHOLE });
      return rows.map(describe).sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
    },

    /** `attempt` is a replay file. It is run again, and only its mark is kept. */
    async answer({ playerId, addressKey }: Payer, id: string, attempt: Uint8Array): Promise<ChallengeTry> {
      const challenge = orNotFound(await db.challenge.findFirst({ where: { id, ...NOT_BANNED } }), 'such challenge');
      const ghost = await ghostOf(challenge.matchId, challenge.seat, addressKey);
      const mark = await workers.run('markTry', { ghost, attempt }, addressKey);
      await db.$transaction(async (tx) => {
        await lockOutModeration(tx);
        await lockEach(tx, [playerId]);
        await addTries(tx, { challengeId: id, playerId, mark, tries: 1, triedAt: new Date() });
      });
      return { ...mark, verdict: verdictAgainst(mark, challenge.mark as RunMark) };
    },
  };
}
