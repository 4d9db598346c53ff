import type { Api } from './api.js';

/** A club, seen through its organiser's key. */
export class TestClub {
  readonly path: string;
  private named = 0;

  constructor(
    readonly id: string,
    readonly api: Api,
  ) {
    this.path = `/v1/clubs/${id}`;
  }

  async key(role: string, more = {}) {
    return this.api.withKey((await this.api.post(`${this.path}/keys`, { role, ...more })).key);
  }

  async addPlayer(player = {}): Promise<string> {
    const name = `Player ${String(++this.named).padStart(4, '0')}`;
    return (await this.api.post(`${this.path}/players`, { name, ...player })).id;
  }

  async addPlayers(count: number) {
    const ids: string[] = [];
    while (ids.length < count) ids.push(await this.addPlayer());
    return ids;
  }

  async addSeason(season = {}): Promise<string> {
    const year = { name: '2027', startsOn: '2027-01-01', endsOn: '2027-12-31' };
    return (await this.api.post(`${this.path}/seasons`, { ...year, ...season })).id;
  }

  async addNight(seasonId: string, night = {}): Promise<string> {
    return (
      await this.api.post(`/v1/seasons/${seasonId}/nights`, {
        startsAt: '2027-01-12T19:00',
        ...night,
      })
    ).id;
  }
}

export async function foundClub({ admin }: { admin: Api }, club = {}) {
  const { id, organiserKey } = await admin.post('/v1/clubs', {
    name: 'Maple Street',
    timeZone: 'America/Chicago',
    ...club,
  });
  return new TestClub(id, admin.withKey(organiserKey));
}
