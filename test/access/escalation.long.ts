import { expect, test } from '@jest/globals';
import { newEmail, useSigningIn } from '../sign-in/signing-in.js';
import { foundClub } from '../support/club.js';
import { seeded } from '../support/dice.js';

const { server, clock, nobody, signIn } = useSigningIn();
const STEPS = 60;

/**
 * Eve holds every lesser key, and reads two mailboxes. The organiser merges, imports and approves whatever
 * Eve puts before her. She only never ticks someone against a warning, or types Eve's email for an organiser.
 */
async function clubWithEve(pick) {
  const club = await foundClub(server);
  const eves = [newEmail(), newEmail()];
  const typedByOrganiser = new Set();
  const players = [
    await club.addPlayer({ organiser: true, email: newEmail() }),
    await club.addPlayer({ organiser: true }),
    ...(await club.addPlayers(3)),
  ];
  const startsAt = clock.now().toISOString();
  const season = await club.addSeason({ endsOn: '2028-12-31' });
  const night = `/v1/nights/${await club.addNight(season, { startsAt, hostId: players[2] })}`;
  const [door, join] = [await club.key('door'), await club.key('join')];
  const members = await Promise.all(players.map((playerId) => club.key('member', { playerId })));
  const requests = [];

  const eve = () => pick([door, join, ...members]);
  const someone = () => `/v1/players/${pick(players)}`;
  const email = () => pick([...eves, eves[0].toUpperCase()]);
  const asked = () => ({ email: email(), ...pick([{}, {}, { organiser: true }]) });
  const keep = ({ ok, body }) => {
    if (ok && body.key) members.push(nobody.withKey(body.key));
    if (ok && body.playerId) players.push(body.playerId);
  };

  const moves = {
    async changeOwnEmail() {
      const api = pick(members);
      const { playerId = players[0] } = (await api.try.get('/v1/me')).body;
      return api.try.patch(`/v1/players/${playerId}`, asked());
    },
    changeAnyone: () => eve().try.patch(someone(), asked()),
    async addAtTheDoor() {
      const response = await door.try.post(`${club.path}/players`, { name: 'Eve', ...asked() });
      if (response.ok) players.push(response.body.id);
      return response;
    },
    addWalkIn: () =>
      pick([door, members[2]]).try.post(`${night}/walk-ins`, {
        name: 'Eve',
        ...pick([{}, asked()]),
      }),
    makeKey: () => eve().try.post(`${club.path}/keys`, { role: 'organiser' }),
    makeCalendarKey: () => eve().try.post(`${someone()}/calendar-keys`),
    async askToJoin() {
      const response = await join.try.post(`${club.path}/join-requests`, {
        name: 'Eve',
        email: email(),
      });
      requests.push(`/v1/join-requests/${response.body.id}/approval`);
      return response;
    },
    approveHerself: () => requests[0] && eve().try.put(pick(requests), { playerId: players[0] }),
    approve: () =>
      requests[0] && club.api.try.put(requests.shift(), { playerId: pick([null, ...players]) }),
    merge: () => club.api.try.post(`${someone()}/merge`, { into: pick(players) }),
    unmerge: () => club.api.try.delete(`${someone()}/merge`),
    async importFile() {
      const address = email();
      // No warning is due for an email that came from her own file.
      typedByOrganiser.add(address.toLowerCase());
      const file = `Player id,Name,Email,Organiser\n${pick(players)},Eve,${address},yes\n`;
      return club.api.send('post', `${club.path}/players/import`, file, {
        'content-type': 'text/csv',
      });
    },
    toggleActive: () => club.api.try.patch(someone(), { active: pick([true, false]) }),
    untick: () => club.api.try.patch(someone(), { organiser: false }),
    async tick() {
      const her = someone();
      if (typedByOrganiser.has((await club.api.get(her)).email?.toLowerCase())) return undefined;
      const response = await club.api.try.patch(her, { organiser: true });
      if (response.body.warnings?.some(({ code }) => code === 'email-set-by-member'))
        await club.api.patch(her, { organiser: false });
      return response;
    },
  };

  async function step(name: string) {
    const response = await moves[name]();
    if (!response) return;
    expect(response.status).toBeLessThan(500);
    keep(response);
  }

  const organisersEmails = async () =>
    (await club.api.all(`${club.path}/players`)).flatMap(({ organiser, email }) =>
      organiser && email ? email.toLowerCase() : [],
    );
  async function rolesOfEve() {
    for (const address of eves) members.push(...(await signIn(address)).map(({ api }) => api));
    const keys = [door, join, ...members];
    return Promise.all(keys.map(async (api) => (await api.try.get('/v1/me')).body.role));
  }
  return { club, eves, moves: Object.keys(moves), step, organisersEmails, rolesOfEve };
}

test.each([1, 2, 3, 4])("no lesser key becomes or makes an organiser's (seed %i)", async (seed) => {
  const { pick } = seeded(seed);
  const { club, eves, moves, step, organisersEmails, rolesOfEve } = await clubWithEve(pick);

  const chain = [];
  while (chain.length < STEPS) {
    chain.push(pick(moves));
    await step(chain.at(-1));
    const taken = (await organisersEmails()).filter((email) => eves.includes(email));
    const roles = chain.length % 15 === 0 ? await rolesOfEve() : [];
    expect({ chain, taken, got: roles.includes('organiser') }).toEqual({
      chain,
      taken: [],
      got: false,
    });
  }
  const keys = await club.api.all(`${club.path}/keys`);
  expect(keys.filter(({ role }) => role === 'organiser')).toHaveLength(1);
});
