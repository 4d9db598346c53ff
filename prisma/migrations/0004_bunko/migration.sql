ALTER TABLE "player_nights" ADD COLUMN "wipeouts" INTEGER;

-- Nights that were played before have their wipeouts only in their events. This counts them as a
-- replay does: standing rolls of counted tables, with a ghost's going to her partner.
UPDATE "player_nights" SET "wipeouts" = 0 WHERE NOT "from_card";

WITH "entries" AS (
  SELECT "stream_id" AS "night_id", "type", "data" -> 'roll' AS "roll",
    ("data" ->> 'round')::int AS "round", ("data" ->> 'table')::int AS "table_number",
    coalesce("data" -> 'roll' ->> 'number', "data" ->> 'number')::int AS "number"
  FROM "events"
  WHERE "kind" = 'bunko-night'
    AND "stream_id" IN (SELECT "night_id" FROM "night_progress" WHERE "rules" ->> 'wipeout' = 'true')
    AND ("type" = 'RollVoided' OR "type" = 'RollThrown' AND "data" -> 'roll' ->> 'outcome' = 'wipeout')
), "standing" AS (
  SELECT "night_id", "round", "table_number", max(("roll" ->> 'seat')::int) AS "seat"
  FROM "entries"
  GROUP BY "night_id", "round", "table_number", "number"
  HAVING bool_and("type" = 'RollThrown')
), "counts" AS (
  SELECT "night_id", count(*) AS "wipeouts",
    coalesce("seats" ->> ("seat" - 1), "seats" ->> (("seat" + 1) % 4))::uuid AS "player_id"
  FROM "standing" JOIN "tallies" USING ("night_id", "round", "table_number")
  WHERE "counted"
  GROUP BY 1, 3
)
UPDATE "player_nights" AS "stored" SET "wipeouts" = "counts"."wipeouts"
FROM "counts"
WHERE "stored"."night_id" = "counts"."night_id" AND "stored"."player_id" = "counts"."player_id"
  AND NOT "stored"."from_card";
