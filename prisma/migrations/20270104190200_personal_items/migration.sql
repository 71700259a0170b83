CREATE TABLE "PersonalItem" (
    "playerId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "version" BIGINT NOT NULL,
    "data" BYTEA,
    "addressKey" INTEGER,

    CONSTRAINT "PersonalItem_pkey" PRIMARY KEY ("playerId","key")
);

ALTER TABLE "PersonalItem" ADD CONSTRAINT "PersonalItem_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;
