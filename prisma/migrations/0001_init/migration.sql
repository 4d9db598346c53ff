-- CreateTable
CREATE TABLE "clubs" (
    "id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "time_zone" TEXT NOT NULL,
    "currency" TEXT NOT NULL,
    "public" BOOLEAN NOT NULL,
    "merges" INTEGER NOT NULL DEFAULT 0,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "clubs_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "keys" (
    "id" UUID NOT NULL,
    "hash" TEXT NOT NULL,
    "role" TEXT NOT NULL,
    "label" TEXT,
    "club_id" UUID,
    "player_id" UUID,
    "night_id" UUID,
    "table_number" INTEGER,
    "set_id" UUID,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "revoked_at" TIMESTAMPTZ(3),

    CONSTRAINT "keys_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "attempts" (
    "id" UUID NOT NULL,
    "digest" TEXT NOT NULL,

    CONSTRAINT "attempts_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "players" (
    "id" UUID NOT NULL,
    "club_id" UUID NOT NULL,
    "name" TEXT,
    "email" TEXT,
    "phone" TEXT,
    "substitute" BOOLEAN NOT NULL DEFAULT false,
    "active" BOOLEAN NOT NULL DEFAULT true,
    "merged_into" UUID,
    "erased_at" TIMESTAMPTZ(3),

    CONSTRAINT "players_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "seasons" (
    "id" UUID NOT NULL,
    "club_id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "starts_on" DATE NOT NULL,
    "ends_on" DATE NOT NULL,
    "rules" JSONB NOT NULL,
    "ranking" JSONB NOT NULL,
    "buy_in" INTEGER NOT NULL,
    "prizes" JSONB NOT NULL,
    "one_prize_each" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "seasons_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "schedules" (
    "id" UUID NOT NULL,
    "season_id" UUID NOT NULL,
    "first_at" TIMESTAMPTZ(3) NOT NULL,
    "rrule" TEXT NOT NULL,
    "ends_on" DATE NOT NULL,
    "hosts" JSONB NOT NULL,
    "minutes" INTEGER,
    "location" TEXT,

    CONSTRAINT "schedules_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "nights" (
    "id" UUID NOT NULL,
    "season_id" UUID NOT NULL,
    "starts_at" TIMESTAMPTZ(3) NOT NULL,
    "ends_at" TIMESTAMPTZ(3),
    "host_id" UUID,
    "location" TEXT,
    "rules" JSONB NOT NULL DEFAULT '{}',
    "counted" BOOLEAN NOT NULL DEFAULT true,
    "cancelled" BOOLEAN NOT NULL DEFAULT false,
    "imported" BOOLEAN NOT NULL DEFAULT false,
    "buy_in" INTEGER,
    "prizes" JSONB,
    "one_prize_each" BOOLEAN,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "revised_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "schedule_id" UUID,
    "slot_at" TIMESTAMPTZ(3),
    "turn" INTEGER NOT NULL DEFAULT 0,
    "by_hand" JSONB NOT NULL DEFAULT '[]',
    "dropped" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "nights_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "rsvps" (
    "night_id" UUID NOT NULL,
    "player_id" UUID NOT NULL,
    "answer" TEXT NOT NULL,
    "substitute_id" UUID,

    CONSTRAINT "rsvps_pkey" PRIMARY KEY ("night_id","player_id")
);

-- CreateTable
CREATE TABLE "payments" (
    "night_id" UUID NOT NULL,
    "player_id" UUID NOT NULL,

    CONSTRAINT "payments_pkey" PRIMARY KEY ("night_id","player_id")
);

-- CreateTable
CREATE TABLE "prize_rulings" (
    "night_id" UUID NOT NULL,
    "prize" TEXT NOT NULL,
    "ruling" JSONB NOT NULL,
    "key_id" UUID,
    "at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "prize_rulings_pkey" PRIMARY KEY ("night_id","prize")
);

-- CreateTable
CREATE TABLE "streams" (
    "id" UUID NOT NULL,
    "kind" TEXT NOT NULL,
    "version" INTEGER NOT NULL,

    CONSTRAINT "streams_pkey" PRIMARY KEY ("id","kind")
);

-- CreateTable
CREATE TABLE "events" (
    "stream_id" UUID NOT NULL,
    "kind" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "type" TEXT NOT NULL,
    "schema_version" INTEGER NOT NULL,
    "data" JSONB NOT NULL,
    "key_id" UUID,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "events_pkey" PRIMARY KEY ("stream_id","kind","version")
);

-- CreateTable
CREATE TABLE "night_progress" (
    "night_id" UUID NOT NULL,
    "status" TEXT NOT NULL,
    "round" INTEGER NOT NULL,
    "rules" JSONB NOT NULL,
    "players" JSONB NOT NULL,
    "finished_at" TIMESTAMPTZ(3),

    CONSTRAINT "night_progress_pkey" PRIMARY KEY ("night_id")
);

-- CreateTable
CREATE TABLE "tallies" (
    "night_id" UUID NOT NULL,
    "round" INTEGER NOT NULL,
    "table_number" INTEGER NOT NULL,
    "seats" JSONB NOT NULL,
    "status" TEXT NOT NULL,
    "points_a" INTEGER,
    "points_b" INTEGER,
    "winner" TEXT,
    "next_roll" INTEGER NOT NULL,
    "counted" BOOLEAN NOT NULL,

    CONSTRAINT "tallies_pkey" PRIMARY KEY ("night_id","round","table_number")
);

-- CreateTable
CREATE TABLE "player_nights" (
    "night_id" UUID NOT NULL,
    "player_id" UUID NOT NULL,
    "wins" INTEGER NOT NULL,
    "losses" INTEGER NOT NULL,
    "bunkos" INTEGER NOT NULL,
    "bunkettes" INTEGER,
    "points" INTEGER,
    "from_card" BOOLEAN NOT NULL,
    "rolls" INTEGER NOT NULL,
    "rolled_bunkos" INTEGER NOT NULL,
    "last_bunko_round" INTEGER,
    "last_bunko_order" INTEGER,

    CONSTRAINT "player_nights_pkey" PRIMARY KEY ("night_id","player_id")
);

-- CreateTable
CREATE TABLE "matches" (
    "id" UUID NOT NULL,
    "night_id" UUID NOT NULL,
    "number" INTEGER NOT NULL DEFAULT 0,
    "player_a" UUID NOT NULL,
    "player_b" UUID NOT NULL,
    "winner" TEXT,
    "skunk" BOOLEAN NOT NULL,
    "lines_a" INTEGER NOT NULL,
    "lines_b" INTEGER NOT NULL,
    "toasts_a" INTEGER NOT NULL,
    "toasts_b" INTEGER NOT NULL,

    CONSTRAINT "matches_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "keys_hash_key" ON "keys"("hash");

-- CreateIndex
CREATE INDEX "keys_club_id_idx" ON "keys"("club_id");

-- CreateIndex
CREATE INDEX "players_club_id_idx" ON "players"("club_id");

-- CreateIndex
CREATE INDEX "seasons_club_id_idx" ON "seasons"("club_id");

-- CreateIndex
CREATE INDEX "schedules_season_id_idx" ON "schedules"("season_id");

-- CreateIndex
CREATE INDEX "nights_season_id_starts_at_idx" ON "nights"("season_id", "starts_at");

-- CreateIndex
CREATE INDEX "nights_schedule_id_idx" ON "nights"("schedule_id");

-- CreateIndex
CREATE INDEX "player_nights_player_id_idx" ON "player_nights"("player_id");

-- CreateIndex
CREATE INDEX "matches_night_id_idx" ON "matches"("night_id");

-- AddForeignKey
ALTER TABLE "keys" ADD CONSTRAINT "keys_club_id_fkey" FOREIGN KEY ("club_id") REFERENCES "clubs"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "players" ADD CONSTRAINT "players_club_id_fkey" FOREIGN KEY ("club_id") REFERENCES "clubs"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "seasons" ADD CONSTRAINT "seasons_club_id_fkey" FOREIGN KEY ("club_id") REFERENCES "clubs"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "schedules" ADD CONSTRAINT "schedules_season_id_fkey" FOREIGN KEY ("season_id") REFERENCES "seasons"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "nights" ADD CONSTRAINT "nights_schedule_id_fkey" FOREIGN KEY ("schedule_id") REFERENCES "schedules"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "nights" ADD CONSTRAINT "nights_season_id_fkey" FOREIGN KEY ("season_id") REFERENCES "seasons"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "rsvps" ADD CONSTRAINT "rsvps_night_id_fkey" FOREIGN KEY ("night_id") REFERENCES "nights"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "payments" ADD CONSTRAINT "payments_night_id_fkey" FOREIGN KEY ("night_id") REFERENCES "nights"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "prize_rulings" ADD CONSTRAINT "prize_rulings_night_id_fkey" FOREIGN KEY ("night_id") REFERENCES "nights"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "night_progress" ADD CONSTRAINT "night_progress_night_id_fkey" FOREIGN KEY ("night_id") REFERENCES "nights"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "tallies" ADD CONSTRAINT "tallies_night_id_fkey" FOREIGN KEY ("night_id") REFERENCES "nights"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "player_nights" ADD CONSTRAINT "player_nights_night_id_fkey" FOREIGN KEY ("night_id") REFERENCES "nights"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "matches" ADD CONSTRAINT "matches_night_id_fkey" FOREIGN KEY ("night_id") REFERENCES "nights"("id") ON DELETE RESTRICT ON UPDATE CASCADE;


-- The log is a club's whole history, so the database itself refuses to change it.
CREATE FUNCTION refuse_to_change_events() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION 'events are append-only: % is not allowed', TG_OP;
END
$$;

CREATE TRIGGER events_are_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON "events"
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_to_change_events();
