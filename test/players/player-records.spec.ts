import { expect, test } from '@jest/globals';
import { EventStore } from '../../src/platform/event-store/event-store.js';
import { PlayerRecords } from '../../src/players/player-records.js';
import { useSharedServer } from '../support/server.js';

const server = useSharedServer();

/** Merging and erasing see to these themselves. */
const THE_ROSTERS_OWN = ['players', 'merges'];

test('some feature looks after every table that refers to a player', async () => {
  const tables = await server.prisma.$queryRaw<{ name: string }[]>`
    SELECT DISTINCT table_name::text AS name FROM information_schema.columns
    WHERE table_schema = current_schema() AND data_type IN ('uuid', 'jsonb', 'ARRAY')
      AND column_name ~ 'player|host|substitute|merged|duplicate|survivor|seats|winner|ruling|recipient'`;
  // Projections keep the ids that were played under, and reads resolve them.
  const projections = [...server.app.get(EventStore).projections.values()].flat();
  const claimed = [
    ...THE_ROSTERS_OWN,
    ...projections.map(({ table }) => table),
    ...server.app.get(PlayerRecords).keepers.flatMap(({ tables }) => tables),
  ];
  expect(claimed).toEqual(expect.arrayContaining(tables.map(({ name }) => name)));
  expect(tables).toContainEqual({ name: 'rsvps' });
});
