import { randomUUID } from 'node:crypto';
import { ADMIN_KEY } from './server.mjs';

export const YEAR = { name: 'Bench', startsOn: '2027-01-01', endsOn: '2027-12-31' };
/** As many rounds as a night can have, so that it outlasts the run. */
const LONGEST = { quarters: 12, targets: [1, 2, 3, 4, 5, 6, 1, 2, 3, 4, 5, 6] };

/** In round 1. */
const MISS = [2, 3, 4];
const BUNKO = [1, 1, 1];
const ROLLS_IN_A_BATCH = 250;

const namesOf = (people) => Array.from({ length: people }, (_, index) => `Player ${index + 1}`);

export async function foundClub(connection, people, { webhook } = {}) {
  const { id, organiserKey: key } = await connection.must(ADMIN_KEY, 'POST', '/v1/clubs', {
    name: 'Bench',
    timeZone: 'America/Chicago',
  });
  const path = `/v1/clubs/${id}`;
  await connection.must(
    key,
    'POST',
    `${path}/players/import`,
    ['Name', ...namesOf(people)].join('\n'),
  );
  const season = `/v1/seasons/${(await connection.must(key, 'POST', `${path}/seasons`, YEAR)).id}`;

  const players = [];
  for (let cursor = ''; cursor !== null;) {
    const page = await connection.must(key, 'GET', `${path}/players?limit=1000${cursor}`);
    players.push(...page.items.map((player) => player.id));
    cursor = page.nextCursor && `&cursor=${page.nextCursor}`;
  }
  if (webhook) await connection.must(key, 'POST', `${path}/webhooks`, { url: webhook });
  return { key, path, season, players };
}

/** A started night, in which each table has a key of its own. */
export async function startNight(connection, { key, season, players }, tables, rules = {}) {
  const details = {
    startsAt: '2027-01-12T19:00',
    rules: { ...LONGEST, bell: tables > 6 ? 'head-table' : 'any-table', ...rules },
  };
  const path = `/v1/nights/${(await connection.must(key, 'POST', `${season}/nights`, details)).id}`;
  await connection.must(key, 'POST', `${path}/start`, { players: players.slice(0, tables * 4) });
  const { items } = await connection.must(key, 'POST', `${path}/table-keys`, {});
  return { key, path, tableKeys: items.map((item) => item.key) };
}

/** Enters so many rolls at a table in batches, which is quicker and stores the same. All miss but the last, a Bunko. */
export async function enterRolls(connection, night, table, count) {
  const rolls = Array.from({ length: count }, (_, index) => ({
    id: randomUUID(),
    number: index + 1,
    dice: index === count - 1 ? BUNKO : MISS,
    beforeBell: true,
  }));
  const path = `${night.path}/rounds/1/tables/${table}/rolls/batch`;
  while (rolls.length > 0)
    await connection.must(night.key, 'POST', path, { rolls: rolls.splice(0, ROLLS_IN_A_BATCH) });
}

export function openFirstRound(connection, { key, path }) {
  return connection.must(key, 'POST', `${path}/rounds/1/bells`, { kind: 'open' });
}

/** A file of results for so many nights, with everyone at each. */
export function resultsFile(people, nights) {
  const rows = Array.from({ length: nights }, (_, night) => {
    const date = new Date(Date.UTC(2027, 0, 1 + night)).toISOString().slice(0, 10);
    return namesOf(people).map((name, index) => {
      const wins = 6 + ((index * 7 + night * (index + 1)) % 13);
      return [date, name, wins, 24 - wins, (index + night) % 3].join();
    });
  });
  return ['Date,Name,Wins,Losses,Bunkos', ...rows.flat()].join('\n');
}
