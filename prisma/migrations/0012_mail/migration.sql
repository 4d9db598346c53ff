ALTER TABLE "players" ADD COLUMN "organiser" BOOLEAN NOT NULL DEFAULT false;

ALTER TABLE "mails" ADD COLUMN "digest" TEXT;

ALTER TABLE "mail_stops" ADD COLUMN "inherited" BOOLEAN NOT NULL DEFAULT false;

ALTER TABLE "webhooks" ADD COLUMN "old_secrets" JSONB NOT NULL DEFAULT '[]',
  ADD COLUMN "paused_until" TIMESTAMPTZ(3);

-- An earlier version's restore left mail with no job to send it.
UPDATE "mails" SET "status" = 'failed', "sent_at" = NULL,
  "problem" = 'It was on its way when a backup was taken, and may have been sent since.'
WHERE "status" IN ('waiting', 'sending')
  AND NOT EXISTS (SELECT FROM "jobs" WHERE "kind" = 'mail' AND "key" = "mails"."id"::text);
