// The club that freeze-fixtures.mjs freezes. It is meant to store every type of event at least once.
import { createClient } from '../dist/client/index.js';
import { seekLine } from '../dist/games/tablero/rules/line-seeker.js';

const NAMES = ['Ana', 'Bea', 'Cleo', 'Dot', 'Eve', 'Flo', 'Gina', 'Zoë', 'Iris', 'Ana (again)'];
const YEAR = { startsOn: '2026-01-01', endsOn: '2026-12-31' };
const PRIZES = [
  { name: 'Most wins', by: 'most-wins', share: 2 },
  { name: 'Door prize', by: 'draw', share: 1 },
];

const reads = (parameters, ...operations) => operations.map((name) => [name, parameters]);

/** Gives the organiser's client, and the reads whose answers do not depend on the day. */
export async function playBothGames(admin) {
  const made = await admin.makeClub({}, { name: 'Maple Street', timeZone: 'America/Chicago' });
  const api = createClient({ ...admin.connection, key: made.organiserKey });
  const club = { club: made.id };
  const players = [];
  for (const name of NAMES) players.push((await api.makePlayer(club, { name })).id);

  const results = reads(club, 'readClub', 'listPlayers', 'readAllTimeStandings');
  const addSeason = async (season) => {
    const { id } = await api.makeSeason(club, { ...YEAR, buyIn: 500, prizes: PRIZES, ...season });
    results.push(...reads({ season: id }, 'readSeason', 'readStandings'));
    return { season: id };
  };
  const table = { api, players, results };
  await playBunko(table, await addSeason({ name: 'Bunko', game: 'bunko' }));
  const tablero = await addSeason({ name: 'Tablero', game: 'tablero' });
  await playTablero(table, tablero);
  await playKnockOut(table, tablero);
  const kitty = { kitty: { percent: 10 }, potFrom: 'paid', roundTo: 100 };
  await playHall(table, await addSeason({ name: 'Fundraiser', ...kitty }));
  const marks = [{ key: 'run', name: '1-2-3', dice: [1, 2, 3] }];
  await playOwnWay(table, club, await addSeason({ name: 'Our way', rules: { marks } }));

  // It is switched off, so that no restored copy calls anyone.
  const webhook = await api.makeWebhook(club, {
    url: admin.connection.url,
    types: ['PayoutRecorded'],
  });
  await api.changeWebhook({ webhook: webhook.id }, { active: false });
  results.push(...reads(club, 'listWebhooks', 'listClubEvents'));
  await api.mergePlayer({ player: players[9] }, { into: players[0] });
  await api.erasePlayer({ player: players[5] });
  return { api, results };
}

async function playBunko({ api, players, results }, season) {
  const { nights } = await api.makeSchedule(season, {
    firstAt: '2026-02-10T19:00',
    rrule: 'FREQ=MONTHLY;BYDAY=2TU;COUNT=2',
    hosts: players.slice(0, 2),
  });
  const [night, unfinished] = nights.map(({ id }) => ({ night: id }));
  const at = (round, table) => ({ ...night, round, table });
  const her = (index) => ({ ...night, player: players[index] });
  const bell = (round, kind, more) => api.ringBell({ ...night, round }, { kind, ...more });
  const report = (round, table, tally) => api.reportTally(at(round, table), tally);
  const roll = async (table, ...entries) => {
    let { nextRoll: number } = await api.readTable(table);
    for (const entry of entries) await api.postRoll(table, { number: number++, ...entry });
  };

  await api.answerRsvp(her(0), { answer: 'yes' });
  await api.markPaid(her(0));
  await api.startNight(night, { tables: [players.slice(0, 4), [...players.slice(4, 7), null]] });

  await bell(1, 'open');
  await bell(1, 'close');
  await api.takeBackBell({ ...night, round: 1, kind: 'close' });
  await roll(at(1, 2), { dice: [1, 1, 4] }, { dice: [3, 3, 3] }, { outcome: 'miss' });
  await roll(at(1, 1), { dice: [1, 2, 3] }, { dice: [1, 1, 1] });
  await api.undoRoll({ ...at(1, 1), number: 2 });
  await roll(at(1, 1), { outcome: 'miss' }, { outcome: 'bunko' });
  await bell(1, 'close');
  await report(1, 2, { winner: 'b' });
  await api.withdrawTally(at(1, 2));
  await report(1, 2, { points: { a: 7, b: 3 } });
  await report(1, 1, { points: { a: 1, b: 21 }, bunkos: { [players[1]]: 1 } });
  await api.withdrawTally(at(1, 1));

  await api.joinNight(her(7));
  await bell(2, 'open');
  const [one, two, three, four] = (await api.readTable(at(2, 1))).seats;
  await api.changeChairs(at(2, 1), { seats: [three, two, one, four] });
  await report(2, 1, { points: { a: 21, b: 9 } });
  await bell(3, 'open', { force: true });
  await api.takeBackBell({ ...night, round: 3, kind: 'open' });
  await report(2, 2, { winner: 'a' });

  await api.leaveNight(her(6));
  await bell(3, 'open');
  await roll(at(3, 1), { dice: [3, 5, 6] });
  await api.enterCard(her(2), { wins: 2, losses: 0, bunkos: 1 });
  await api.enterCard(her(3), { wins: 0, losses: 2, bunkos: 0 });
  await api.withdrawCard(her(3));
  await api.finishNight(night, { discardOpenRound: true });
  await api.recordDraw({ ...night, prize: 2 });

  await api.startNight(unfinished, { players: players.slice(0, 4) });
  await api.ringBell({ ...unfinished, round: 1 }, { kind: 'open' });
  await roll({ ...unfinished, round: 1, table: 1 }, { dice: [1, 1, 2] }, { random: true });

  const cards =
    'date,name,wins,losses,bunkos\n2026-01-13,Ana (again),14,10,2\n2026-01-13,Iris,10,14,0\n';
  await api.importResults(season, new Blob([cards], { type: 'text/csv' }));

  results.push(
    ['listNights', season],
    ['readRound', { ...unfinished, round: 1 }],
    ['listRolls', at(1, 1)],
    ['readTable', at(1, 2)],
    ...reads(night, 'listNightEvents', 'listSheets', 'readPrizes', 'listRsvps', 'listPayments'),
    ...[1, 2].map((round) => ['readRound', { ...night, round }]),
  );
}

async function playTablero({ api, players, results }, season) {
  const night = { night: (await api.makeNight(season, { startsAt: '2026-03-03T20:00' })).id };
  const pair = async (a, b, rules) => {
    const { id } = await api.makeMatch(night, { players: { a: players[a], b: players[b] }, rules });
    results.push(...reads({ match: id }, 'readMatch', 'listActions', 'listMatchEvents'));
    return { match: id };
  };

  await api.planRoundRobin(night, { players: players.slice(0, 4) });
  await api.withdrawRoundRobin(night);
  await api.planRoundRobin(night, { players: players.slice(0, 3) });

  const played = await pair(0, 1, { stake: 8, muggins: true });
  for (let match = await api.readMatch(played); match.phase !== 'over';)
    match = await api.takeAction(played, { number: match.nextAction, ...actionIn(match) });

  const reported = await pair(1, 2);
  await api.takeAction(reported, { number: 1, type: 'resign', side: 'a' });
  await api.undoAction({ ...reported, number: 1 });
  await api.takeAction(reported, { number: 2, type: 'report', winner: 'a', skunk: true });

  const cancelled = await pair(0, 2);
  for (const is of [true, false, true]) await api.changeMatch(cancelled, { cancelled: is });
  await api.finishNight(night);
  results.push(
    ...reads(night, 'readNight', 'listNightEvents', 'listMatches', 'readRoundRobin', 'readPrizes'),
  );
}

async function playKnockOut({ api, players, results }, season) {
  const night = { night: (await api.makeNight(season, { startsAt: '2026-04-07T20:00' })).id };
  await api.planKnockOut(night, { players: players.slice(0, 2) });
  await api.withdrawKnockOut(night);
  let { next } = await api.planKnockOut(night, { players: players.slice(0, 3) });
  for (; next.length > 0; { next } = await api.readKnockOut(night)) {
    const { id } = await api.makeMatch(night, { players: next[0].players });
    await api.takeAction({ match: id }, { number: 1, type: 'report', winner: 'b' });
  }
  results.push(...reads(night, 'readKnockOut', 'readNightStandings'));

  const other = { night: (await api.makeNight(season, { startsAt: '2026-04-14T20:00' })).id };
  await api.planKnockOut(other, { players: players.slice(0, 4), thirdPlace: true });
  await api.withdrawEntrant({ ...other, player: players[2] });
  await api.reinstateEntrant({ ...other, player: players[2] });
  await api.withdrawEntrant({ ...other, player: players[3] });
  results.push(['readKnockOut', other]);
}

async function playHall({ api, players, results }, season) {
  const details = { startsAt: '2026-05-05T19:00', title: 'For the library', capacity: 4 };
  const night = {
    night: (await api.makeNight(season, { ...details, rules: { roundSeconds: 3600 } })).id,
  };
  const her = (index) => ({ ...night, player: players[index] });
  await api.changePlayer({ player: players[1] }, { stationary: true, address: '12 Maple Street' });
  for (const index of [0, 1, 2, 3, 4]) await api.answerRsvp(her(index), { answer: 'yes' });
  await api.answerRsvp(her(3), { answer: 'no', wantsSubstitute: true, note: 'Away.' });
  for (const index of [0, 1, 2, 4]) {
    await api.markArrived(her(index));
    await api.markPaid(her(index));
  }
  await api.startNight(night, { arrived: true });
  await api.takeBackStart(night);
  await api.startNight(night, { arrived: true });

  const table = { ...night, round: 1, table: 1 };
  await api.ringBell({ ...night, round: 1 }, { kind: 'open' });
  await api.postTurn(table, { number: 1, seat: 2, points: 6, bunkettes: 1 });
  await api.postTurn(table, { number: 2, seat: 3, points: 21, bunkos: 1 });
  await api.finishNight(night);
  for (const number of [1, 2]) {
    await api.keepLateTaps(table, { report: { points: { a: 21, b: 6 + number } } });
    await (number === 1 ? api.acceptLateTaps : api.dismissLateTaps)({ ...night, number });
  }
  await api.nameWinners({ ...night, prize: 1 }, { playerIds: [players[2]] });
  await api.recordPayout(night);
  await api.addKittyEntry(season, { amount: -150, note: 'New dice' });
  results.push(
    ['readAccounts', season],
    ['listRolls', table],
    ...reads(night, 'listNightEvents', 'listSheets', 'readPrizes', 'listLateTaps', 'listArrivals'),
  );
}

/** A club's own words and marks, a silent table, a next season that carries money in, and joining. */
async function playOwnWay({ api, players, results }, club, season) {
  await api.changeClub(club, { words: { bunko: { one: 'Bunco', many: 'Buncos' } } });
  await api.changePlayer({ player: players[0] }, { email: 'ana@example.org', organiser: true });
  const { key } = await api.makeKey(club, { role: 'join' });
  const stranger = createClient({ ...api.connection, key });
  const { id: request } = await stranger.askToJoin(club, { name: 'Jo' });
  await api.approveJoinRequest({ request }, {});
  await stranger.askToJoin(club, { name: 'Kit' });

  const { nights } = await api.makeSchedule(season, {
    firstAt: '2026-06-09T19:00',
    rrule: 'FREQ=MONTHLY;BYDAY=2TU;COUNT=2',
    hosts: players.slice(0, 2),
  });
  const [night, onPaper] = nights.map(({ id }) => ({ night: id }));
  await api.swapHosts(night, { nightId: onPaper.night });
  await api.startNight(night, { tables: [players.slice(0, 4), players.slice(4, 8)] });
  await api.ringBell({ ...night, round: 1 }, { kind: 'open' });
  const at = (table) => ({ ...night, round: 1, table });
  await api.postRoll(at(2), { number: 1, dice: [3, 2, 1], confirmsBell: true });
  await api.postRoll(at(2), { number: 2, outcome: 'miss' });
  await api.postRoll(at(1), { number: 1, dice: [1, 1, 1] });
  await api.confirmBell(at(2));
  await api.reportTally(at(2), { points: { a: 1, b: 0 }, marks: { run: { [players[4]]: 1 } } });
  await api.markPaid({ ...night, player: players[0] }, { amount: 2000 });
  await api.finishNight(night);

  await api.startNight(onPaper, { players: players.slice(0, 4) });
  await api.enterCard(
    { ...onPaper, player: players[0] },
    { points: 310, bunkos: 1, marks: { run: 2 } },
  );
  await api.finishNight(onPaper);
  const next = await api.makeNextSeason(season, {});
  results.push(
    ...[night, onPaper].flatMap((each) => reads(each, 'listNightEvents', 'listSheets')),
    ...[season.season, next.id].map((id) => ['readAccounts', { season: id }]),
  );
}

function actionIn({ phase, active, rows, claim, legalMoves, legalShares }) {
  if (phase === 'choose-starter') return { type: 'choose-starter', side: active };
  if (phase === 'share') return { type: 'share', ...legalShares[0] };
  if (phase === 'move') return { type: 'move', moves: seekLine(rows, legalMoves) };
  return claim ? { type: 'toast', side: claim.side, column: 0 } : { type: 'roll', random: true };
}
