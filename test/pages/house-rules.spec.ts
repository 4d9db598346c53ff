import { expect, test } from '@jest/globals';
import { BUNKO_HOUSE_RULES } from '../../src/web/games/bunko/house-rules.js';
import { TABLERO_HOUSE_RULES } from '../../src/web/games/tablero/house-rules.js';
import { foundClub } from '../support/club.js';
import { useSharedServer } from '../support/server.js';

const server = useSharedServer();

test.each([
  ['bunko', BUNKO_HOUSE_RULES],
  ['tablero', TABLERO_HOUSE_RULES],
])(
  "the desk asks for every house rule of %s, and knows the server's defaults",
  async (game, { presets, groups }) => {
    const club = await foundClub(server);
    const asked = groups.flatMap(({ rules }) => rules.map(({ name }) => name));
    for (const { preset, values } of presets) {
      const night = await club.addNight(await club.addSeason({ game, rules: { preset } }));
      const { rules } = await club.api.get(`/v1/nights/${night}`);
      delete rules.preset;
      expect(values).toEqual(rules);
      expect(asked.toSorted()).toEqual(Object.keys(rules).sort());
    }
  },
);
