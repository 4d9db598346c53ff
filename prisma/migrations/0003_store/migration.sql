-- AlterTable
ALTER TABLE "attempts" ADD COLUMN "at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
ADD COLUMN "owner_id" UUID;

-- CreateIndex
CREATE INDEX "attempts_owner_id_at_idx" ON "attempts"("owner_id", "at");

-- AlterTable
ALTER TABLE "streams" ADD COLUMN "last_at" TIMESTAMPTZ(3);

-- CreateTable
CREATE TABLE "snapshots" (
    "stream_id" UUID NOT NULL,
    "kind" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "last_at" DOUBLE PRECISION NOT NULL,
    "format" TEXT NOT NULL,
    "state" TEXT NOT NULL,
    "saved_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "snapshots_pkey" PRIMARY KEY ("stream_id","kind")
);

-- Compressing a large night's state would take longer than everything else that is done with it.
ALTER TABLE "snapshots" ALTER COLUMN "state" SET STORAGE EXTERNAL;

-- CreateTable
CREATE TABLE "health_probes" (
    "id" INTEGER NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "health_probes_pkey" PRIMARY KEY ("id")
);

-- Names sort as people expect, whatever locale the database was made with. A Postgres that was
-- built without ICU keeps its own order.
DO $$
BEGIN
  ALTER TABLE "players" ALTER COLUMN "name" TYPE TEXT COLLATE "und-x-icu";
EXCEPTION WHEN undefined_object THEN
  NULL;
END
$$;
