ALTER TABLE "clubs" ADD COLUMN "copy_id" UUID NOT NULL DEFAULT gen_random_uuid();
