-- Stored seasons get false, so that an upgrade gives no key more than it had. New seasons get true.
ALTER TABLE "seasons"
  ADD COLUMN "hosts_run_nights" BOOLEAN NOT NULL DEFAULT false,
  ADD COLUMN "members_keep_score" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "seasons"
  ALTER COLUMN "hosts_run_nights" SET DEFAULT true,
  ALTER COLUMN "members_keep_score" SET DEFAULT true;

ALTER TABLE "keys" ADD COLUMN "host_id" UUID;
