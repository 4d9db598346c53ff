-- Bunko's projections become plain rows. Results are copied from the old tables, so that a night whose
-- log is damaged keeps them. Seats, table numbers and points were only in the events.

DROP TABLE "snapshots";

-- As `upcast` does for the events of 0.1.0.
UPDATE "night_progress" SET "rules" = "rules" || '{"roundSeconds": null}'
WHERE NOT "rules" ? 'roundSeconds' AND "night_id" IN (SELECT "id" FROM "streams" WHERE "kind" = 'bunko-night');

CREATE TABLE "table_tallies" (
    "night_id" UUID NOT NULL,
    "round" INTEGER NOT NULL,
    "table_number" INTEGER NOT NULL,
    "winner" TEXT NOT NULL,
    "points_a" INTEGER,
    "points_b" INTEGER,
    "seat_1" UUID,
    "seat_2" UUID,
    "seat_3" UUID,
    "seat_4" UUID,

    CONSTRAINT "table_tallies_pkey" PRIMARY KEY ("night_id","round","table_number")
);

CREATE TABLE "rotation_plans" (
    "night_id" UUID NOT NULL,
    "round" INTEGER NOT NULL,
    "table_number" INTEGER NOT NULL,
    "seat" INTEGER NOT NULL,
    "player_id" UUID NOT NULL,

    CONSTRAINT "rotation_plans_pkey" PRIMARY KEY ("night_id","round","table_number","seat")
);

CREATE TABLE "player_nights" (
    "night_id" UUID NOT NULL,
    "player_id" UUID NOT NULL,
    "wins" INTEGER NOT NULL,
    "losses" INTEGER NOT NULL,
    "bunkos" INTEGER NOT NULL,
    "bunkettes" INTEGER,
    "points" INTEGER,
    "wipeouts" INTEGER,
    "from_card" BOOLEAN NOT NULL,
    "rolls" INTEGER NOT NULL,
    "rolled_bunkos" INTEGER NOT NULL,
    "last_bunko_round" INTEGER,
    "last_bunko_order" INTEGER,

    CONSTRAINT "player_nights_pkey" PRIMARY KEY ("night_id","player_id")
);

INSERT INTO "player_nights"
SELECT "night_id", "sheet".*
FROM "score_sheets", unnest("player_ids", "wins", "losses", "bunkos", "bunkettes", "points", "wipeouts",
  "from_card", "rolls", "rolled_bunkos", "last_bunko_round", "last_bunko_order") AS "sheet";

-- The event that last seated each round. What came before it in that round no longer holds.
CREATE TABLE "seatings" AS
SELECT "stream_id" AS "night_id", coalesce(("data" ->> 'round')::int, 1) AS "round", max("version") AS "seated_at"
FROM "events" WHERE "kind" = 'bunko-night' AND "type" IN ('NightStarted', 'RoundSeated')
GROUP BY 1, 2;

CREATE VIEW "round_events" AS
SELECT "night_id", "round", "version", "type", "data"
FROM "events" JOIN "seatings" ON "night_id" = "stream_id" AND "round" = coalesce(("data" ->> 'round')::int, 1)
WHERE "kind" = 'bunko-night' AND "version" >= "seated_at";

-- A round has a plan once it has opened, and before that while the night is on and no round is under way.
WITH "settled" AS (
  SELECT "night_id", "round" FROM "round_events" WHERE "type" IN ('RoundSettled', 'RoundReopened')
  GROUP BY 1, 2 HAVING (array_agg("type" ORDER BY "version" DESC))[1] = 'RoundSettled'
), "planned" AS (
  SELECT "night_id", "progress"."round" + (
    "status" = 'playing' AND ("progress"."round" = 0 OR "settled"."round" IS NOT NULL))::int AS "last_round"
  FROM "night_progress" AS "progress" LEFT JOIN "settled" USING ("night_id", "round")
), "tables" AS (
  SELECT DISTINCT ON (1, 2, 3) "night_id", "round", coalesce(("item" ->> 'table')::int, "place") AS "table_number",
    coalesce("item" -> 'seats', "item") AS "seats"
  FROM "round_events", jsonb_array_elements("data" -> 'tables') WITH ORDINALITY AS "listed" ("item", "place")
  WHERE "type" IN ('NightStarted', 'RoundSeated', 'SeatsChanged')
  ORDER BY 1, 2, 3, "version" DESC
)
INSERT INTO "rotation_plans"
SELECT "night_id", "round", "table_number", "seat", "player"::uuid
FROM "tables" JOIN "planned" USING ("night_id"),
  jsonb_array_elements_text("seats") WITH ORDINALITY AS "sitting" ("player", "seat")
WHERE "round" <= "last_round" AND "player" IS NOT NULL;

-- An event has one table's tally, or a list of them. The old lists held only the tables with a winner.
WITH "tallies" AS (
  SELECT DISTINCT ON (1, 2, 3) "night_id", "round", ("item" ->> 'table')::int AS "table_number",
    "item" -> 'tally' ->> 'winner' AS "winner",
    ("item" -> 'tally' -> 'points' ->> 'a')::int AS "points_a", ("item" -> 'tally' -> 'points' ->> 'b')::int AS "points_b"
  FROM "round_events", jsonb_array_elements(coalesce("data" -> 'tallies', jsonb_build_array("data"))) AS "item"
  WHERE "item" ? 'tally'
  ORDER BY 1, 2, 3, "version" DESC
), "decided" AS (
  SELECT "night_id", "round", array_agg("winner" ORDER BY "table_number") AS "winners",
    array_agg("table_number" ORDER BY "table_number") AS "numbers",
    array_agg("points_a" ORDER BY "table_number") AS "points_a",
    array_agg("points_b" ORDER BY "table_number") AS "points_b"
  FROM "tallies" WHERE "winner" IS NOT NULL GROUP BY 1, 2
)
INSERT INTO "table_tallies"
SELECT "night_id", "round", coalesce("number", "place"), "winner", "a", "b", "first", "second", "third", "fourth"
FROM "counted_rounds" LEFT JOIN "decided" USING ("night_id", "round", "winners"),
  unnest("numbers", "winners", "points_a", "points_b", "seat_1", "seat_2", "seat_3", "seat_4") WITH ORDINALITY
    AS "listed" ("number", "winner", "a", "b", "first", "second", "third", "fourth", "place");

DROP VIEW "round_events";
DROP TABLE "seatings", "counted_rounds", "score_sheets";

ALTER TABLE "table_tallies" ADD CONSTRAINT "table_tallies_night_id_fkey" FOREIGN KEY ("night_id") REFERENCES "nights"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
ALTER TABLE "rotation_plans" ADD CONSTRAINT "rotation_plans_night_id_fkey" FOREIGN KEY ("night_id") REFERENCES "nights"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
ALTER TABLE "player_nights" ADD CONSTRAINT "player_nights_night_id_fkey" FOREIGN KEY ("night_id") REFERENCES "nights"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

CREATE TRIGGER mark_results AFTER INSERT OR UPDATE OR DELETE ON table_tallies
  FOR EACH ROW EXECUTE FUNCTION mark_results('night_id');
CREATE TRIGGER mark_results AFTER INSERT OR UPDATE OR DELETE ON player_nights
  FOR EACH ROW EXECUTE FUNCTION mark_results('night_id');
