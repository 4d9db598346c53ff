import { expect } from '@jest/globals';
import { importingClub } from '../../support/importing-club.js';
import type { TestServer } from '../../support/server.js';

export const codesIn = ({ warnings }) => warnings.map(({ code }) => code);

/** Clubs to import rosters into, and a check of what a file makes of an empty one. */
export function rosterClubs(server: TestServer) {
  async function clubOf(...players: object[]) {
    const club = await importingClub(server);
    for (const player of players) await club.club.addPlayer(player);
    /** Each player as one line, with what she has of email, phone, address and status. */
    const roster = async () => {
      const stored = await server.prisma.player.findMany({ where: { clubId: club.club.id } });
      const lines = stored.map(({ name, email, phone, address, substitute, active }) =>
        [name, email, phone, address, substitute && 'sub', !active && 'inactive']
          .filter(Boolean)
          .join('|'),
      );
      return lines.sort();
    };
    return { ...club, roster };
  }

  async function expectRoster(file, expected: string[], query = '') {
    const club = await clubOf();
    const { status, body } = await club.sendRoster(await file, query);
    expect([status, body.detail]).toEqual([200, undefined]);
    expect(await club.roster()).toEqual(expected);
    expect((await club.sendRoster(await file, query)).body).toMatchObject({
      created: 0,
      updated: 0,
    });
    return body;
  }

  return { clubOf, expectRoster };
}
