-- Where a stored stop came from is not known, so it goes on holding at any address.
ALTER TABLE "mail_stops" ADD COLUMN "address" TEXT NOT NULL DEFAULT '',
  DROP CONSTRAINT "mail_stops_pkey",
  ADD CONSTRAINT "mail_stops_pkey" PRIMARY KEY ("player_id", "kind", "address");
