import { CASUAL } from '../../../games/tablero/rules/rules.js';
import type { HouseRules } from '../house-rules.js';

export const TABLERO_HOUSE_RULES: HouseRules = {
  presets: [{ values: { ...CASUAL } }],
  groups: [
    {
      title: 'A match',
      rules: [
        { name: 'stake', kind: 'number', label: "Glassfuls in each player's stake" },
        {
          name: 'tournament',
          kind: 'flag',
          label: 'Tournament play: whoever makes a line takes at least half of it',
        },
        {
          name: 'muggins',
          kind: 'flag',
          label: 'Muggins: a forgotten toast passes to the opponent (not in tournament play)',
        },
      ],
    },
  ],
};
