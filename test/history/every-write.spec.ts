import { afterAll, expect, test } from '@jest/globals';
import { hashOf } from '../../src/access/secrets.js';
import { PRIVATE_EVENTS } from '../../src/clubs/club-events.js';
import { startReceiver } from '../notifications/receiver.js';
import type { Api } from '../support/api.js';
import { type TestClub, foundClub } from '../support/club.js';
import { eventually } from '../support/eventually.js';
import { Mailbox } from '../support/mailbox.js';
import { useServer } from '../support/server.js';

const mailbox = await new Mailbox().open();
const server = useServer({ ...mailbox.env(), HEADTABLE_WEBHOOKS_ALLOW_PRIVATE: 'true' });
afterAll(() => mailbox.close());

/** A write belongs here only if, afterwards, no club reads otherwise than before. */
const CHANGES_NO_CLUB = [
  // The club is not there before, or not after. One that is imported must read as it did.
  'POST /v1/clubs',
  'POST /v1/clubs/import',
  'DELETE /v1/clubs/{club}',
  // These work something out, or send a message.
  'POST /v1/clubs/{club}/prize-preview',
  'POST /v1/sign-ins',
  'POST /v1/admin/verify',
  'POST /v1/admin/rebuild',
  'POST /v1/webhooks/{webhook}/test',
  'POST /v1/webhooks/{webhook}/deliveries/{delivery}/resend',
];

/** Every name, note, label and address in this file has it, and no event may. */
const TEXT = 'Zelda';
const ANN = `ann@${TEXT.toLowerCase()}.example.org`;

/** Makes writes, and notes each operation that left an event with its key as the author. */
function writer(club: TestClub) {
  const leftAnEvent = new Map<string, boolean>();
  async function write(method: string, path: string, body?, api: Api = club.api) {
    const key =
      api.key && (await server.prisma.key.findUnique({ where: { hash: hashOf(api.key) } }));
    const count = () => server.prisma.event.count({ where: { keyId: key ? key.id : null } });
    const before = await count();
    const headers = typeof body === 'string' ? { 'content-type': 'text/csv' } : {};
    const answer = await api.send(method, path, method === 'delete' ? body : (body ?? {}), headers);
    if (!answer.ok) throw new Error(`${method} ${path} gave ${answer.text}`);
    const { name } = server.contract.operations.find(
      (each) => each.method === method && each.pattern.test(path),
    );
    leftAnEvent.set(name, (await count()) > before && leftAnEvent.get(name) !== false);
    return answer.body;
  }
  return { write, leftAnEvent };
}

type Write = ReturnType<typeof writer>['write'];

async function keepTheRoster(write: Write, club: TestClub) {
  await write('patch', club.path, { name: TEXT });
  const { id } = await write('post', `${club.path}/players`, { name: TEXT, address: TEXT });
  const [her, into] = [`/v1/players/${id}`, await club.addPlayer()];
  await write('patch', her, { name: `${TEXT} Lee` });
  await write('post', `${club.path}/players/import`, `Name\nImported ${TEXT}`);
  await write('post', `${her}/merge`, { into });
  await write('delete', `${her}/merge`);

  const key = await write('post', `${club.path}/keys`, { role: 'door', label: TEXT });
  await write('patch', `/v1/keys/${key.id}`, { label: `${TEXT}'s` });
  await write('delete', `${club.path}/keys/${key.id}`);
  await write('post', `${her}/calendar-keys`);
  await write('post', `${her}/invitation`);
  await write('delete', `${her}/keys`);
  await write('put', `${her}/mail-choices`, { stopped: ['results'] });
  await write('post', `${her}/erase`);
}

async function getIn(write: Write, club: TestClub) {
  const link = await club.key('join');
  const ask = () => write('post', `${club.path}/join-requests`, { name: `${TEXT} New` }, link);
  await write('delete', `/v1/join-requests/${(await ask()).id}`);
  await write('put', `/v1/join-requests/${(await ask()).id}/approval`);

  const ann = await club.addPlayer({ email: ANN });
  const nobody = club.api.withKey(null);
  const { id } = await nobody.post('/v1/sign-ins', { email: ANN });
  const [, code] = /Code: (\d{6})/.exec((await mailbox.next(ANN, /./)).text);
  await write('put', `/v1/sign-ins/${id}`, { code }, nobody);

  mailbox.refusals.set(ANN, '550 No such mailbox');
  await write('post', `${club.path}/invitations`, { playerIds: [ann] });
  await eventually(async () =>
    expect(await club.api.get(`${club.path}/mail/summary`)).toMatchObject({ failed: 1 }),
  );
  await write('post', `${club.path}/mail/retry`);

  const { url } = await startReceiver();
  const webhook = await write('post', `${club.path}/webhooks`, { url: `${url}/${TEXT}` });
  await write('patch', `/v1/webhooks/${webhook.id}`, { active: false });
  await write('post', `/v1/webhooks/${webhook.id}/secret`);
  await write('delete', `/v1/webhooks/${webhook.id}`);
}

async function planAYear(write: Write, club: TestClub, [ann, bea, cy]: string[]) {
  const year = { name: TEXT, startsOn: '2127-01-01', endsOn: '2127-12-31' };
  const season = `/v1/seasons/${(await write('post', `${club.path}/seasons`, year)).id}`;
  await write('patch', season, { buyIn: 500 });
  const { id, nights } = await write('post', `${season}/schedules`, {
    firstAt: '2127-02-11T19:00',
    rrule: 'FREQ=MONTHLY;COUNT=2',
    hosts: [ann, bea],
  });
  await write('patch', `/v1/schedules/${id}`, { minutes: 90 });
  await write('post', `/v1/nights/${nights[0].id}/host-swap`, { nightId: nights[1].id });
  await write('delete', `/v1/seasons/${(await write('post', `${season}/next`)).id}`);

  const made = await write('post', `${season}/nights`, { startsAt: '2127-06-01T19:00' });
  const night = `/v1/nights/${made.id}`;
  await write('patch', night, { notes: TEXT });
  await write('post', `${night}/reminders`);
  await write('put', `${night}/rsvps/${ann}`, { answer: 'no', wantsSubstitute: true, note: TEXT });
  const substituteId = await club.addPlayer({ substitute: true });
  await write('put', `${night}/open-seats/${ann}`, { substituteId });
  await write('delete', `${night}/rsvps/${ann}`);
  await write('post', `${night}/walk-ins`, { name: `${TEXT} Walker` });
  for (const list of ['arrivals', 'payments'])
    for (const method of ['put', 'delete']) await write(method, `${night}/${list}/${cy}`);
  const entry = await write('post', `${season}/kitty-entries`, { amount: 100, note: TEXT });
  await write('delete', `/v1/kitty-entries/${entry.id}`);
}

async function playBunko(write: Write, club: TestClub, players: string[]) {
  const prizes = [
    { name: TEXT, by: 'most-wins', share: 1 },
    { name: 'Door', by: 'draw', share: 1 },
  ];
  const seasonId = await club.addSeason({ prizes, buyIn: 500 });
  const season = `/v1/seasons/${seasonId}`;
  const nightId = await club.addNight(seasonId);
  const night = `/v1/nights/${nightId}`;
  const [round, [ann, bea, cy, di]] = [`${night}/rounds/1`, players];
  const [head, other] = [1, 2].map((table) => `${round}/tables/${table}`);
  const tables = [players.slice(0, 4), players.slice(4)];

  await write('post', `${night}/start`, { players });
  await write('delete', `${night}/start`);
  await write('post', `${night}/start`, { players });
  await write('post', `${night}/table-keys`);
  await write('put', `${round}/seating`, { tables });
  await write('post', `${round}/bells`, { kind: 'open' });
  await write('delete', `${round}/bells/open`);
  await write('post', `${round}/bells`, { kind: 'open' });
  await write('put', `${head}/seats`, { seats: [bea, ann, cy, di] });
  const byPad = { beforeBell: true, confirmsBell: true };
  await write('post', `${other}/rolls`, { number: 1, outcome: 'one', ...byPad });
  await write('post', `${head}/turns`, { number: 1, seat: 1, points: 2 });
  await write('post', `${head}/rolls/batch`, { rolls: [{ number: 2, outcome: 'miss' }] });
  await write('delete', `${head}/rolls/2`);
  await write('put', `${head}/tally`, { winner: 'b' });
  await write('delete', `${head}/tally`);
  await write('put', `${head}/tally`, { points: { a: 21, b: 8 } });
  await write('put', `${other}/bell-confirmation`);
  await write('put', `${other}/tally`, { points: { a: 9, b: 8 } });
  await write('delete', `${night}/players/${di}`);
  await write('put', `${night}/players/${di}`);
  await write('post', `${night}/finish`);

  await write('post', `${other}/late-taps`, { report: { winner: 'b' } });
  await write('delete', `${night}/late-taps/1`);
  await write('post', `${night}/late-taps/1/accept`);
  const card = { wins: 1, losses: 0, bunkos: 0 };
  await write('put', `${night}/sheets`, { cards: [{ playerId: ann, ...card }] });
  await write('put', `${night}/sheets/${ann}`, { ...card, bunkos: 1 });
  await write('delete', `${night}/sheets/${ann}`);

  const [{ level }, drawn] = (await club.api.get(`${night}/prizes`)).items;
  await write('put', `${night}/prizes/1/roll-off`, { winnerId: level[0].playerId });
  await write('delete', `${night}/prizes/1/roll-off`);
  await write('put', `${night}/prizes/1/winners`, { playerIds: [di] });
  await write('delete', `${night}/prizes/1/winners`);
  await write('put', `${night}/prizes/2/draw`, { insteadOf: drawn.winners[0].playerId });
  await club.api.patch(season, { buyIn: 600 });
  await write('post', `${season}/apply-terms`, { nightIds: [nightId] });
  await write('put', `${night}/payout`);
  await write('delete', `${night}/payout`);
  const results = 'Date,Name,Wins,Losses,Bunkos\n2027-03-09,Player 0001,3,3,0';
  await write('post', `${season}/results/import`, results);
}

async function playTablero(write: Write, club: TestClub, players: string[]) {
  const night = `/v1/nights/${await club.addNight(await club.addSeason({ game: 'tablero' }))}`;
  await write('post', `${night}/round-robin`, { players });
  await write('delete', `${night}/round-robin`);
  await write('post', `${night}/knock-out`, { players });
  for (const method of ['put', 'delete'])
    await write(method, `${night}/knock-out/withdrawals/${players[0]}`);
  await write('delete', `${night}/knock-out`);
  const [a, b] = players;
  const match = `/v1/matches/${(await write('post', `${night}/matches`, { players: { a, b } })).id}`;
  await write('post', `${match}/keys`);
  await write('post', `${match}/actions`, { number: 1, type: 'report', winner: 'a', skunk: false });
  await write('delete', `${match}/actions/1`);
  await write('patch', match, { cancelled: true });
}

test('every write leaves an event with its author, no words of ours, and a sentence', async () => {
  const club = await foundClub(server);
  const { write, leftAnEvent } = writer(club);
  const players = await club.addPlayers(8);
  await keepTheRoster(write, club);
  await planAYear(write, club, players);
  await playBunko(write, club, players);
  await playTablero(write, club, players.slice(0, 4));
  await getIn(write, club);

  // A new write fails here until one of the functions above makes it.
  const without = server.contract.operations
    .filter(({ method, name }) => method !== 'get' && !leftAnEvent.get(name))
    .map(({ name }) => name);
  expect(without.filter((name) => !CHANGES_NO_CLUB.includes(name))).toEqual([]);

  const stored = await server.prisma.event.findMany();
  expect(stored.filter(({ data }) => new RegExp(TEXT, 'i').test(JSON.stringify(data)))).toEqual([]);

  const member = await club.key('member');
  const events = await club.api.all(`${club.path}/events`);
  const seen = await member.all(`${club.path}/events`);
  expect(seen).toEqual(events.filter(({ type }) => !PRIVATE_EVENTS.includes(type)));
  expect(seen.filter(({ type }) => /Key|Join|Mail|Payment|Kitty|Webhook/.test(type))).toEqual([]);

  const history = await club.api.all(`${club.path}/history`);
  expect(history.map(({ type }) => type)).toEqual(
    expect.arrayContaining(events.map(({ type }) => type)),
  );
  const garbled = /undefined|null|NaN|changed something|\s\s|[\da-f]{8}-/;
  expect(history.filter(({ text }) => garbled.test(text))).toEqual([]);
}, 120_000);
