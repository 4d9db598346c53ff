ALTER TABLE "seasons"
    ADD COLUMN "pot_from" TEXT NOT NULL DEFAULT 'played',
    ADD COLUMN "absent_members_pay" BOOLEAN NOT NULL DEFAULT false,
    ADD COLUMN "kitty" JSONB,
    ADD COLUMN "round_to" INTEGER NOT NULL DEFAULT 1,
    ADD COLUMN "one_draw_each" BOOLEAN NOT NULL DEFAULT false;

ALTER TABLE "nights"
    ADD COLUMN "pot_from" TEXT,
    ADD COLUMN "absent_members_pay" BOOLEAN,
    ADD COLUMN "kitty" JSONB,
    ADD COLUMN "round_to" INTEGER,
    ADD COLUMN "one_draw_each" BOOLEAN;

-- A payment used to be a tick alone. It stood for the buy-in that its night shows.
ALTER TABLE "payments" ADD COLUMN "amount" INTEGER NOT NULL DEFAULT 0;
UPDATE "payments" SET "amount" = coalesce("nights"."buy_in", "seasons"."buy_in")
FROM "nights" JOIN "seasons" ON "seasons"."id" = "nights"."season_id"
WHERE "nights"."id" = "payments"."night_id";

CREATE TABLE "night_members" (
    "night_id" UUID NOT NULL,
    "members" JSONB NOT NULL,

    CONSTRAINT "night_members_pkey" PRIMARY KEY ("night_id"),
    CONSTRAINT "night_members_night_id_fkey" FOREIGN KEY ("night_id") REFERENCES "nights"("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

CREATE TABLE "payouts" (
    "night_id" UUID NOT NULL,
    "record" JSONB NOT NULL,
    "key_id" UUID,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "payouts_pkey" PRIMARY KEY ("night_id"),
    CONSTRAINT "payouts_night_id_fkey" FOREIGN KEY ("night_id") REFERENCES "nights"("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

CREATE TABLE "kitty_entries" (
    "id" UUID NOT NULL,
    "season_id" UUID NOT NULL,
    "amount" INTEGER NOT NULL,
    "note" TEXT NOT NULL,
    "player_id" UUID,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "withdrawn" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "kitty_entries_pkey" PRIMARY KEY ("id"),
    CONSTRAINT "kitty_entries_season_id_fkey" FOREIGN KEY ("season_id") REFERENCES "seasons"("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

CREATE INDEX "kitty_entries_season_id_idx" ON "kitty_entries"("season_id");
