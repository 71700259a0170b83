ALTER TABLE "Player" ADD COLUMN "outfit" TEXT NOT NULL DEFAULT '';

ALTER TABLE "LevelRevision" ADD COLUMN "authorValue" INTEGER;

CREATE TABLE "Award" (
    "matchId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "tier" INTEGER NOT NULL,
    "value" INTEGER,
    "sortKey" INTEGER,

    CONSTRAINT "Award_pkey" PRIMARY KEY ("matchId","playerId","key")
);

CREATE TABLE "AwardedBoard" (
    "boardId" TEXT NOT NULL,

    CONSTRAINT "AwardedBoard_pkey" PRIMARY KEY ("boardId")
);

CREATE INDEX "Award_playerId_key_tier_sortKey_idx" ON "Award"("playerId", "key", "tier" DESC, "sortKey");

ALTER TABLE "Award" ADD CONSTRAINT "Award_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Award" ADD CONSTRAINT "Award_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;
