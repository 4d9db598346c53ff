-- Prisma's schema cannot describe these two partial indexes.

-- Finds a night's corrections without reading its rolls, and costs a roll nothing.
CREATE INDEX "events_beside_play_idx" ON "events" ("stream_id", "kind", "type")
  WHERE "kind" <> 'club' AND "type" NOT IN ('RollThrown', 'TurnScored', 'ActionTaken');

-- Finds the club events that name a player or a night.
CREATE INDEX "events_of_clubs_idx" ON "events" USING gin ("data" jsonb_path_ops)
  WHERE "kind" = 'club';
