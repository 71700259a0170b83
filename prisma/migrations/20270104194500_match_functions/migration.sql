-- The steps of the transaction that stores a match: see server/src/store/matches/matches.ts.
--
-- They are functions so that each takes one round trip, and because a function keeps its plans, also behind a pooler.
-- One plan serves tables of any size, so the settings on each allow it only to follow indexes. The advisory locks are
-- those of server/src/store/database/locks.ts.

-- Locks the match's players, and answers with all that its rows depend on.
CREATE FUNCTION open_match(
  match_id text, game_id text, given_ids text[], families text[], level_hash text, meetings_since timestamptz
) RETURNS json LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_bitmapscan = off
SET enable_hashjoin = off SET enable_mergejoin = off
AS $$
DECLARE
  todays_ids json;
  player_ids text[];
BEGIN
  PERFORM pg_advisory_xact_lock_shared(1, 0);
  SELECT json_object_agg(given, player.id), array_agg(player.id) INTO todays_ids, player_ids
  FROM unnest(given_ids) AS given
  JOIN "Player" player ON player.id = coalesce((SELECT "playerId" FROM "Alias" WHERE "guestId" = given), given);
  PERFORM pg_advisory_xact_lock(2, key)
  FROM (SELECT DISTINCT hashtext(id) AS key FROM unnest(player_ids) AS id ORDER BY key) AS keys;

  RETURN json_build_object(
    'isStored', EXISTS (SELECT FROM "Match" WHERE id = match_id),
    'hasLevel', EXISTS (SELECT FROM "LevelContent" WHERE hash = level_hash),
    'todaysIds', coalesce(todays_ids, '{}'),
    'bannedIds', ARRAY(SELECT id FROM "Player" WHERE id = ANY(player_ids) AND "isBanned"),
    'seasons', ARRAY(SELECT to_json(board) FROM "Board" board WHERE family = ANY(families) ORDER BY season DESC),
    -- OFFSET 0 keeps the planner from reading a whole game's ratings by their other index.
    'ratings', ARRAY(
      SELECT to_json(own) FROM (SELECT * FROM "Rating" WHERE "playerId" = ANY(player_ids) OFFSET 0) own
      WHERE game = game_id),
    'progress', ARRAY(SELECT to_json(own) FROM "Progress" own WHERE "playerId" = ANY(player_ids) AND game = game_id),
    'meetings', ARRAY(
      SELECT to_json(met) FROM (
        SELECT "matchId", array_agg("playerId") AS met FROM "Seat"
        WHERE meetings_since IS NOT NULL AND "playerId" = ANY(player_ids) AND rating IS NOT NULL
        GROUP BY "matchId" HAVING count(*) > 1) shared
      WHERE (SELECT game = game_id AND "endedAt" > meetings_since FROM "Match" WHERE id = "matchId")));
END $$;

-- Writes every row that only this match or its players have. False if the match was stored already.
CREATE FUNCTION insert_match(given jsonb, replay_data bytea, level_data bytea) RETURNS boolean LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off
AS $$
DECLARE
  played "Match" := jsonb_populate_record(NULL::"Match", given -> 'match');
BEGIN
  INSERT INTO "Match" (id, game, mode, "levelId", finished, "isPublic", "endedAt", "struckSeats")
  VALUES (played.id, played.game, played.mode, played."levelId", played.finished, played."isPublic", played."endedAt",
    played."struckSeats")
  ON CONFLICT DO NOTHING;
  IF NOT FOUND THEN RETURN false; END IF;

  INSERT INTO "Seat" ("matchId", seat, "playerId", score, place, "hasQuit", bout, rating)
  SELECT played.id, seat, "playerId", score, place, "hasQuit", bout, rating
  FROM jsonb_populate_recordset(NULL::"Seat", given -> 'seats') ON CONFLICT DO NOTHING;

  IF level_data IS NOT NULL THEN
    INSERT INTO "LevelContent" (hash, data) VALUES (given #>> '{replay,levelHash}', level_data) ON CONFLICT DO NOTHING;
  END IF;
  IF replay_data IS NOT NULL THEN
    INSERT INTO "Replay" ("matchId", data, "rulesId", "levelHash", "sealedUntil", "payerId", "addressKey")
    SELECT played.id, replay_data, "rulesId", "levelHash", "sealedUntil", "payerId", "addressKey"
    FROM jsonb_populate_record(NULL::"Replay", given -> 'replay');
  END IF;

  WITH run AS (
    INSERT INTO "Run" ("matchId", "playedAt", "boardId", team, value, "sortKey", periods, status, reason)
    SELECT played.id, played."endedAt", "boardId", team, value, "sortKey", periods, status, reason
    FROM jsonb_populate_recordset(NULL::"Run", given -> 'runs') RETURNING id, "boardId", team)
  INSERT INTO "Runner" ("playerId", "boardId", "runId") SELECT unnest(string_to_array(team, ',')), "boardId", id FROM run;

  INSERT INTO "Rating" ("playerId", game, mu, sigma, rating, matches)
  SELECT "playerId", played.game, mu, sigma, rating, matches
  FROM jsonb_populate_recordset(NULL::"Rating", given -> 'ratings')
  ON CONFLICT ("playerId", game) DO UPDATE
  SET mu = excluded.mu, sigma = excluded.sigma, rating = excluded.rating, matches = excluded.matches;

  INSERT INTO "Progress" ("playerId", game, data)
  SELECT "playerId", played.game, data FROM jsonb_populate_recordset(NULL::"Progress", given -> 'progress')
  ON CONFLICT ("playerId", game) DO UPDATE SET data = excluded.data;
  RETURN true;
END $$;

-- A team's row on a board, if it has one. Asked for plainly, the planner may take the index of ranks, which also begins
-- with the board and the period, and read the whole board. Only the primary key can give this order.
CREATE FUNCTION best_of(board_id text, in_period text, of_team text)
RETURNS TABLE (row_id tid, "runId" integer, "sortKey" integer) LANGUAGE sql STABLE AS $$
  SELECT row_id, "runId", "sortKey" FROM (
    SELECT ctid AS row_id, * FROM "Best" WHERE ("boardId", period, team) >= (board_id, in_period, of_team)
    ORDER BY "boardId", period, team LIMIT 1) nearest
  WHERE ("boardId", period, team) = (board_id, in_period, of_team)
$$;

-- Works out again every leaderboard row that these runs compete for. A new run, a void, a ban and a merge all come
-- through here, so there is one definition of what a board shows.
--
-- The caller has locked either everything, or the runs' players. Teams share only a board's tallies, so in the second
-- case a board is locked just before one of its rows changes, and not at all if none does.
CREATE FUNCTION refresh_bests(run_ids integer[], has_locked_everything boolean) RETURNS void LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_bitmapscan = off
SET enable_hashjoin = off SET enable_mergejoin = off
AS $$
DECLARE
  board_keys integer[];
  outdated tid[];
  wanted jsonb;
BEGIN
  SELECT array_agg(DISTINCT hashtext(place."boardId") ORDER BY hashtext(place."boardId")),
    array_agg(shown.row_id) FILTER (WHERE best.id IS NULL),
    jsonb_agg(jsonb_build_object(
      'boardId', place."boardId", 'period', place.period, 'team', place.team, 'runId', best.id, 'value', best.value,
      'sortKey', best."sortKey", 'playedAt', best."playedAt", 'matchId', best."matchId",
      'seat', (
        SELECT coalesce(min(seat), 0) FROM "Seat" WHERE "matchId" = best."matchId" AND strpos(place.team, "playerId") > 0)
    )) FILTER (WHERE best.id IS NOT NULL)
  INTO board_keys, outdated, wanted
  FROM (SELECT DISTINCT "boardId", unnest(periods) AS period, team FROM "Run" WHERE id = ANY(run_ids)) place
  LEFT JOIN best_of(place."boardId", place.period, place.team) shown ON true
  LEFT JOIN LATERAL (
    SELECT * FROM "Run" run
    WHERE run."boardId" = place."boardId" AND run.team = place.team AND place.period = ANY(run.periods)
      -- As text, so that the planner cannot choose the index of all ranked runs.
      AND run.status::text = 'ranked'
      AND NOT EXISTS (
        SELECT FROM "Player" WHERE id = ANY(string_to_array(place.team, ',')) AND ("isBanned" OR "isUnlisted"))
    ORDER BY run."sortKey", run."playedAt", run.id LIMIT 1) best ON true
  WHERE shown."runId" IS DISTINCT FROM best.id;
  IF board_keys IS NULL THEN RETURN; END IF;

  IF NOT has_locked_everything THEN PERFORM pg_advisory_xact_lock(4, key) FROM unnest(board_keys) AS key; END IF;
  IF outdated IS NOT NULL THEN DELETE FROM "Best" WHERE ctid = ANY(outdated); END IF;
  INSERT INTO "Best" ("boardId", period, team, "runId", "sortKey", "playedAt", value, "matchId", seat)
  SELECT "boardId", period, team, "runId", "sortKey", "playedAt", value, "matchId", seat
  FROM jsonb_populate_recordset(NULL::"Best", wanted)
  ON CONFLICT ("boardId", period, team) DO UPDATE
  SET "runId" = excluded."runId", "sortKey" = excluded."sortKey", "playedAt" = excluded."playedAt",
    value = excluded.value, "matchId" = excluded."matchId", seat = excluded.seat;
END $$;

-- A row that improves stays in most of its buckets, and those are not written.
CREATE FUNCTION tally_moved_bests() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO "Tally" AS tally ("boardId", period, shift, bucket, count)
  SELECT "boardId", period, shift, "sortKey" >> shift, sum(change)
  FROM (
    SELECT "boardId", period, "sortKey", 1 AS change FROM arrived
    UNION ALL SELECT "boardId", period, "sortKey", -1 FROM departed) AS moved,
    generate_series(0, 30, 6) AS shift
  GROUP BY 1, 2, 3, 4 HAVING sum(change) <> 0
  ON CONFLICT ("boardId", period, shift, bucket) DO UPDATE SET count = tally.count + excluded.count;
  RETURN NULL;
END $$;

CREATE TRIGGER tally_updated AFTER UPDATE ON "Best" REFERENCING OLD TABLE AS departed NEW TABLE AS arrived
FOR EACH STATEMENT EXECUTE FUNCTION tally_moved_bests();

-- Where a stored match left its people: their ratings, and their teams' ranks of all time, or of the day on a daily
-- board. It is one statement, so all of it is true of one moment.
CREATE FUNCTION match_effects(match_id text) RETURNS json LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_bitmapscan = off
SET enable_hashjoin = off SET enable_mergejoin = off
AS $$
BEGIN
  RETURN json_build_object(
    'struckSeats', (SELECT "struckSeats" FROM "Match" WHERE id = match_id),
    'seats', ARRAY(
      SELECT to_json(seated) FROM (
        SELECT "playerId", bout, rating, (SELECT "isUnlisted" FROM "Player" WHERE id = "playerId")
        FROM "Seat" WHERE "matchId" = match_id ORDER BY seat) seated),
    'runs', ARRAY(
      SELECT to_json(ranked) FROM (
        SELECT run."boardId", board.title, board.unit, string_to_array(run.team, ',') AS "playerIds", run.value,
          run.status, run.reason,
          CASE WHEN best."runId" IS NOT NULL THEN rank_of(run."boardId", run.periods[1], best."sortKey") END AS rank,
          best."runId" IS NOT DISTINCT FROM run.id AS "isPersonalBest",
          best."sortKey" - (
            SELECT "sortKey" FROM "Best"
            WHERE "boardId" = run."boardId" AND period = run.periods[1] AND "sortKey" < best."sortKey"
            ORDER BY "sortKey" DESC LIMIT 1) AS gap
        FROM "Run" run JOIN "Board" board ON board.id = run."boardId"
        LEFT JOIN best_of(run."boardId", run.periods[1], run.team) best ON true
        WHERE run."matchId" = match_id ORDER BY run.id) ranked));
END $$;

-- Writes what a new match shares with those of other players: its boards, and a published level's count of plays.
CREATE FUNCTION publish_match(match_id text, published_level_id text) RETURNS json LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off
AS $$
BEGIN
  PERFORM refresh_bests(ARRAY(SELECT id FROM "Run" WHERE "matchId" = match_id), false);
  IF published_level_id IS NOT NULL THEN
    UPDATE "PublishedLevel" SET plays = plays + 1 WHERE id = published_level_id;
  END IF;
  RETURN match_effects(match_id);
END $$;
