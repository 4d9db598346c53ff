// The club that freeze-fixtures.mjs freezes. It is meant to store every type of event at least once.
import { seekLine } from '../dist/games/tablero/rules/line-seeker.js';

const NAMES = ['Ana', 'Bea', 'Cleo', 'Dot', 'Eve', 'Flo', 'Gina', 'Zoë', 'Iris', 'Ana (again)'];
const YEAR = { startsOn: '2026-01-01', endsOn: '2026-12-31' };
const PRIZES = [
  { name: 'Most wins', by: 'most-wins', share: 2 },
  { name: 'Door prize', by: 'draw', share: 1 },
];

/** Gives the organiser's API, and the addresses whose answers do not depend on the day. */
export async function playBothGames(admin) {
  const club = await admin.post('/v1/clubs', { name: 'Maple Street', timeZone: 'America/Chicago' });
  const api = admin.withKey(club.organiserKey);
  const path = `/v1/clubs/${club.id}`;
  const players = [];
  for (const name of NAMES) players.push((await api.post(`${path}/players`, { name })).id);

  const results = [path, `${path}/players`, `${path}/standings`];
  const addSeason = async (season) => {
    const { id } = await api.post(`${path}/seasons`, {
      ...YEAR,
      buyIn: 500,
      prizes: PRIZES,
      ...season,
    });
    results.push(`/v1/seasons/${id}`, `/v1/seasons/${id}/standings`);
    return `/v1/seasons/${id}`;
  };
  const table = { api, players, results };
  await playBunko(table, await addSeason({ name: 'Bunko', game: 'bunko' }));
  await playTablero(table, await addSeason({ name: 'Tablero', game: 'tablero' }));
  await api.post(`/v1/players/${players[9]}/merge`, { into: players[0] });
  await api.post(`/v1/players/${players[5]}/erase`);
  return { api, results };
}

async function playBunko({ api, players, results }, season) {
  const { nights } = await api.post(`${season}/schedules`, {
    firstAt: '2026-02-10T19:00',
    rrule: 'FREQ=MONTHLY;BYDAY=2TU;COUNT=2',
    hosts: players.slice(0, 2),
  });
  const [night, unfinished] = nights.map(({ id }) => `/v1/nights/${id}`);
  const at = (round, table) => `${night}/rounds/${round}/tables/${table}`;
  const bell = (round, kind, more) => api.post(`${night}/rounds/${round}/bells`, { kind, ...more });
  const report = (round, table, tally) => api.put(`${at(round, table)}/tally`, tally);
  const remove = (address) => api.send('DELETE', address);
  const roll = async (address, ...entries) => {
    let { nextRoll: number } = await api.get(address);
    for (const entry of entries) await api.post(`${address}/rolls`, { number: number++, ...entry });
  };

  await api.put(`${night}/rsvps/${players[0]}`, { answer: 'yes' });
  await api.put(`${night}/payments/${players[0]}`);
  await api.post(`${night}/start`, {
    tables: [players.slice(0, 4), [...players.slice(4, 7), null]],
  });

  await bell(1, 'open');
  await bell(1, 'close');
  await remove(`${night}/rounds/1/bells/close`);
  await roll(at(1, 2), { dice: [1, 1, 4] }, { dice: [3, 3, 3] }, { outcome: 'miss' });
  await roll(at(1, 1), { dice: [1, 2, 3] }, { dice: [1, 1, 1] });
  await remove(`${at(1, 1)}/rolls/2`);
  await roll(at(1, 1), { outcome: 'miss' }, { outcome: 'bunko' });
  await bell(1, 'close');
  await report(1, 2, { winner: 'b' });
  await remove(`${at(1, 2)}/tally`);
  await report(1, 2, { points: { a: 7, b: 3 } });
  await report(1, 1, { points: { a: 1, b: 21 }, bunkos: { [players[1]]: 1 } });
  await remove(`${at(1, 1)}/tally`);

  await api.put(`${night}/players/${players[7]}`);
  await bell(2, 'open');
  const [one, two, three, four] = (await api.get(at(2, 1))).seats;
  await api.put(`${at(2, 1)}/seats`, { seats: [three, two, one, four] });
  await report(2, 1, { points: { a: 21, b: 9 } });
  await bell(3, 'open', { force: true });
  await remove(`${night}/rounds/3/bells/open`);
  await report(2, 2, { winner: 'a' });

  await remove(`${night}/players/${players[6]}`);
  await bell(3, 'open');
  await roll(at(3, 1), { dice: [3, 5, 6] });
  await api.put(`${night}/sheets/${players[2]}`, { wins: 2, losses: 0, bunkos: 1 });
  await api.put(`${night}/sheets/${players[3]}`, { wins: 0, losses: 2, bunkos: 0 });
  await remove(`${night}/sheets/${players[3]}`);
  await api.post(`${night}/finish`, { discardOpenRound: true });
  await api.put(`${night}/prizes/2/draw`);

  await api.post(`${unfinished}/start`, { players: players.slice(0, 4) });
  await api.post(`${unfinished}/rounds/1/bells`, { kind: 'open' });
  await roll(`${unfinished}/rounds/1/tables/1`, { dice: [1, 1, 2] }, { random: true });

  const imported = await fetch(`${api.url}${season}/results/import`, {
    method: 'POST',
    headers: { authorization: `Bearer ${api.key}`, 'content-type': 'text/csv' },
    body: 'date,name,wins,losses,bunkos\n2026-01-13,Ana (again),14,10,2\n2026-01-13,Iris,10,14,0\n',
  });
  if (!imported.ok) throw new Error(await imported.text());

  results.push(`${season}/nights`, `${unfinished}/rounds/1`, `${at(1, 1)}/rolls`, at(1, 2));
  for (const part of ['events', 'sheets', 'prizes', 'rsvps', 'payments', 'rounds/1', 'rounds/2'])
    results.push(`${night}/${part}`);
}

async function playTablero({ api, players, results }, season) {
  const { id } = await api.post(`${season}/nights`, { startsAt: '2026-03-03T20:00' });
  const night = `/v1/nights/${id}`;
  const pair = async (a, b, rules) => {
    const match = await api.post(`${night}/matches`, {
      players: { a: players[a], b: players[b] },
      rules,
    });
    const path = `/v1/matches/${match.id}`;
    results.push(path, `${path}/actions`, `${path}/events`);
    return path;
  };

  await api.post(`${night}/round-robin`, { players: players.slice(0, 4) });
  await api.send('DELETE', `${night}/round-robin`);
  await api.post(`${night}/round-robin`, { players: players.slice(0, 3) });

  const played = await pair(0, 1, { stake: 8, muggins: true });
  for (let match = await api.get(played); match.phase !== 'over';)
    match = await api.post(`${played}/actions`, { number: match.nextAction, ...actionIn(match) });

  const reported = await pair(1, 2);
  await api.post(`${reported}/actions`, { number: 1, type: 'resign', side: 'a' });
  await api.send('DELETE', `${reported}/actions/1`);
  await api.post(`${reported}/actions`, { number: 2, type: 'report', winner: 'a', skunk: true });

  const cancelled = await pair(0, 2);
  for (const is of [true, false, true]) await api.send('PATCH', cancelled, { cancelled: is });
  await api.post(`${night}/finish`);
  results.push(
    night,
    ...['events', 'matches', 'round-robin', 'prizes'].map((part) => `${night}/${part}`),
  );
}

function actionIn({ phase, active, rows, claim, legalMoves, legalShares }) {
  if (phase === 'choose-starter') return { type: 'choose-starter', side: active };
  if (phase === 'share') return { type: 'share', ...legalShares[0] };
  if (phase === 'move') return { type: 'move', moves: seekLine(rows, legalMoves) };
  return claim ? { type: 'toast', side: claim.side, column: 0 } : { type: 'roll', random: true };
}
