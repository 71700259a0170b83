ALTER TABLE "PublishedLevel" ADD COLUMN "wasWithdrawn" BOOLEAN NOT NULL DEFAULT false;
