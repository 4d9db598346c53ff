-- AlterTable
ALTER TABLE "players" ADD COLUMN     "address" TEXT,
ADD COLUMN     "external_id" TEXT,
ADD COLUMN     "shares_contact" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "stationary" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "jobs" (
    "id" BIGSERIAL NOT NULL,
    "kind" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "lane" TEXT NOT NULL,
    "payload" JSONB NOT NULL,
    "restorable" BOOLEAN NOT NULL,
    "run_at" TIMESTAMPTZ(3) NOT NULL,
    "tries" INTEGER NOT NULL DEFAULT 0,
    "claim" UUID,
    "leased_until" TIMESTAMPTZ(3) NOT NULL DEFAULT '1970-01-01 00:00:00+00'::timestamp with time zone,

    CONSTRAINT "jobs_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "jobs_run_at_id_idx" ON "jobs"("run_at", "id");

-- CreateIndex
CREATE UNIQUE INDEX "jobs_kind_key_key" ON "jobs"("kind", "key");

-- CreateTable
CREATE TABLE "result_marks" (
    "club_id" UUID NOT NULL,
    "mark" UUID NOT NULL,

    CONSTRAINT "result_marks_pkey" PRIMARY KEY ("club_id","mark")
);

-- CreateTable
CREATE TABLE "webhooks" (
    "id" UUID NOT NULL,
    "club_id" UUID NOT NULL,
    "url" TEXT NOT NULL,
    "types" TEXT[],
    "secret" TEXT NOT NULL,
    "active" BOOLEAN NOT NULL DEFAULT true,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "webhooks_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "webhook_deliveries" (
    "id" UUID NOT NULL,
    "number" BIGSERIAL NOT NULL,
    "webhook_id" UUID NOT NULL,
    "message_id" TEXT NOT NULL,
    "body" TEXT NOT NULL,
    "try" INTEGER NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "status" INTEGER,
    "error" TEXT,
    "next_try_at" TIMESTAMPTZ(3),

    CONSTRAINT "webhook_deliveries_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "webhooks_club_id_idx" ON "webhooks"("club_id");

-- CreateIndex
CREATE INDEX "webhook_deliveries_webhook_id_number_idx" ON "webhook_deliveries"("webhook_id", "number");

-- AddForeignKey
ALTER TABLE "webhook_deliveries" ADD CONSTRAINT "webhook_deliveries_webhook_id_fkey" FOREIGN KEY ("webhook_id") REFERENCES "webhooks"("id") ON DELETE CASCADE ON UPDATE CASCADE;


-- AddForeignKey
ALTER TABLE "webhooks" ADD CONSTRAINT "webhooks_club_id_fkey" FOREIGN KEY ("club_id") REFERENCES "clubs"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- Gives a club a new mark. Marks that another writer holds are left to her, so nobody ever waits here.
-- The argument names the column that leads to the club.
CREATE FUNCTION mark_results() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  parent text := to_jsonb(CASE WHEN TG_OP = 'DELETE' THEN OLD ELSE NEW END) ->> TG_ARGV[0];
  club uuid;
BEGIN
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

CREATE TRIGGER mark_results AFTER DELETE OR UPDATE ON players
  FOR EACH ROW EXECUTE FUNCTION mark_results('club_id');
CREATE TRIGGER mark_results AFTER INSERT OR DELETE OR UPDATE OF game, ranking ON seasons
  FOR EACH ROW EXECUTE FUNCTION mark_results('club_id');
CREATE TRIGGER mark_results AFTER UPDATE OF starts_at, counted ON nights
  FOR EACH ROW EXECUTE FUNCTION mark_results('season_id');
CREATE TRIGGER mark_results AFTER INSERT OR UPDATE OR DELETE ON player_nights
  FOR EACH ROW EXECUTE FUNCTION mark_results('night_id');
CREATE TRIGGER mark_results AFTER INSERT OR DELETE ON matches
  FOR EACH ROW EXECUTE FUNCTION mark_results('night_id');
CREATE TRIGGER mark_results_of_changed AFTER UPDATE ON matches
  FOR EACH ROW WHEN (OLD.winner IS NOT NULL OR NEW.winner IS NOT NULL) EXECUTE FUNCTION mark_results('night_id');
CREATE TRIGGER mark_results AFTER INSERT ON tallies
  FOR EACH ROW WHEN (NEW.counted) EXECUTE FUNCTION mark_results('night_id');
CREATE TRIGGER mark_results_of_changed AFTER UPDATE ON tallies
  FOR EACH ROW WHEN (OLD.counted OR NEW.counted) EXECUTE FUNCTION mark_results('night_id');
CREATE TRIGGER mark_results_of_dropped AFTER DELETE ON tallies
  FOR EACH ROW WHEN (OLD.counted) EXECUTE FUNCTION mark_results('night_id');
