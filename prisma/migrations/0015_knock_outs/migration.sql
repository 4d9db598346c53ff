CREATE TABLE "dropped_matches" (
    "night_id" UUID NOT NULL,
    "match_ids" UUID[],

    CONSTRAINT "dropped_matches_pkey" PRIMARY KEY ("night_id"),
    CONSTRAINT "dropped_matches_night_id_fkey" FOREIGN KEY ("night_id") REFERENCES "nights"("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

CREATE TRIGGER mark_results AFTER INSERT OR UPDATE OR DELETE ON dropped_matches
  FOR EACH ROW EXECUTE FUNCTION mark_results('night_id');
