ALTER TABLE "seasons" ADD COLUMN "previous_id" UUID;
CREATE UNIQUE INDEX "seasons_previous_id_key" ON "seasons"("previous_id");
ALTER TABLE "seasons" ADD CONSTRAINT "seasons_previous_id_fkey" FOREIGN KEY ("previous_id") REFERENCES "seasons"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- The server fills in wall_clock when it starts, as Postgres may have other zone rules than Node.
ALTER TABLE "schedules" ADD COLUMN "wall_clock" TEXT;
ALTER TABLE "nights" ADD COLUMN "wall_clock" TEXT, ADD COLUMN "host_address" TEXT, ADD COLUMN "host_change" TEXT;

UPDATE nights SET host_address = players.address
FROM players, night_progress
WHERE players.id = nights.host_id AND night_progress.night_id = nights.id AND night_progress.status = 'finished';

-- A host has a place on her own night.
UPDATE rsvps SET asked = -1
FROM nights
WHERE nights.id = rsvps.night_id AND nights.host_id = rsvps.player_id AND rsvps.answer = 'yes'
  AND nights.capacity IS NOT NULL AND NOT EXISTS (SELECT FROM night_progress WHERE night_id = nights.id);
