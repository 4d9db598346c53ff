import type { Api } from '../../../support/api.js';
import { type TestClub, foundClub } from '../../../support/club.js';

/** A match, with short ways to play it. `now` is the last answer about it. */
export class TestMatch {
  readonly id: string;
  readonly path: string;

  constructor(
    readonly api: Api,
    public now,
  ) {
    this.id = now.id;
    this.path = `/v1/matches/${now.id}`;
  }

  read = () => this.api.get(this.path);
  events = () => this.api.all(`${this.path}/events`);
  send = (action, api = this.api) =>
    api.try.post(`${this.path}/actions`, { number: this.now.nextAction, ...action });

  async play(...actions) {
    for (const action of actions) {
      const number = this.now.nextAction;
      this.now = await this.api.post(`${this.path}/actions`, { number, ...action });
    }
    return this.now;
  }

  async undo() {
    return (this.now = await this.api.delete(`${this.path}/actions/${this.now.lastAction}`));
  }
}

export class TableroNight {
  readonly path: string;
  readonly api: Api;

  constructor(
    readonly club: TestClub,
    readonly seasonId: string,
    readonly id: string,
    readonly players: string[],
  ) {
    this.path = `/v1/nights/${id}`;
    this.api = club.api;
  }

  read = () => this.api.get(this.path);
  events = () => this.api.all(`${this.path}/events`);
  finish = () => this.api.post(`${this.path}/finish`);

  tryToPair = (match = {}, api = this.api) =>
    api.try.post(`${this.path}/matches`, {
      players: { a: this.players[0], b: this.players[1] },
      ...match,
    });

  async pair(a = this.players[0], b = this.players[1], more = {}) {
    const match = await this.api.post(`${this.path}/matches`, { players: { a, b }, ...more });
    return new TestMatch(this.api, match);
  }
}

/** A night in a club of its own, waiting for its first match. */
export async function tableroNight(
  server: { admin: Api },
  { people = 2, club: details = {}, season = {}, night = {} } = {},
) {
  const club = await foundClub(server, details);
  const seasonId = await club.addSeason({ game: 'tablero', ...season });
  const id = await club.addNight(seasonId, night);
  return new TableroNight(club, seasonId, id, await club.addPlayers(people));
}
