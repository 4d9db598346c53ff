ALTER TABLE "keys" ADD COLUMN "made_by" UUID, ADD COLUMN "mailed_to" TEXT;
CREATE INDEX "keys_player_id_idx" ON "keys"("player_id");
ALTER TABLE "webhooks" ADD COLUMN "made_by" UUID;

CREATE TABLE "former_hosts" (
    "player_id" UUID NOT NULL,
    "places" TEXT[],
    "notes" JSONB NOT NULL,

    CONSTRAINT "former_hosts_pkey" PRIMARY KEY ("player_id")
);
ALTER TABLE "former_hosts" ADD CONSTRAINT "former_hosts_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

UPDATE keys SET revoked_at = now()
FROM players
WHERE players.id = keys.player_id AND NOT players.active
  AND keys.role IN ('member', 'calendar') AND keys.revoked_at IS NULL;

-- The address was not recorded, so these links end when her present one is replaced.
UPDATE keys SET mailed_to = lower(coalesce(players.email, ''))
FROM players
WHERE players.id = keys.player_id AND keys.revoked_at IS NULL
  AND (keys.expires_at IS NOT NULL OR keys.label = 'Invitation by mail' OR keys.id IN (SELECT id FROM mails));

-- A merge has been showing members a phone or an email that the duplicate did not share.
UPDATE players AS survivor SET shares_contact = false
FROM players AS duplicate JOIN merges ON merges.player_id = duplicate.id
WHERE duplicate.merged_into = survivor.id AND survivor.shares_contact AND NOT duplicate.shares_contact
  AND (merges.notes #> '{players,lent}' @> '"phone"' AND survivor.phone = duplicate.phone
    OR merges.notes #> '{players,lent}' @> '"email"' AND survivor.email = duplicate.email);

-- Keys have a note of their own in the record of a merge.
UPDATE merges SET notes = (notes #- '{players,keys}') || jsonb_build_object('keys', jsonb_build_object(
  'moved', notes #> '{players,keys}', 'lentEmail', notes #> '{players,lent}' @> '"email"'));
