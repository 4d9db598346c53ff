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

-- Making a host inactive took her off her coming nights. The club's feed shows which, as they changed in the same
-- commit. Erasing her removes the places and notes of those that nobody has changed since, and names the others.
WITH dropped AS (
  SELECT players.id AS player_id, players.club_id, nights.id, nights.location, nights.notes,
    NOT EXISTS (
      SELECT FROM events AS later
      WHERE later.stream_id = change.stream_id AND later.kind = 'club' AND later.version > change.version
        AND later.type = 'NightChanged' AND later.data -> 'nightId' = change.data -> 'nightId'
    ) AS untouched
  FROM events AS leaving
    JOIN events AS change USING (stream_id, kind, at)
    JOIN players ON players.id::text = leaving.data ->> 'playerId'
    JOIN nights ON nights.id::text = change.data ->> 'nightId'
  WHERE kind = 'club' AND leaving.type = 'PlayerChanged' AND leaving.data -> 'changed' @> '"active"'
    AND change.type = 'NightChanged' AND players.erased_at IS NULL
), judged AS (
  SELECT *, untouched AND NOT EXISTS (
    SELECT FROM nights AS other JOIN seasons ON seasons.id = other.season_id
    WHERE seasons.club_id = dropped.club_id AND other.location = dropped.location
      AND other.host_id IS DISTINCT FROM dropped.player_id
      AND other.id NOT IN (SELECT id FROM dropped AS hers WHERE hers.player_id = dropped.player_id)
  ) AND NOT EXISTS (
    SELECT FROM schedules JOIN seasons ON seasons.id = schedules.season_id
    WHERE seasons.club_id = dropped.club_id AND schedules.location = dropped.location AND schedules.hosts <> '[]'
  ) AS at_home
  FROM dropped
)
INSERT INTO former_hosts (player_id, places, notes)
SELECT player_id,
  coalesce(array_agg(DISTINCT location) FILTER (WHERE at_home AND location IS NOT NULL), '{}'),
  jsonb_object_agg(id, CASE WHEN at_home THEN notes END)
FROM judged GROUP BY player_id;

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
