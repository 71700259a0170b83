-- CreateTable
CREATE TABLE "DoorSecret" (
    "id" INTEGER NOT NULL DEFAULT 1,
    "secret" TEXT NOT NULL,

    CONSTRAINT "DoorSecret_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "InviteLink" (
    "id" TEXT NOT NULL,
    "keyId" TEXT NOT NULL,
    "playerId" TEXT,
    "parentId" TEXT,
    "isRevoked" BOOLEAN NOT NULL DEFAULT false,
    "timesUsed" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "InviteLink_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "InviteLink_playerId_idx" ON "InviteLink"("playerId");

-- CreateIndex
CREATE INDEX "InviteLink_parentId_idx" ON "InviteLink"("parentId");

-- AddForeignKey
ALTER TABLE "InviteLink" ADD CONSTRAINT "InviteLink_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "InviteLink" ADD CONSTRAINT "InviteLink_parentId_fkey" FOREIGN KEY ("parentId") REFERENCES "InviteLink"("id") ON DELETE CASCADE ON UPDATE CASCADE;
