import type { Sql } from '../platform/database/sql.js';

/** The mail and webhooks that were waiting at the backup have most likely gone out since. */
const DROP_MESSAGES = 'DELETE FROM jobs WHERE NOT restorable';

/** The organiser sees these, and can send them again. */
const FAIL_UNSENT_MAIL = `
  UPDATE mails SET status = 'failed', sent_at = NULL,
    problem = 'It was on its way when a backup was taken, and may have been sent since.'
  WHERE status IN ('waiting', 'sending') AND club_id = coalesce($1::uuid, club_id)`;

/** A reminder whose time has passed either went out, or was called off after the backup. */
const PASS_DUE_REMINDERS = `
  INSERT INTO reminders (night_id, hours, starts_at)
  SELECT nights.id, min(hours::int), starts_at
  FROM nights JOIN seasons ON seasons.id = season_id, jsonb_array_elements_text(seasons.reminders) AS hours
  WHERE starts_at > now() AND starts_at - hours::int * interval '1 hour' <= now()
    AND club_id = coalesce($1::uuid, club_id)
  GROUP BY nights.id
  ON CONFLICT (night_id) DO UPDATE SET hours = EXCLUDED.hours, starts_at = EXCLUDED.starts_at`;

/**
 * Calendars ignore a night whose SEQUENCE is below one that they have seen, and how far it rose after
 * the backup is not known. The seconds since 2026 are above any count of changes, and above what
 * an earlier restore gave. They fit iCalendar's 32 bits until 2094.
 */
const OVERTAKE_CALENDARS = `
  UPDATE nights SET revised_at = GREATEST(now(), revised_at + interval '1 second'),
    revision = GREATEST(revision + 1, extract(epoch FROM now() - '2026-01-01Z')::int)`;

/** The database has gone back in time, but members' mailboxes and calendars have not. */
export async function catchUpWithOutside(sql: Sql): Promise<void> {
  await sql(DROP_MESSAGES);
  await sendNothingAgain(sql, null);
  await sql(OVERTAKE_CALENDARS);
}

/** For one club that has come from a file, or for all. */
export async function sendNothingAgain(sql: Sql, clubId: string | null): Promise<void> {
  for (const statement of [FAIL_UNSENT_MAIL, PASS_DUE_REMINDERS]) await sql(statement, [clubId]);
}
