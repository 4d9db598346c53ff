import { seatInOrder } from '../../src/games/bunko/rules/seating.js';
import type { Api } from './api.js';
import { type TestClub, foundClub } from './club.js';

/** A started Bunko night, with short ways to play it. */
export class BunkoNight {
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

  roundPath = (round = 1) => `${this.path}/rounds/${round}`;
  tablePath = (table = 1, round = 1) => `${this.roundPath(round)}/tables/${table}`;

  read = () => this.api.get(this.path);
  round = (round = 1) => this.api.get(this.roundPath(round));
  table = (table = 1, round = 1) => this.api.get(this.tablePath(table, round));
  events = () => this.api.all(`${this.path}/events`);
  sheet = (playerId: string) => this.api.get(`${this.path}/sheets/${playerId}`);

  open = (round = 1, more = {}) =>
    this.api.post(`${this.roundPath(round)}/bells`, { kind: 'open', ...more });
  ring = (round = 1) => this.api.post(`${this.roundPath(round)}/bells`, { kind: 'close' });
  finish = (how = {}) => this.api.post(`${this.path}/finish`, how);
  report = (table: number, report, round = 1) =>
    this.api.put(`${this.tablePath(table, round)}/tally`, report);

  /** Posts outcomes one by one at a table, and gives the last answer. */
  async roll(
    table: number,
    outcomes: string[],
    { round = 1, ...entry }: { round?: number; beforeBell?: boolean } = {},
  ) {
    let { nextRoll: number } = await this.table(table, round);
    let answer;
    for (const outcome of outcomes) {
      answer = await this.api.post(`${this.tablePath(table, round)}/rolls`, {
        number: number++,
        outcome,
        ...entry,
      });
    }
    return answer;
  }

  /** Opens a round and settles it on paper: 21 to 10 at every table, to team a unless told. */
  async playOnPaper(round: number, winnerAt: (table: number) => string = () => 'a') {
    for (const { table } of (await this.open(round)).tables) {
      await this.report(
        table,
        { points: winnerAt(table) === 'a' ? { a: 21, b: 10 } : { a: 10, b: 21 } },
        round,
      );
    }
  }

  async tableKeys(): Promise<Api[]> {
    const { items } = await this.api.post(`${this.path}/table-keys`);
    return items.map(({ key }) => this.api.withKey(key));
  }
}

/** Seats the players in the order given: the first four at table 1, and so on. */
export async function startNight(club: TestClub, seasonId: string, players: string[], night = {}) {
  const id = await club.addNight(seasonId, night);
  await club.api.post(`/v1/nights/${id}/start`, { tables: seatInOrder(players) });
  return new BunkoNight(club, seasonId, id, players);
}

/** A night in a club of its own, seated and waiting for its first bell. */
export async function seatedNight(
  server: { admin: Api },
  { people = 12, rules = {}, club: details = {} } = {},
) {
  const club = await foundClub(server, details);
  return startNight(club, await club.addSeason(), await club.addPlayers(people), { rules });
}

/** The same, with round 1 open. */
export async function openNight(...args: Parameters<typeof seatedNight>) {
  const night = await seatedNight(...args);
  await night.open();
  return night;
}
