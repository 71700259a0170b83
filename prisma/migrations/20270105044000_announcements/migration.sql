ALTER TABLE "Upkeep" ADD COLUMN "webhookWaitsUntil" TIMESTAMPTZ(3);

CREATE TABLE "Announcement" (
    "boardId" TEXT NOT NULL,
    "team" TEXT NOT NULL,
    "playedAt" TIMESTAMPTZ(3) NOT NULL,
    "postedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Announcement_pkey" PRIMARY KEY ("boardId")
);
