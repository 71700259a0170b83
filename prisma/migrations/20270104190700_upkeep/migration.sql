CREATE TABLE "Upkeep" (
    "id" INTEGER NOT NULL DEFAULT 1,
    "backedUpAt" TIMESTAMPTZ(3),
    "trustedAt" TIMESTAMPTZ(3),
    "doubtedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Upkeep_pkey" PRIMARY KEY ("id")
);

INSERT INTO "Upkeep" DEFAULT VALUES;
