-- CreateEnum
CREATE TYPE "RunStatus" AS ENUM ('ranked', 'held', 'voided', 'withdrawn');

-- CreateEnum
CREATE TYPE "LevelStatus" AS ENUM ('listed', 'withdrawn', 'hidden');

-- CreateTable
CREATE TABLE "Player" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "lookKey" TEXT NOT NULL,
    "accountKey" TEXT,
    "passwordHash" TEXT,
    "isAdmin" BOOLEAN NOT NULL DEFAULT false,
    "isBanned" BOOLEAN NOT NULL DEFAULT false,
    "isUnlisted" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Player_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Session" (
    "tokenHash" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Session_pkey" PRIMARY KEY ("tokenHash")
);

-- CreateTable
CREATE TABLE "Alias" (
    "guestId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,

    CONSTRAINT "Alias_pkey" PRIMARY KEY ("guestId")
);

-- CreateTable
CREATE TABLE "Party" (
    "code" TEXT NOT NULL,
    "hostId" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "isLocked" BOOLEAN NOT NULL,
    "kicked" TEXT[],
    "regulars" TEXT[],
    "isClosed" BOOLEAN NOT NULL DEFAULT false,
    "openedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Party_pkey" PRIMARY KEY ("code")
);

-- CreateTable
CREATE TABLE "RulesModule" (
    "id" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "code" TEXT NOT NULL,

    CONSTRAINT "RulesModule_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LevelContent" (
    "hash" TEXT NOT NULL,
    "data" BYTEA NOT NULL,

    CONSTRAINT "LevelContent_pkey" PRIMARY KEY ("hash")
);

-- CreateTable
CREATE TABLE "Match" (
    "id" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "mode" TEXT NOT NULL,
    "levelId" TEXT NOT NULL,
    "finished" BOOLEAN NOT NULL,
    "isPublic" BOOLEAN NOT NULL,
    "endedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Match_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Replay" (
    "matchId" TEXT NOT NULL,
    "rulesId" TEXT NOT NULL,
    "levelHash" TEXT NOT NULL,
    "data" BYTEA NOT NULL,
    "sealedUntil" TIMESTAMPTZ(3),

    CONSTRAINT "Replay_pkey" PRIMARY KEY ("matchId")
);

-- CreateTable
CREATE TABLE "Seat" (
    "matchId" TEXT NOT NULL,
    "seat" INTEGER NOT NULL,
    "playerId" TEXT NOT NULL,
    "score" INTEGER NOT NULL,
    "place" INTEGER NOT NULL,
    "hasQuit" BOOLEAN NOT NULL,
    "rating" INTEGER,

    CONSTRAINT "Seat_pkey" PRIMARY KEY ("matchId","seat","playerId")
);

-- CreateTable
CREATE TABLE "Board" (
    "id" TEXT NOT NULL,
    "family" TEXT NOT NULL,
    "season" INTEGER NOT NULL,
    "rulesSeason" INTEGER NOT NULL,
    "isCurrent" BOOLEAN NOT NULL,
    "game" TEXT NOT NULL,
    "mode" TEXT NOT NULL,
    "level" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "best" TEXT NOT NULL,
    "unit" TEXT NOT NULL,
    "isDaily" BOOLEAN NOT NULL,
    "position" INTEGER,

    CONSTRAINT "Board_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Run" (
    "id" SERIAL NOT NULL,
    "matchId" TEXT NOT NULL,
    "boardId" TEXT NOT NULL,
    "team" TEXT NOT NULL,
    "value" INTEGER NOT NULL,
    "sortKey" INTEGER NOT NULL,
    "playedAt" TIMESTAMPTZ(3) NOT NULL,
    "periods" TEXT[],
    "status" "RunStatus" NOT NULL,
    "reason" TEXT,

    CONSTRAINT "Run_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Runner" (
    "playerId" TEXT NOT NULL,
    "boardId" TEXT NOT NULL,
    "runId" INTEGER NOT NULL,

    CONSTRAINT "Runner_pkey" PRIMARY KEY ("playerId","boardId","runId")
);

-- CreateTable
CREATE TABLE "Best" (
    "boardId" TEXT NOT NULL,
    "period" TEXT NOT NULL,
    "team" TEXT NOT NULL,
    "runId" INTEGER NOT NULL,
    "sortKey" INTEGER NOT NULL,
    "playedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Best_pkey" PRIMARY KEY ("boardId","period","team")
);

-- CreateTable
CREATE TABLE "Tally" (
    "boardId" TEXT NOT NULL,
    "period" TEXT NOT NULL,
    "shift" INTEGER NOT NULL,
    "bucket" INTEGER NOT NULL,
    "count" INTEGER NOT NULL,

    CONSTRAINT "Tally_pkey" PRIMARY KEY ("boardId","period","shift","bucket")
);

-- CreateTable
CREATE TABLE "Rating" (
    "playerId" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "mu" DOUBLE PRECISION NOT NULL,
    "sigma" DOUBLE PRECISION NOT NULL,
    "rating" INTEGER NOT NULL,
    "matches" INTEGER NOT NULL,

    CONSTRAINT "Rating_pkey" PRIMARY KEY ("playerId","game")
);

-- CreateTable
CREATE TABLE "Progress" (
    "playerId" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "data" JSONB NOT NULL,

    CONSTRAINT "Progress_pkey" PRIMARY KEY ("playerId","game")
);

-- CreateTable
CREATE TABLE "Save" (
    "playerId" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "levelId" TEXT NOT NULL,
    "length" INTEGER NOT NULL,
    "data" BYTEA NOT NULL,
    "savedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Save_pkey" PRIMARY KEY ("playerId","game","name")
);

-- CreateTable
CREATE TABLE "DailySeed" (
    "day" TEXT NOT NULL,
    "challenge" TEXT NOT NULL,
    "seed" TEXT NOT NULL,

    CONSTRAINT "DailySeed_pkey" PRIMARY KEY ("day","challenge")
);

-- CreateTable
CREATE TABLE "DailyTry" (
    "playerId" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "challenge" TEXT NOT NULL,

    CONSTRAINT "DailyTry_pkey" PRIMARY KEY ("playerId","day","challenge")
);

-- CreateTable
CREATE TABLE "PublishedLevel" (
    "id" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "authorId" TEXT,
    "name" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "status" "LevelStatus" NOT NULL DEFAULT 'listed',
    "plays" INTEGER NOT NULL DEFAULT 0,
    "publishedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "PublishedLevel_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LevelRevision" (
    "levelId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "contentHash" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "LevelRevision_pkey" PRIMARY KEY ("levelId","number")
);

-- CreateTable
CREATE TABLE "AdminAction" (
    "id" SERIAL NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "admin" TEXT NOT NULL,
    "action" TEXT NOT NULL,
    "target" TEXT NOT NULL,
    "reason" TEXT NOT NULL,

    CONSTRAINT "AdminAction_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "Player_accountKey_key" ON "Player"("accountKey");

-- CreateIndex
CREATE INDEX "Player_nameKey_idx" ON "Player"("nameKey");

-- CreateIndex
CREATE INDEX "Player_lookKey_idx" ON "Player"("lookKey");

-- CreateIndex
CREATE INDEX "Session_playerId_idx" ON "Session"("playerId");

-- CreateIndex
CREATE INDEX "Alias_playerId_idx" ON "Alias"("playerId");

-- CreateIndex
CREATE INDEX "Party_openedAt_idx" ON "Party"("openedAt");

-- CreateIndex
CREATE INDEX "Match_endedAt_idx" ON "Match"("endedAt");

-- CreateIndex
CREATE INDEX "Replay_levelHash_idx" ON "Replay"("levelHash");

-- CreateIndex
CREATE INDEX "Seat_playerId_idx" ON "Seat"("playerId");

-- CreateIndex
CREATE UNIQUE INDEX "Board_family_season_key" ON "Board"("family", "season");

-- CreateIndex
CREATE INDEX "Run_boardId_team_sortKey_idx" ON "Run"("boardId", "team", "sortKey");

-- CreateIndex
CREATE INDEX "Run_matchId_idx" ON "Run"("matchId");

-- CreateIndex
CREATE INDEX "Run_status_id_idx" ON "Run"("status", "id");

-- CreateIndex
CREATE INDEX "Runner_runId_idx" ON "Runner"("runId");

-- CreateIndex
CREATE INDEX "Best_boardId_period_sortKey_playedAt_runId_idx" ON "Best"("boardId", "period", "sortKey", "playedAt", "runId");

-- CreateIndex
CREATE INDEX "Best_runId_idx" ON "Best"("runId");

-- CreateIndex
CREATE INDEX "Rating_game_rating_idx" ON "Rating"("game", "rating");

-- CreateIndex
CREATE INDEX "PublishedLevel_authorId_idx" ON "PublishedLevel"("authorId");

-- CreateIndex
CREATE INDEX "PublishedLevel_game_status_publishedAt_idx" ON "PublishedLevel"("game", "status", "publishedAt");

-- CreateIndex
CREATE INDEX "LevelRevision_contentHash_idx" ON "LevelRevision"("contentHash");

-- AddForeignKey
ALTER TABLE "Session" ADD CONSTRAINT "Session_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Alias" ADD CONSTRAINT "Alias_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Replay" ADD CONSTRAINT "Replay_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Replay" ADD CONSTRAINT "Replay_rulesId_fkey" FOREIGN KEY ("rulesId") REFERENCES "RulesModule"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Replay" ADD CONSTRAINT "Replay_levelHash_fkey" FOREIGN KEY ("levelHash") REFERENCES "LevelContent"("hash") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Seat" ADD CONSTRAINT "Seat_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Seat" ADD CONSTRAINT "Seat_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Run" ADD CONSTRAINT "Run_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Run" ADD CONSTRAINT "Run_boardId_fkey" FOREIGN KEY ("boardId") REFERENCES "Board"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Runner" ADD CONSTRAINT "Runner_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Runner" ADD CONSTRAINT "Runner_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Best" ADD CONSTRAINT "Best_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Rating" ADD CONSTRAINT "Rating_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Progress" ADD CONSTRAINT "Progress_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Save" ADD CONSTRAINT "Save_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DailyTry" ADD CONSTRAINT "DailyTry_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PublishedLevel" ADD CONSTRAINT "PublishedLevel_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "Player"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LevelRevision" ADD CONSTRAINT "LevelRevision_levelId_fkey" FOREIGN KEY ("levelId") REFERENCES "PublishedLevel"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LevelRevision" ADD CONSTRAINT "LevelRevision_contentHash_fkey" FOREIGN KEY ("contentHash") REFERENCES "LevelContent"("hash") ON DELETE RESTRICT ON UPDATE CASCADE;

-- Prisma's schema cannot say the rest.

-- "Tally" is a tree of counts over "Best"."sortKey", 64 buckets to a node. It makes a rank the sum of a few hundred
-- counts at most, however many rows a board has and however many of them tie.
CREATE FUNCTION tally_bests() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO "Tally" AS tally ("boardId", period, shift, bucket, count)
  SELECT "boardId", period, shift, "sortKey" >> shift, CASE TG_OP WHEN 'INSERT' THEN count(*) ELSE -count(*) END
  FROM changed, generate_series(0, 30, 6) AS shift
  GROUP BY 1, 2, 3, 4
  ON CONFLICT ("boardId", period, shift, bucket) DO UPDATE SET count = tally.count + excluded.count;
  RETURN NULL;
END $$;

CREATE TRIGGER tally_inserted AFTER INSERT ON "Best" REFERENCING NEW TABLE AS changed
FOR EACH STATEMENT EXECUTE FUNCTION tally_bests();

CREATE TRIGGER tally_deleted AFTER DELETE ON "Best" REFERENCING OLD TABLE AS changed
FOR EACH STATEMENT EXECUTE FUNCTION tally_bests();

-- One more than the number of better rows: at each depth, those in the earlier buckets of the same node.
CREATE FUNCTION rank_of(board_id text, in_period text, sort_key integer) RETURNS integer LANGUAGE plpgsql STABLE AS $$
BEGIN
  RETURN 1 + (
    SELECT coalesce(sum((
      SELECT sum(count) FROM "Tally"
      WHERE "boardId" = board_id AND period = in_period AND shift = bits
        AND bucket >= CASE bits WHEN 30 THEN -2 ELSE (sort_key >> bits) & ~63 END AND bucket < sort_key >> bits
    )), 0)
    FROM generate_series(0, 30, 6) AS bits
  );
END $$;
