import { randomUUID } from 'node:crypto';
import { expect } from '@jest/globals';
import { foundClub } from '../../support/club.js';
import { eventually } from '../../support/eventually.js';
import type { Mailbox } from '../../support/mailbox.js';

/** Ana, Bea and Cleo are members, and Sue and Tess substitutes. Their night is on 12 January 2027. */
export async function mailedClub(server, mailbox: Mailbox, season = {}, night = {}) {
  const club = await foundClub(server);
  const domain = `${randomUUID().slice(0, 8)}.example.org`;
  const ids: Record<string, string> = {};
  const emailOf = (name: string) => `${name.toLowerCase()}@${domain}`;
  for (const name of ['Ana', 'Bea', 'Cleo', 'Sue', 'Tess'])
    ids[name] = await club.addPlayer({ name, email: emailOf(name), substitute: name > 'S' });
  const seasonId = await club.addSeason(season);
  const path = `/v1/nights/${await club.addNight(seasonId, night)}`;
  const summary = () => club.api.get(`${club.path}/mail/summary`);
  const seen = new Set();

  return {
    club,
    api: club.api,
    ids,
    seasonId,
    path,
    emailOf,
    summary,
    say: (name: string, answer: string, more = {}) =>
      club.api.put(`${path}/rsvps/${ids[name]}`, { answer, ...more }),
    mailTo: (name: string, subject: RegExp) => mailbox.next(emailOf(name), subject),
    mail: (status: string) => club.api.all(`${club.path}/mail?status=${status}`),
    /** Once the outbox is empty: what has arrived since the last call, as "reader: subject". */
    async news() {
      await eventually(async () => expect((await summary()).waiting).toBe(0));
      const fresh = mailbox.received.filter(
        (mail) => mail.recipients[0].endsWith(domain) && !seen.has(mail),
      );
      for (const mail of fresh) seen.add(mail);
      return fresh.map(({ to, subject }) => subject.replace('Maple Street', to[0].name)).sort();
    },
  };
}
