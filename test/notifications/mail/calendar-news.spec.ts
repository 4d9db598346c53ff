import { afterAll, expect, test } from '@jest/globals';
import { TestClock } from '../../support/clock.js';
import { Mailbox } from '../../support/mailbox.js';
import { useServer } from '../../support/server.js';
import { mailedClub } from './mailed-club.js';

const mailbox = await new Mailbox().open();
const server = useServer(mailbox.env(), new TestClock('2026-11-01T12:00:00Z'));
afterAll(() => mailbox.close());

/** Ana hosts, ten weeks from now, and only Bea has said that she is coming. */
async function hostedByAna() {
  const club = await mailedClub(server, mailbox);
  const { api, ids, path, say } = club;
  await api.patch(`/v1/players/${ids.Ana}`, { address: '1 Old Road' });
  await api.patch(`/v1/players/${ids.Cleo}`, { address: '3 Other Street' });
  await api.patch(path, { hostId: ids.Ana });
  await say('Bea', 'yes');
  expect(await club.news()).toEqual(['Ana: news of Tuesday, January 12']);
  return { ...club, ana: `/v1/players/${ids.Ana}` };
}

const losses = {
  'answers no': [({ say }) => say('Ana', 'no'), 'Ana was to host the night'],
  'moves house': [({ api, ana }) => api.patch(ana, { address: '2 New Road' }), 'at 2 New Road'],
  'goes inactive': [
    ({ api, ana }) => api.patch(ana, { active: false }),
    'needs a new host and place',
  ],
  'is erased': [({ api, ana }) => api.post(`${ana}/erase`), 'needs a new host and place'],
} as const;

test.each(Object.keys(losses))(
  'those coming and the organiser hear when the host %s',
  async (way) => {
    const club = await hostedByAna();
    await server.prisma.player.update({ where: { id: club.ids.Tess }, data: { organiser: true } });
    const [lose, words] = losses[way];
    await lose(club);
    expect(await club.news()).toEqual([
      'Bea: news of Tuesday, January 12',
      'Tess: news of Tuesday, January 12',
    ]);
    expect((await club.mailTo('Bea', /news/)).text).toMatch(words);
  },
);

test('those coming and both hosts hear of a swap', async () => {
  const { club, api, ids, seasonId, path, news, mailTo } = await hostedByAna();
  const nightId = await club.addNight(seasonId, { startsAt: '2027-02-09T19:00', hostId: ids.Cleo });
  await api.post(`${path}/host-swap`, { nightId });
  expect(await news()).toEqual([
    'Ana: news of Tuesday, February 9',
    'Bea: news of Tuesday, January 12',
    'Cleo: news of Tuesday, January 12',
  ]);
  expect((await mailTo('Bea', /news/)).text).toMatch('at 3 Other Street. Cleo hosts it.');
});

test('when a named substitute drops out, the member and the other substitutes hear', async () => {
  const { ids, say, news } = await mailedClub(server, mailbox);
  await say('Bea', 'no', { substituteId: ids.Sue });
  await news();
  await say('Sue', 'no');
  expect(await news()).toEqual([
    'Bea: your seat on Tuesday, January 12 is open again',
    'Tess: a seat is open on Tuesday, January 12',
  ]);
});

test('nobody hears that a date is cancelled which another night still has', async () => {
  const { club, api, ids, seasonId, news } = await mailedClub(server, mailbox);
  const double = await club.addNight(seasonId);
  await api.patch(`/v1/nights/${double}`, { cancelled: true });
  expect(await news()).toEqual([]);

  const mistake = await club.addSeason();
  await club.addNight(mistake, { startsAt: '2027-01-12T18:00' });
  const lone = await club.addNight(mistake, { startsAt: '2027-01-19T19:00' });
  await api.put(`/v1/nights/${lone}/rsvps/${ids.Sue}`, { answer: 'yes' });
  await api.delete(`/v1/seasons/${mistake}`);
  expect(await news()).toEqual(
    ['Ana', 'Bea', 'Cleo', 'Sue'].map((name) => `${name}: Tuesday, January 19 is cancelled`),
  );
});

test('a date in the year after next has its year', async () => {
  const { club, api, news } = await mailedClub(server, mailbox);
  const later = await club.addSeason({ startsOn: '2028-01-01', endsOn: '2028-12-31' });
  const night = await club.addNight(later, { startsAt: '2028-01-11T19:00' });
  await api.patch(`/v1/nights/${night}`, { cancelled: true });
  expect(await news()).toContain('Ana: Tuesday, January 11, 2028 is cancelled');
});

test("a host's new address in an import needs attention, and mails nobody", async () => {
  const { club, api, news } = await hostedByAna();
  await api.send('post', `${club.path}/players/import`, 'Name,Address\nAna,2 New Road', {
    'content-type': 'text/csv',
  });
  expect((await api.get(`${club.path}/attention`)).items).toMatchObject([{ code: 'host-moved' }]);
  expect(await news()).toEqual([]);
});

test('a change of zone is no news', async () => {
  const { club, api, news } = await hostedByAna();
  await api.patch(club.path, { timeZone: 'America/Denver' });
  expect(await news()).toEqual([]);
});
