ALTER TABLE "Match" ADD COLUMN "struckSeats" INTEGER[] DEFAULT ARRAY[]::INTEGER[];

ALTER TABLE "Seat" ADD COLUMN "bout" JSONB;

-- Rivals' skills at the time were not kept until now. Should one of these matches be rated anew, they count as newcomers.
UPDATE "Seat" own SET bout = jsonb_build_object(
  'seat', seat, 'place', place, 'hasQuit', "hasQuit" AND place > 1,
  'rivals', (
    SELECT coalesce(jsonb_agg(jsonb_build_object(
      'seat', seat, 'place', place, 'hasQuit', "hasQuit" AND place > 1, 'mu', 25, 'sigma', 25 / 3::float)), '[]')
    FROM "Seat" WHERE "matchId" = own."matchId" AND "playerId" <> own."playerId" AND rating IS NOT NULL))
WHERE rating IS NOT NULL;
