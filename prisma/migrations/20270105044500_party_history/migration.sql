-- CreateEnum
CREATE TYPE "CrownFeat" AS ENUM ('won', 'defended');

-- AlterTable
ALTER TABLE "Party" ADD COLUMN     "name" TEXT;

-- CreateTable
CREATE TABLE "PartyMember" (
    "code" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "seenAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "PartyMember_pkey" PRIMARY KEY ("code","playerId")
);

-- CreateTable
CREATE TABLE "PartyResult" (
    "id" SERIAL NOT NULL,
    "key" TEXT NOT NULL,
    "code" TEXT NOT NULL,
    "endedAt" TIMESTAMPTZ(3) NOT NULL,
    "game" TEXT,
    "mode" TEXT,
    "levelId" TEXT,

    CONSTRAINT "PartyResult_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PartyPlace" (
    "resultId" INTEGER NOT NULL,
    "position" INTEGER NOT NULL,
    "playerId" TEXT,
    "slot" INTEGER NOT NULL,
    "name" TEXT,
    "badge" INTEGER NOT NULL,
    "place" INTEGER NOT NULL,
    "points" INTEGER,
    "crown" "CrownFeat",
    "matchId" TEXT,
    "seat" INTEGER,
    "handicap" INTEGER NOT NULL,

    CONSTRAINT "PartyPlace_pkey" PRIMARY KEY ("resultId","position")
);

-- CreateTable
CREATE TABLE "Challenge" (
    "id" TEXT NOT NULL,
    "senderId" TEXT NOT NULL,
    "matchId" TEXT NOT NULL,
    "seat" INTEGER NOT NULL,
    "mark" JSONB NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Challenge_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ChallengeAnswer" (
    "challengeId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "mark" JSONB NOT NULL,
    "tries" INTEGER NOT NULL,
    "triedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "ChallengeAnswer_pkey" PRIMARY KEY ("challengeId","playerId")
);

-- CreateIndex
CREATE INDEX "PartyMember_playerId_idx" ON "PartyMember"("playerId");

-- CreateIndex
CREATE UNIQUE INDEX "PartyResult_key_key" ON "PartyResult"("key");

-- CreateIndex
CREATE INDEX "PartyResult_code_id_idx" ON "PartyResult"("code", "id");

-- CreateIndex
CREATE INDEX "PartyPlace_playerId_idx" ON "PartyPlace"("playerId");

-- CreateIndex
CREATE INDEX "Challenge_senderId_idx" ON "Challenge"("senderId");

-- CreateIndex
CREATE INDEX "Challenge_matchId_idx" ON "Challenge"("matchId");

-- CreateIndex
CREATE INDEX "ChallengeAnswer_playerId_idx" ON "ChallengeAnswer"("playerId");

-- AddForeignKey
ALTER TABLE "PartyMember" ADD CONSTRAINT "PartyMember_code_fkey" FOREIGN KEY ("code") REFERENCES "Party"("code") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PartyMember" ADD CONSTRAINT "PartyMember_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PartyResult" ADD CONSTRAINT "PartyResult_code_fkey" FOREIGN KEY ("code") REFERENCES "Party"("code") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PartyPlace" ADD CONSTRAINT "PartyPlace_resultId_fkey" FOREIGN KEY ("resultId") REFERENCES "PartyResult"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PartyPlace" ADD CONSTRAINT "PartyPlace_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Challenge" ADD CONSTRAINT "Challenge_senderId_fkey" FOREIGN KEY ("senderId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Challenge" ADD CONSTRAINT "Challenge_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ChallengeAnswer" ADD CONSTRAINT "ChallengeAnswer_challengeId_fkey" FOREIGN KEY ("challengeId") REFERENCES "Challenge"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ChallengeAnswer" ADD CONSTRAINT "ChallengeAnswer_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;
