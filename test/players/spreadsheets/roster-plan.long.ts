import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { ImportReport } from '../../../src/platform/files/import-report.js';
import { readSheets } from '../../../src/platform/files/read-sheets.js';
import { Problem } from '../../../src/platform/http/problem.js';
import { People } from '../../../src/players/spreadsheets/people.js';
import { ROSTER } from '../../../src/players/spreadsheets/roster-layout.js';
import { RosterPlan } from '../../../src/players/spreadsheets/roster-plan.js';
import { readRosterRows } from '../../../src/players/spreadsheets/roster-rows.js';
import { csv } from '../../support/importing-club.js';

/** So few names, emails and phones that they clash in every way. */
const details = fc.record({
  name: fc.constantFrom('Ann Lee', 'Ann Lee', 'Ann M Lee', 'Bea', 'Cy'),
  email: fc.constantFrom(null, null, 'one@example.org', 'two@example.org', 'three@example.org'),
  phone: fc.constantFrom(null, null, '1', '2'),
});

const rosters = fc.array(fc.tuple(details, fc.nat(3)), { maxLength: 4 }).map((players) =>
  players.map(([player, chance], index) => ({
    ...player,
    id: String(index),
    address: null,
    externalId: null,
    sharesContact: false,
    stationary: false,
    stoppedMail: [],
    substitute: false,
    active: true,
    mergedInto: index > 0 && chance === 0 ? '0' : null,
  })),
);

test('a roster file that is accepted changes nothing when it is sent again', async () => {
  let accepted = 0;
  await fc.assert(
    fc.asyncProperty(rosters, fc.array(details, { maxLength: 4 }), async (roster, rows) => {
      const lines = rows.map(({ name, email, phone }) => [name, email, phone].join());
      const file = Buffer.from(csv('Name,Email,Phone', ...lines));
      const stored = new Map(roster.map((player) => [player.id, player]));
      const send = async () => {
        const report = new ImportReport(await readSheets(file, ROSTER, { columns: [] }), ROSTER);
        await report.open();
        const people = await People.of('club', [...stored.values()]);
        const plan = await new RosterPlan(report, people).take(await readRosterRows(report));
        for (const player of [...plan.created, ...plan.updated]) stored.set(player.id, player);
        return plan;
      };
      try {
        await send();
      } catch (error) {
        if (error instanceof Problem) return;
        throw error;
      }
      accepted++;
      const { created, updated } = await send();
      expect([...created, ...updated]).toEqual([]);
    }),
    { seed: 21, numRuns: 3000 },
  );
  expect(accepted).toBeGreaterThan(1000);
});
