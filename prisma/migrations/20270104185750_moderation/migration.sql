-- AlterTable
ALTER TABLE "LevelRevision" ADD COLUMN     "addressKey" INTEGER;

-- AlterTable
ALTER TABLE "Player" ADD COLUMN     "addressKey" INTEGER,
ADD COLUMN     "banReason" TEXT,
ADD COLUMN     "isNameLocked" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Replay" ADD COLUMN     "addressKey" INTEGER,
ADD COLUMN     "payerId" TEXT;

-- AlterTable
ALTER TABLE "Run" ADD COLUMN     "wasWithdrawn" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Save" ADD COLUMN     "addressKey" INTEGER;

-- CreateTable
CREATE TABLE "Report" (
    "id" SERIAL NOT NULL,
    "reporterId" TEXT NOT NULL,
    "addressKey" INTEGER NOT NULL,
    "playerId" TEXT,
    "levelId" TEXT,
    "runId" INTEGER,
    "reason" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Report_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PolicySetting" (
    "name" TEXT NOT NULL,
    "value" JSONB NOT NULL,

    CONSTRAINT "PolicySetting_pkey" PRIMARY KEY ("name")
);

-- CreateIndex
CREATE INDEX "Report_reporterId_idx" ON "Report"("reporterId");

-- CreateIndex
CREATE INDEX "Report_playerId_idx" ON "Report"("playerId");

-- CreateIndex
CREATE INDEX "Report_levelId_idx" ON "Report"("levelId");

-- CreateIndex
CREATE INDEX "Report_runId_idx" ON "Report"("runId");

-- CreateIndex
CREATE INDEX "Replay_payerId_idx" ON "Replay"("payerId");

-- AddForeignKey
ALTER TABLE "Report" ADD CONSTRAINT "Report_reporterId_fkey" FOREIGN KEY ("reporterId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Report" ADD CONSTRAINT "Report_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Report" ADD CONSTRAINT "Report_levelId_fkey" FOREIGN KEY ("levelId") REFERENCES "PublishedLevel"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Report" ADD CONSTRAINT "Report_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Names have new keys, which only the server can work out. It does so for these rows as it opens the database.
UPDATE "Player" SET "lookKey" = '', "accountKey" = CASE WHEN "accountKey" IS NOT NULL THEN id END;
UPDATE "PublishedLevel" SET "nameKey" = '';
