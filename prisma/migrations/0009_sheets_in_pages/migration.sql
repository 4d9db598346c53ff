-- A round of 2,000 people changed 2,500 rows, and now changes 21. Both tables only repeat the events.

CREATE TABLE "counted_rounds" (
    "night_id" UUID NOT NULL,
    "round" INTEGER NOT NULL,
    "winners" TEXT[],
    "seat_1" UUID[],
    "seat_2" UUID[],
    "seat_3" UUID[],
    "seat_4" UUID[],

    CONSTRAINT "counted_rounds_pkey" PRIMARY KEY ("night_id","round")
);

CREATE TABLE "score_sheets" (
    "night_id" UUID NOT NULL,
    "page" INTEGER NOT NULL,
    "player_ids" UUID[],
    "wins" INTEGER[],
    "losses" INTEGER[],
    "bunkos" INTEGER[],
    "bunkettes" INTEGER[],
    "points" INTEGER[],
    "wipeouts" INTEGER[],
    "from_card" BOOLEAN[],
    "rolls" INTEGER[],
    "rolled_bunkos" INTEGER[],
    "last_bunko_round" INTEGER[],
    "last_bunko_order" INTEGER[],

    CONSTRAINT "score_sheets_pkey" PRIMARY KEY ("night_id","page")
);

INSERT INTO "counted_rounds"
SELECT "night_id", "round", array_agg("winner" ORDER BY "table_number"),
  array_agg(("seats" ->> 0)::uuid ORDER BY "table_number"),
  array_agg(("seats" ->> 1)::uuid ORDER BY "table_number"),
  array_agg(("seats" ->> 2)::uuid ORDER BY "table_number"),
  array_agg(("seats" ->> 3)::uuid ORDER BY "table_number")
FROM "tallies" WHERE "counted" GROUP BY "night_id", "round";

INSERT INTO "score_sheets"
SELECT "night_id", "page",
  array_agg("player_id" ORDER BY "player_id"),
  array_agg("wins" ORDER BY "player_id"),
  array_agg("losses" ORDER BY "player_id"),
  array_agg("bunkos" ORDER BY "player_id"),
  array_agg("bunkettes" ORDER BY "player_id"),
  array_agg("points" ORDER BY "player_id"),
  array_agg("wipeouts" ORDER BY "player_id"),
  array_agg("from_card" ORDER BY "player_id"),
  array_agg("rolls" ORDER BY "player_id"),
  array_agg("rolled_bunkos" ORDER BY "player_id"),
  array_agg("last_bunko_round" ORDER BY "player_id"),
  array_agg("last_bunko_order" ORDER BY "player_id")
FROM (
  SELECT *, (row_number() OVER (PARTITION BY "night_id" ORDER BY "player_id") - 1) / 100 AS "page"
  FROM "player_nights"
) AS "numbered" GROUP BY "night_id", "page";

DROP TABLE "tallies", "player_nights";

ALTER TABLE "counted_rounds" ADD CONSTRAINT "counted_rounds_night_id_fkey" FOREIGN KEY ("night_id") REFERENCES "nights"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
ALTER TABLE "score_sheets" ADD CONSTRAINT "score_sheets_night_id_fkey" FOREIGN KEY ("night_id") REFERENCES "nights"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- As before, but it no longer turns a whole row into JSON to find its night.
CREATE OR REPLACE FUNCTION mark_results() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  parent text;
  club uuid;
BEGIN
  IF TG_ARGV[0] = 'night_id' THEN
    parent := coalesce(NEW.night_id, OLD.night_id);
  ELSE
    parent := to_jsonb(CASE WHEN TG_OP = 'DELETE' THEN OLD ELSE NEW END) ->> TG_ARGV[0];
  END IF;
  IF current_setting('headtable.marked_parent', true) = parent THEN RETURN NULL; END IF;
  PERFORM set_config('headtable.marked_parent', parent, true);

  IF TG_ARGV[0] = 'night_id' THEN
    SELECT club_id INTO club FROM seasons WHERE id = (SELECT season_id FROM nights WHERE id = parent::uuid);
  ELSIF TG_ARGV[0] = 'season_id' THEN
    SELECT club_id INTO club FROM seasons WHERE id = parent::uuid;
  ELSE
    club := parent::uuid;
  END IF;
  IF club IS NULL OR current_setting('headtable.marked_club', true) = club::text THEN RETURN NULL; END IF;
  PERFORM set_config('headtable.marked_club', club::text, true);

  DELETE FROM result_marks WHERE club_id = club
    AND mark IN (SELECT mark FROM result_marks WHERE club_id = club FOR UPDATE SKIP LOCKED);
  INSERT INTO result_marks VALUES (club, gen_random_uuid());
  RETURN NULL;
END $$;

CREATE TRIGGER mark_results AFTER INSERT OR UPDATE OR DELETE ON counted_rounds
  FOR EACH ROW EXECUTE FUNCTION mark_results('night_id');
CREATE TRIGGER mark_results AFTER INSERT OR UPDATE OR DELETE ON score_sheets
  FOR EACH ROW EXECUTE FUNCTION mark_results('night_id');
