ALTER TABLE "Party" ADD COLUMN "handicaps" JSONB;
