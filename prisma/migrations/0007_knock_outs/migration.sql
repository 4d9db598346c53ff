-- AlterTable
ALTER TABLE "keys" ADD COLUMN     "match_id" UUID;

-- CreateTable
CREATE TABLE "knock_out_places" (
    "night_id" UUID NOT NULL,
    "player_id" UUID NOT NULL,
    "reached" INTEGER NOT NULL,
    "place" INTEGER,

    CONSTRAINT "knock_out_places_pkey" PRIMARY KEY ("night_id","player_id")
);

-- AddForeignKey
ALTER TABLE "knock_out_places" ADD CONSTRAINT "knock_out_places_night_id_fkey" FOREIGN KEY ("night_id") REFERENCES "nights"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

CREATE TRIGGER mark_results AFTER INSERT OR UPDATE OR DELETE ON knock_out_places
  FOR EACH ROW EXECUTE FUNCTION mark_results('night_id');
