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

