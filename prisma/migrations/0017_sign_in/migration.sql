ALTER TABLE "clubs" ADD COLUMN "founder" TEXT, ADD COLUMN "new_until" TIMESTAMPTZ(3);
ALTER TABLE "players" ADD COLUMN "unchecked_email" TEXT;
-- Prisma's schema cannot express this one. Signing in looks for an email in every club.
CREATE INDEX "players_lower_email_idx" ON "players"(lower("email"));

CREATE TABLE "sign_ins" (
    "id" UUID NOT NULL,
    "email_hash" TEXT NOT NULL,
    "caller_hash" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "signs_up" BOOLEAN NOT NULL,
    "founding" JSONB,
    "player_ids" UUID[],
    "code_hash" TEXT,
    "link_hash" TEXT,
    "wrong_codes" INTEGER NOT NULL DEFAULT 0,
    "used_at" TIMESTAMPTZ(3),
    "used_by" TEXT,

    CONSTRAINT "sign_ins_pkey" PRIMARY KEY ("id")
);
CREATE INDEX "sign_ins_email_hash_idx" ON "sign_ins"("email_hash");
CREATE INDEX "sign_ins_caller_hash_idx" ON "sign_ins"("caller_hash");
CREATE INDEX "sign_ins_at_idx" ON "sign_ins"("at");

CREATE TABLE "join_requests" (
    "id" UUID NOT NULL,
    "club_id" UUID NOT NULL,
    "name" TEXT,
    "email" TEXT,
    "phone" TEXT,
    "key_hash" TEXT,
    "key_id" UUID,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "join_requests_pkey" PRIMARY KEY ("id")
);
CREATE UNIQUE INDEX "join_requests_key_hash_key" ON "join_requests"("key_hash");
CREATE INDEX "join_requests_club_id_idx" ON "join_requests"("club_id");
ALTER TABLE "join_requests" ADD CONSTRAINT "join_requests_club_id_fkey" FOREIGN KEY ("club_id") REFERENCES "clubs"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
