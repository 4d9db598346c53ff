ALTER TABLE "clubs" ADD COLUMN "words" JSONB NOT NULL DEFAULT '{}';

-- A season's rules now say which figures its standings have.
DROP TRIGGER mark_results ON seasons;
CREATE TRIGGER mark_results AFTER INSERT OR DELETE OR UPDATE OF game, ranking, rules ON seasons
  FOR EACH ROW EXECUTE FUNCTION mark_results('club_id');

UPDATE "night_progress" SET "rules" = '{"marks": []}' || "rules" WHERE "rules" ? 'quarters';

ALTER TABLE "player_nights"
  ADD COLUMN "own_points" INTEGER,
  ADD COLUMN "marks" JSONB NOT NULL DEFAULT '{}',
  ADD COLUMN "points_only" BOOLEAN NOT NULL DEFAULT false,
  ADD COLUMN "unscored_rounds" INTEGER NOT NULL DEFAULT 0,
  ADD COLUMN "moments" JSONB NOT NULL DEFAULT '{}';

UPDATE "player_nights"
SET "moments" = jsonb_build_object('last.bunkos.round', "last_bunko_round", 'last.bunkos.order', "last_bunko_order")
WHERE "last_bunko_round" IS NOT NULL;
ALTER TABLE "player_nights" DROP COLUMN "last_bunko_round", DROP COLUMN "last_bunko_order";

-- The rest gives the new columns what a replay would. Each step is a table with statistics, as
-- Postgres cannot estimate a join on values taken out of JSON.
CREATE TEMPORARY TABLE "reseatings" AS
SELECT "stream_id" AS "night_id", ("data" ->> 'round')::int AS "round",
  ("item" ->> 'table')::int AS "table_number", "version", "item"
FROM "events", jsonb_array_elements("data" -> 'tables') AS "item"
WHERE "kind" = 'bunko-night' AND "type" = 'SeatsChanged';

CREATE TEMPORARY TABLE "reports" AS
SELECT DISTINCT ON (1, 2, 3) "night_id", "round", "table_number", nullif("report", 'null') AS "report"
FROM (
  SELECT "stream_id" AS "night_id", ("data" ->> 'round')::int AS "round",
    ("data" ->> 'table')::int AS "table_number", "version", "data" -> 'report' AS "report"
  FROM "events" WHERE "kind" = 'bunko-night' AND "type" IN ('TallyReported', 'TallyWithdrawn')
  UNION ALL SELECT "night_id", "round", "table_number", "version", "item" -> 'report' FROM "reseatings"
) AS "written"
ORDER BY 1, 2, 3, "version" DESC;

CREATE TEMPORARY TABLE "credits" AS
SELECT DISTINCT ON (1, 2, 3, 4) "night_id", "round", "table_number", "key"::int AS "number", "value"::uuid AS "credited_to"
FROM "reseatings", jsonb_each_text("item" -> 'credits')
ORDER BY 1, 2, 3, 4, "version" DESC;

-- A roll counts as before the bell if the bell was taken back after it.
CREATE TEMPORARY TABLE "entries" AS
SELECT "stream_id" AS "night_id", ("data" ->> 'round')::int AS "round", ("data" ->> 'table')::int AS "table_number",
  coalesce("data" -> 'roll' ->> 'number', "data" ->> 'number')::int AS "number", "type", "data" -> 'roll' AS "roll",
  count("data" -> 'roll') OVER ("in_round" ORDER BY "version") - 1 AS "order",
  bool_or("type" = 'BellTakenBack') OVER ("in_round" ORDER BY "version" DESC) AS "bell_taken_back"
FROM "events"
WHERE "kind" = 'bunko-night' AND "type" IN ('RollThrown', 'TurnScored', 'RollVoided', 'BellTakenBack')
WINDOW "in_round" AS (PARTITION BY "stream_id", ("data" ->> 'round')::int);
ANALYZE "reports", "credits", "entries", "table_tallies", "player_nights";

CREATE TEMPORARY TABLE "thrown" AS
SELECT "night_id", "round", "player_id", "mark", sum(("roll" ->> 'points')::int) AS "points", sum("count") AS "count",
  (array_agg("moment" ORDER BY "number") FILTER (WHERE "count" > 0))[1] AS "first",
  (array_agg("moment" ORDER BY "number" DESC) FILTER (WHERE "count" > 0))[1] AS "last"
FROM "entries" AS "entry"
  JOIN "table_tallies" USING ("night_id", "round", "table_number")
  LEFT JOIN "credits" USING ("night_id", "round", "table_number", "number"),
  LATERAL (SELECT ARRAY["seat_1", "seat_2", "seat_3", "seat_4"] AS "seats", ("roll" ->> 'seat')::int AS "seat") AS "at",
  LATERAL (SELECT
    CASE WHEN "credited_to" = ANY("seats") THEN "credited_to"
      ELSE coalesce("seats"["seat"], "seats"[("seat" + 1) % 4 + 1]) END AS "player_id",
    "order" + CASE WHEN ("roll" ->> 'beforeBell')::boolean OR "bell_taken_back" THEN 0 ELSE 10000000 END AS "moment") AS "by",
  LATERAL (VALUES
    ('bunkos', coalesce(("roll" -> 'marks' ->> 'bunkos')::int, ("roll" ->> 'outcome' = 'bunko')::int)),
    ('bunkettes', coalesce(("roll" -> 'marks' ->> 'bunkettes')::int, ("roll" ->> 'outcome' = 'bunkette')::int)),
    ('wipeouts', coalesce(("roll" -> 'marks' ->> 'wipeout')::boolean, "roll" ->> 'outcome' = 'wipeout')::int)
  ) AS "earned" ("mark", "count")
WHERE "roll" IS NOT NULL AND "roll" ->> 'outcome' <> 'miss' AND NOT EXISTS (
  SELECT FROM "entries" AS "voided"
  WHERE "voided"."type" = 'RollVoided' AND "voided"."night_id" = "entry"."night_id" AND "voided"."round" = "entry"."round"
    AND "voided"."table_number" = "entry"."table_number" AND "voided"."number" = "entry"."number")
GROUP BY 1, 2, 3, 4;

CREATE TEMPORARY TABLE "seated" AS
SELECT "night_id", "round", "player_id", "mark", "report", "points_a" IS NULL AS "unscored"
FROM "table_tallies" LEFT JOIN "reports" USING ("night_id", "round", "table_number"),
  unnest(ARRAY["seat_1", "seat_2", "seat_3", "seat_4"]) AS "player_id",
  unnest(ARRAY['bunkos', 'bunkettes', 'wipeouts']) AS "mark"
WHERE "player_id" IS NOT NULL;
ANALYZE "thrown", "seated";

-- A row for each player, round and mark.
CREATE TEMPORARY TABLE "lines" AS
SELECT "night_id", "round", "player_id", "mark", "unscored", "first", "last",
  CASE WHEN "report" IS NULL THEN coalesce("points", 0) END AS "own_points",
  coalesce(("report" -> "mark" ->> "player_id"::text)::int, "count", 0) AS "count"
FROM "seated" LEFT JOIN "thrown" USING ("night_id", "round", "player_id", "mark");
ANALYZE "lines";

UPDATE "player_nights" SET "own_points" = 0 WHERE NOT "from_card";

UPDATE "player_nights" AS "stored" SET "own_points" = "sums"."own_points", "unscored_rounds" = "sums"."unscored"
FROM (
  SELECT "night_id", "player_id", count(*) FILTER (WHERE "unscored") AS "unscored",
    CASE WHEN count(*) = count("own_points") THEN sum("own_points") END AS "own_points"
  FROM "lines" WHERE "mark" = 'bunkos' GROUP BY 1, 2
) AS "sums"
WHERE "sums"."night_id" = "stored"."night_id" AND "sums"."player_id" = "stored"."player_id" AND NOT "from_card";

-- Of a night that has lost its events, nothing more is known than its rows say.
UPDATE "player_nights" SET "own_points" = NULL
WHERE NOT EXISTS (SELECT FROM "events" WHERE "kind" = 'bunko-night' AND "stream_id" = "night_id");

WITH "ends" AS (
  SELECT DISTINCT ON (1, 2, 3) "night_id", "player_id", "end" || '.' || "mark" AS "name", "round", "order"
  FROM "lines" JOIN "player_nights" AS "sheet" USING ("night_id", "player_id"),
    LATERAL (VALUES ('first', "first", "round"), ('last', "last", -"round")) AS "each" ("end", "order", "place")
  WHERE "count" > 0 AND ("end" = 'last' OR "mark" = 'bunkos')
    AND CASE "mark" WHEN 'bunkos' THEN "bunkos" WHEN 'bunkettes' THEN "bunkettes" ELSE "wipeouts" END IS DISTINCT FROM 0
  ORDER BY 1, 2, 3, "place"
)
UPDATE "player_nights" AS "stored" SET "moments" = "stored"."moments" || "found"."moments"
FROM (
  SELECT "night_id", "player_id", jsonb_object_agg("name" || '.' || "part", "value") AS "moments"
  FROM "ends", LATERAL (VALUES ('round', "round"::bigint), ('order', "order")) AS "parts" ("part", "value")
  GROUP BY 1, 2
) AS "found"
WHERE "found"."night_id" = "stored"."night_id" AND "found"."player_id" = "stored"."player_id";

DROP TABLE "reseatings", "reports", "credits", "entries", "thrown", "seated", "lines";
