-- AlterTable
ALTER TABLE "keys" ADD COLUMN     "expires_at" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "nights" ADD COLUMN     "capacity" INTEGER,
ADD COLUMN     "notes" TEXT,
ADD COLUMN     "title" TEXT;

-- AlterTable
ALTER TABLE "rsvps" ADD COLUMN     "asked" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "moved_up" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "note" TEXT,
ADD COLUMN     "wants_substitute" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "seasons" ADD COLUMN     "reminders" JSONB NOT NULL DEFAULT '[]';

-- CreateTable
CREATE TABLE "arrivals" (
    "night_id" UUID NOT NULL,
    "player_id" UUID NOT NULL,
    "sits_with" UUID,

    CONSTRAINT "arrivals_pkey" PRIMARY KEY ("night_id","player_id")
);

-- CreateTable
CREATE TABLE "reminders" (
    "night_id" UUID NOT NULL,
    "hours" INTEGER NOT NULL,
    "starts_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "reminders_pkey" PRIMARY KEY ("night_id")
);

-- CreateTable
CREATE TABLE "merges" (
    "player_id" UUID NOT NULL,
    "notes" JSONB NOT NULL,

    CONSTRAINT "merges_pkey" PRIMARY KEY ("player_id")
);

-- CreateTable
CREATE TABLE "mails" (
    "id" UUID NOT NULL,
    "club_id" UUID NOT NULL,
    "player_id" UUID,
    "kind" TEXT NOT NULL,
    "topic" JSONB NOT NULL,
    "status" TEXT NOT NULL,
    "problem" TEXT,
    "stop_token" UUID NOT NULL,
    "queued_at" TIMESTAMPTZ(3) NOT NULL,
    "sent_at" TIMESTAMPTZ(3),

    CONSTRAINT "mails_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "mail_stops" (
    "player_id" UUID NOT NULL,
    "kind" TEXT NOT NULL,

    CONSTRAINT "mail_stops_pkey" PRIMARY KEY ("player_id","kind")
);

-- CreateIndex
CREATE UNIQUE INDEX "mails_stop_token_key" ON "mails"("stop_token");

-- CreateIndex
CREATE INDEX "mails_club_id_queued_at_idx" ON "mails"("club_id", "queued_at");

-- CreateIndex
CREATE INDEX "mails_club_id_sent_at_idx" ON "mails"("club_id", "sent_at");

-- CreateIndex
CREATE INDEX "mails_player_id_idx" ON "mails"("player_id");

-- AddForeignKey
ALTER TABLE "arrivals" ADD CONSTRAINT "arrivals_night_id_fkey" FOREIGN KEY ("night_id") REFERENCES "nights"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "reminders" ADD CONSTRAINT "reminders_night_id_fkey" FOREIGN KEY ("night_id") REFERENCES "nights"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "merges" ADD CONSTRAINT "merges_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "mails" ADD CONSTRAINT "mails_club_id_fkey" FOREIGN KEY ("club_id") REFERENCES "clubs"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "mail_stops" ADD CONSTRAINT "mail_stops_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- A club's events go when the whole club is deleted, in a transaction that says so. Nothing else may change them.
CREATE OR REPLACE FUNCTION refuse_to_change_events() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_OP = 'DELETE' AND current_setting('headtable.deleting_club', true) = 'on' THEN
    RETURN NULL;
  END IF;
  RAISE EXCEPTION 'events are append-only: % is not allowed', TG_OP;
END
$$;
