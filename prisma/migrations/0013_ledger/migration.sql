ALTER TABLE "seasons"
    ADD COLUMN "tracks_payments" BOOLEAN NOT NULL DEFAULT false,
    ADD COLUMN "tracked_from" TIMESTAMPTZ(3),
    ADD COLUMN "first_tracked_id" UUID;
ALTER TABLE "nights" ADD COLUMN "season_terms" JSONB;
ALTER TABLE "payments" ADD COLUMN "at" TIMESTAMPTZ(3);

UPDATE "seasons" SET "tracks_payments" = true
WHERE "id" IN (SELECT "season_id" FROM "nights" JOIN "payments" ON "night_id" = "nights"."id");

-- A finished night keeps the terms that it shows.
UPDATE "nights" SET "season_terms" = coalesce(
    (SELECT "record" -> 'terms' FROM "payouts" WHERE "night_id" = "nights"."id"),
    jsonb_build_object(
        'buyIn', "seasons"."buy_in", 'potFrom', "seasons"."pot_from",
        'absentMembersPay', "seasons"."absent_members_pay", 'kitty', "seasons"."kitty",
        'prizes', "seasons"."prizes", 'roundTo', "seasons"."round_to",
        'onePrizeEach', "seasons"."one_prize_each", 'oneDrawEach', "seasons"."one_draw_each"))
FROM "seasons", "night_progress"
WHERE "seasons"."id" = "season_id" AND "night_progress"."night_id" = "nights"."id" AND "status" = 'finished';
