ALTER TABLE "Best" ADD COLUMN "value" INTEGER, ADD COLUMN "matchId" TEXT, ADD COLUMN "seat" INTEGER;

UPDATE "Best" best SET value = run.value, "matchId" = run."matchId", seat = (
  SELECT coalesce(min(seat), 0) FROM "Seat" WHERE "matchId" = run."matchId" AND strpos(run.team, "playerId") > 0)
FROM "Run" run WHERE run.id = best."runId";

ALTER TABLE "Best" ALTER COLUMN "value" SET NOT NULL, ALTER COLUMN "matchId" SET NOT NULL, ALTER COLUMN "seat" SET NOT NULL;
